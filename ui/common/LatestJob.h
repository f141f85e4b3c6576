#pragma once

#include <QThreadPool>

#include <memory>
#include <stop_token>

namespace towtank::ui {

/// Runs work off the UI thread. Jobs are numbered: starting one stops the one before, whose result is dropped.
///
/// Its destructor waits for the work, so declare it after the members that the work uses.
class LatestJob {
public:
    LatestJob() { pool_.setMaxThreadCount(mostThreads); }
    LatestJob(const LatestJob&) = delete;
    LatestJob& operator=(const LatestJob&) = delete;
    ~LatestJob() {
        cancel();
        pool_.waitForDone();
    }

    /// Calls `work(std::stop_token)` on another thread, and then `done` with its result on this one.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        cancel();
        stop_ = {};
        isRunning_ = true;
        pool_.start([this, work = std::move(work), done = std::move(done), stop = stop_.get_token(), number = number_] {
            auto result = std::make_shared<decltype(work(stop))>(work(stop));
            QMetaObject::invokeMethod(&pool_, [this, done, number, result] {
                if (number == number_) {
                    isRunning_ = false;
                    done(std::move(*result));
                }
            });
        });
    }

    /// Asks the work to end early. Its result is still delivered.
    void stop() { stop_.request_stop(); }
    /// Asks the work to end early, and drops its result.
    void cancel() {
        stop();
        ++number_;
        isRunning_ = false;
    }
    [[nodiscard]] bool isRunning() const { return isRunning_; }

private:
    /// More than one, so that stale work which cannot stop does not hold up the next.
    static constexpr int mostThreads = 4;

    QThreadPool pool_;
    std::stop_source stop_;
    std::uint64_t number_ = 0;
    bool isRunning_ = false;
};

} // namespace towtank::ui
