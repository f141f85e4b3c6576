#pragma once

#include <QThreadPool>

#include <memory>

namespace towtank::ui {

/// Keeps a `State` on one thread other than the UI's, and works on it there, one job after another.
template <typename State>
class Worker {
public:
    Worker() {
        pool_.setMaxThreadCount(1);
        pool_.setExpiryTimeout(-1);
    }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() {
        reset();
        pool_.waitForDone();
    }

    /// Calls `work(State&)` there, and then `done` with its result here. The result must share nothing with the state.
    template <typename Work, typename Done>
    void post(Work work, Done done) {
        ++pending_;
        pool_.start([this, work = std::move(work), done = std::move(done), round = round_] {
            auto result = std::make_shared<decltype(work(*state_))>(work(*state_));
            QMetaObject::invokeMethod(&pool_, [this, done, round, result] {
                if (round == round_) {
                    --pending_;
                    done(std::move(*result));
                }
            });
        });
    }

    /// Starts again with a fresh state. Jobs that have not begun are dropped, and so is the result of one that has.
    void reset() {
        pool_.clear();
        ++round_;
        pending_ = 0;
        pool_.start([this] { state_ = std::make_unique<State>(); });
    }

    /// How many results are still to come.
    [[nodiscard]] int pending() const { return pending_; }

private:
    std::unique_ptr<State> state_ = std::make_unique<State>();
    QThreadPool pool_;
    std::uint64_t round_ = 0;
    int pending_ = 0;
};

} // namespace towtank::ui
