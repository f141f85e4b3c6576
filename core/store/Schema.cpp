#include "core/store/Schema.h"

#include <fmt/core.h>

#include <array>

namespace towtank::store {
namespace {

/// "Towt"
constexpr std::int64_t applicationId = 0x546F7774;

/// Entry N takes a store from version N to version N + 1. One that has been released never changes.
constexpr std::array migrations = {R"sql(
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recorded_at TEXT NOT NULL,
    seconds REAL NOT NULL,
    passed INTEGER NOT NULL,
    failed INTEGER NOT NULL,
    inconclusive INTEGER NOT NULL
);
CREATE TABLE sources (
    sha256 TEXT PRIMARY KEY,
    content TEXT NOT NULL
);
CREATE TABLE run_files (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position INTEGER NOT NULL,
    path TEXT NOT NULL,
    sha256 TEXT NOT NULL REFERENCES sources,
    PRIMARY KEY (run_id, position)
);
CREATE TABLE tests (
    id INTEGER PRIMARY KEY,
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name TEXT NOT NULL,
    verdict TEXT NOT NULL,
    events INTEGER NOT NULL,
    file TEXT NOT NULL,
    line INTEGER NOT NULL
);
CREATE INDEX tests_by_run ON tests (run_id);
CREATE TABLE failures (
    id INTEGER PRIMARY KEY,
    test_id INTEGER NOT NULL REFERENCES tests ON DELETE CASCADE,
    kind TEXT NOT NULL,
    message TEXT NOT NULL,
    file TEXT NOT NULL,
    line INTEGER NOT NULL,
    event TEXT NOT NULL,
    rule TEXT NOT NULL,
    expected TEXT NOT NULL,
    actual TEXT NOT NULL,
    suspect TEXT NOT NULL
);
CREATE INDEX failures_by_test ON failures (test_id);
CREATE TABLE failure_objects (
    failure_id INTEGER NOT NULL REFERENCES failures ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (failure_id, position)
);
CREATE TABLE failure_frames (
    failure_id INTEGER NOT NULL REFERENCES failures ON DELETE CASCADE,
    position INTEGER NOT NULL,
    function TEXT NOT NULL,
    self TEXT NOT NULL,
    file TEXT NOT NULL,
    line INTEGER NOT NULL,
    PRIMARY KEY (failure_id, position)
);
)sql"};

/// SQLite does not wait for other connections when it changes the journal's mode. The mode is kept in the file, and a
/// store works without it, so losing that race costs nothing.
void preferWriteAheadLog(Database& database) {
    try {
        database.execute("PRAGMA journal_mode = WAL");
    } catch (const StoreError&) {
        return;
    }
}

} // namespace

std::int64_t versionOf(Database& database) {
    // One statement, so that another writer cannot start the store between the questions.
    Database::Statement header =
        database.prepare("SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) "
                         "FROM pragma_user_version, pragma_application_id");
    header.next();
    const std::int64_t version = header.integer(0);
    if (header.integer(1) != applicationId && (version != 0 || header.integer(2) > 0)) {
        throw StoreError("it is another program's database; name another file with --store");
    }
    if (version > std::ssize(migrations) || version < 0) {
        throw StoreError(fmt::format(
            "it has schema version {}, and this Towtank knows {}; use a newer Towtank, or another file with --store",
            version, migrations.size()));
    }
    return version;
}

void beginWriting(Database& database) {
    std::ignore = versionOf(database);
    preferWriteAheadLog(database);
    database.execute("PRAGMA foreign_keys = ON; BEGIN IMMEDIATE");
    for (std::int64_t version = versionOf(database); version < std::ssize(migrations); ++version) {
        database.execute(fmt::format("{} PRAGMA user_version = {}; PRAGMA application_id = {}", migrations.at(version),
                                     version + 1, applicationId));
    }
}

} // namespace towtank::store
