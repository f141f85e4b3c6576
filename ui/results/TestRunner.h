#pragma once

#include "core/testing/Results.h"
#include "ui/common/Workspace.h"

#include <atomic>
#include <map>
#include <set>

namespace towtank::ui {

/// Runs the workspace's tests off the UI thread, records each finished run, and keeps each test's latest result.
class TestRunner : public QObject {
    Q_OBJECT

public:
    explicit TestRunner(Workspace& workspace, QObject* parent = nullptr);

    /// The tests with these names, or all of them, on the texts as they are in the editors.
    void run(const std::set<std::string>& names = {});
    /// The tests that have ended keep their results, but the run is not recorded.
    void cancel();

    [[nodiscard]] bool isRunning() const { return waiting_ || job_.isRunning(); }
    /// Null if it has not run.
    [[nodiscard]] const testing::TestResult* resultOf(const std::string& name) const;
    /// Whether a text has changed since that result.
    [[nodiscard]] bool isStale(const std::string& name) const;

signals:
    /// `total` is 0 until the first test has ended.
    void progressed(int done, int total);
    /// With the tests that ran, and with whatever kept the run from running or from being recorded.
    void finished(const QStringList& names, const QString& problem);
    /// A text has changed, so results have become stale, or fresh again.
    void outdated();

private:
    struct Progress {
        std::atomic<int> done = 0;
        std::atomic<int> total = 0;
    };
    struct Entry {
        testing::TestResult result;
        std::size_t textsHash = 0;
    };

    void start(const std::set<std::string>& names);
    void noteTexts();

    Workspace& workspace_;
    std::map<std::string, Entry> results_;
    std::size_t textsHash_ = 0;
    /// The names of a run that waits for the project to load.
    std::optional<std::set<std::string>> waiting_;
    std::shared_ptr<Progress> progress_;
    QTimer polling_;
    LatestJob job_;
};

} // namespace towtank::ui
