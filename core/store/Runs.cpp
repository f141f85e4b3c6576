#include "core/store/Runs.h"

#include "core/store/Messages.h"
#include "core/store/Schema.h"

#include <QCryptographicHash>

namespace towtank::store {
namespace {

namespace fs = std::filesystem;
using testing::Verdict;

void insertFiles(Database& database, std::int64_t run, const project::Project& project) {
    Database::Statement isKnown = database.prepare("SELECT 1 FROM sources WHERE sha256 = ?");
    Database::Statement source = database.prepare("INSERT INTO sources VALUES (?, ?)");
    Database::Statement file = database.prepare("INSERT INTO run_files VALUES (?, ?, ?, ?)");
    std::int64_t position = 0;
    for (const source::FileId id : project.sources().files()) {
        // Tests start from an empty state, so scripts have no part in them.
        if (std::ranges::count(project.scripts(), id) > 0) {
            continue;
        }
        const std::string_view text = project.sources().text(id);
        const std::string hash =
            QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256).toHex().toStdString();
        if (!isKnown.bind({hash}).next()) {
            source.insert({hash, text});
        }
        file.insert({run, position++, project.sources().path(id), hash});
    }
}

void insertTests(Database& database, std::int64_t run, const testing::SuiteResult& suite) {
    Database::Statement tests = database.prepare("INSERT INTO tests VALUES (NULL, ?, ?, ?, ?, ?, ?)");
    Database::Statement failures = database.prepare("INSERT INTO failures VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    Database::Statement objects = database.prepare("INSERT INTO failure_objects VALUES (?, ?, ?)");
    Database::Statement frames = database.prepare("INSERT INTO failure_frames VALUES (?, ?, ?, ?, ?, ?)");
    for (const testing::TestResult& result : suite.tests) {
        const std::int64_t test = tests.insert(
            {run, result.name, nameOf(result.verdict), result.events, result.location.file, result.location.line});
        for (const testing::Failure& one : result.failures) {
            const std::int64_t failure =
                failures.insert({test, nameOf(one.kind), one.message, one.location.file, one.location.line, one.event,
                                 one.rule, one.expected, one.actual, one.suspect});
            for (const std::string& name : one.objects) {
                objects.insert({failure, &name - one.objects.data(), name});
            }
            for (const testing::CallSite& site : one.stack) {
                frames.insert({failure, &site - one.stack.data(), site.function, site.self, site.location.file,
                               site.location.line});
            }
        }
    }
}

} // namespace

fs::path defaultStoreFor(const fs::path& firstPath) {
    std::error_code ignored;
    return (fs::is_directory(firstPath, ignored) ? firstPath : firstPath.parent_path()) / ".towtank" / "runs.sqlite";
}

std::optional<std::int64_t> recordRun(const fs::path& store, const project::Project& project,
                                      const testing::SuiteResult& suite, source::Diagnostics& diagnostics) {
    if (suite.tests.empty()) {
        return std::nullopt;
    }
    try {
        std::error_code problem;
        if (fs::create_directories(fs::absolute(store).parent_path(), problem); problem) {
            throw StoreError(problem.message());
        }
        Database database(store, true);
        beginWriting(database);
        const auto count = [&suite](Verdict verdict) { return static_cast<std::int64_t>(suite.count(verdict)); };
        const std::int64_t run =
            database.prepare("INSERT INTO runs VALUES (NULL, strftime('%Y-%m-%dT%H:%M:%SZ'), ?, ?, ?, ?)")
                .insert({suite.seconds, count(Verdict::Pass), count(Verdict::Fail), count(Verdict::Inconclusive)});
        insertFiles(database, run, project);
        insertTests(database, run, suite);
        database.execute("COMMIT");
        return run;
    } catch (const StoreError& error) {
        diagnostics.warning(diag::RunNotRecorded, {}, {store.string(), error.what()});
        return std::nullopt;
    }
}

std::vector<RunSummary> listRuns(const fs::path& store, source::Diagnostics& diagnostics) {
    std::vector<RunSummary> runs;
    if (std::error_code ignored; !fs::exists(store, ignored)) {
        return runs;
    }
    try {
        Database database(store, false);
        if (versionOf(database) > 0) {
            Database::Statement row =
                database.prepare("SELECT id, recorded_at, seconds, passed, failed, inconclusive FROM runs ORDER BY id");
            while (row.next()) {
                runs.push_back(
                    {row.integer(0), row.text(1), row.real(2), row.integer(3), row.integer(4), row.integer(5)});
            }
        }
    } catch (const StoreError& error) {
        diagnostics.error(diag::StoreUnreadable, {}, {store.string(), error.what()});
    }
    return runs;
}

} // namespace towtank::store
