#include "ui/results/TestRunner.h"

#include "core/store/Runs.h"
#include "ui/common/Texts.h"

namespace towtank::ui {
namespace {

struct Outcome {
    testing::SuiteResult suite;
    bool isCancelled = false;
};

Outcome runAndRecord(const project::Project& project, const testing::SuiteOptions& options, const QString& firstPath) {
    Outcome outcome = {testing::runSuite(project, options), options.stop.stop_requested()};
    if (!outcome.isCancelled) {
        store::recordRun(store::defaultStoreFor(firstPath.toStdString()), project, outcome.suite,
                         outcome.suite.diagnostics);
    }
    return outcome;
}

QString problemOf(const Outcome& outcome) {
    QStringList problems;
    if (outcome.isCancelled) {
        problems << TestRunner::tr("The run was cancelled, and is not recorded.");
    }
    for (const source::Diagnostic& problem : outcome.suite.diagnostics.all()) {
        problems << asSentence(problem.text());
    }
    return problems.join('\n');
}

} // namespace

TestRunner::TestRunner(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    polling_.setInterval(50);
    connect(&polling_, &QTimer::timeout, this, [this] { emit progressed(progress_->done, progress_->total); });
    connect(&workspace, &Workspace::projectChanged, this, &TestRunner::noteTexts);
    connect(&workspace, &Workspace::opened, this, [this] {
        job_.cancel();
        polling_.stop();
        waiting_.reset();
        results_.clear();
        emit finished({}, {});
    });
}

void TestRunner::run(const std::set<std::string>& names) {
    if (isRunning() || !workspace_.isOpen()) {
        return;
    }
    waiting_ = names;
    emit progressed(0, 0);
    workspace_.whenCurrent(this, [this] {
        if (const auto wanted = std::exchange(waiting_, {})) {
            start(*wanted);
        }
    });
}

void TestRunner::start(const std::set<std::string>& names) {
    if (!workspace_.project()->isCompiled()) {
        emit finished({}, tr("No test can run until the errors in the model are fixed."));
        return;
    }
    progress_ = std::make_shared<Progress>();
    polling_.start();
    job_.start(
        [project = workspace_.project(), names, progress = progress_,
         path = workspace_.paths()[0]](const std::stop_token& stop) {
            const auto count = [&progress](const testing::TestResult&, std::size_t total) {
                progress->total = static_cast<int>(total);
                ++progress->done;
            };
            return runAndRecord(*project, {.names = names, .stop = stop, .onResult = count}, path);
        },
        [this, hash = textsHash_](Outcome outcome) {
            polling_.stop();
            QStringList ran;
            for (testing::TestResult& result : outcome.suite.tests) {
                ran << toQt(result.name);
                Entry& entry = results_[result.name];
                entry = {std::move(result), hash};
            }
            emit finished(ran, problemOf(outcome));
        });
}

void TestRunner::cancel() {
    job_.stop();
    if (std::exchange(waiting_, {})) {
        emit finished({}, {});
    }
}

const testing::TestResult* TestRunner::resultOf(const std::string& name) const {
    const auto found = results_.find(name);
    return found == results_.end() ? nullptr : &found->second.result;
}

bool TestRunner::isStale(const std::string& name) const {
    const auto found = results_.find(name);
    return found != results_.end() && found->second.textsHash != textsHash_;
}

void TestRunner::noteTexts() {
    const source::SourceSet& sources = workspace_.project()->sources();
    std::size_t hash = 0;
    for (const source::FileId file : sources.files()) {
        hash = qHash(QByteArrayView(sources.text(file)), hash);
    }
    if (std::exchange(textsHash_, hash) != hash) {
        emit outdated();
    }
}

} // namespace towtank::ui
