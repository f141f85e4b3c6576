#pragma once

#include "core/debug/Debugger.h"
#include "ui/common/Workspace.h"
#include "ui/debugger/Worker.h"

#include <atomic>

namespace towtank::ui {

/// The test being debugged, as the window sees it. The run itself lives on a worker, so every command returns at once.
class DebugSession : public QObject {
    Q_OBJECT

public:
    using Command = std::function<void(debug::Debugger& debugger, const std::stop_token& stop)>;

    DebugSession() = default;
    ~DebugSession() override;

    /// Runs the test, and then gives the `first` command.
    void start(SharedProject project, const std::string& test, const Command& first);
    void end();
    /// Stops the commands under way where they are, or ends the session if the first run is still going.
    void interrupt();

    void move(debug::Stride stride, debug::Direction direction);
    /// Like continuing, with one more breakpoint.
    void runTo(const debug::Breakpoint& place);
    /// Of several that wait, only the last is carried out.
    void goTo(debug::Step step);
    /// A command that leads far away, with the words for where. `returnFromJump` undoes it.
    void jump(const QString& note, const Command& command);
    void jumpTo(debug::Step step, const QString& note = {});
    void returnFromJump();

    void setBreakpoints(debug::Breakpoints breakpoints);
    /// Changes what is looked at, and shows the same step again.
    void look(const std::function<void(debug::Interest&)>& change);
    /// Calls `done` with what `question(debug::Debugger&)` returns on the worker.
    template <typename Question, typename Done>
    void ask(const Question& question, const Done& done) {
        if (isReady()) {
            worker_.post([question](State& state) { return question(*state.debugger); },
                         [this, done]<typename Answer>(Answer&& answer) {
                             done(std::forward<Answer>(answer));
                             emit activityChanged();
                         });
            emit activityChanged();
        }
    }

    [[nodiscard]] bool isActive() const { return project_ != nullptr; }
    /// Whether the first run is over, so that there is a timeline.
    [[nodiscard]] bool isReady() const { return isReady_; }
    [[nodiscard]] bool isBusy() const { return worker_.pending() > 0; }
    [[nodiscard]] bool canReturn() const { return !origins_.empty(); }
    /// How far the first run has got.
    [[nodiscard]] debug::Step recorded() const { return *recorded_; }
    [[nodiscard]] const SharedProject& project() const { return project_; }
    [[nodiscard]] const std::string& test() const { return test_; }
    [[nodiscard]] testing::Verdict verdict() const { return outline_.verdict; }
    [[nodiscard]] const testing::Snapshot& lastObjects() const { return outline_.lastObjects; }
    [[nodiscard]] const debug::Timeline& timeline() const { return outline_.timeline; }
    [[nodiscard]] const debug::Interest& interest() const { return interest_; }
    /// Its stack is empty until the first `shown`.
    [[nodiscard]] const debug::Moment& moment() const { return moment_; }
    /// What the jump that led here said.
    [[nodiscard]] const QString& note() const { return note_; }

signals:
    /// A session has begun or ended, and what was shown before is void.
    void cleared();
    void ready();
    /// The test's history is too large to keep.
    void refused();
    /// There is a new `moment()`. `hasMoved` is false if only the interest has changed.
    void shown(bool hasMoved);
    /// They follow each moment, unless the next is under way by then.
    void rulesChecked(const std::vector<towtank::debug::Row>& rules);
    void activityChanged();

private:
    struct Outline {
        debug::Timeline timeline;
        testing::Verdict verdict = testing::Verdict::Pass;
        testing::Snapshot lastObjects;
    };

    struct State {
        SharedProject project;
        std::unique_ptr<debug::Debugger> debugger;
    };

    /// Without a command it only looks again. `isWanted` is asked on the worker, when its turn has come.
    void perform(const Command& command, const QString& note = {}, const std::function<bool()>& isWanted = {});
    void checkRules(std::uint64_t number);
    void forget();

    SharedProject project_;
    std::string test_;
    bool isReady_ = false;
    Outline outline_;
    debug::Interest interest_ = {.expanded = {"variables/self"}};
    debug::Breakpoints breakpoints_;
    debug::Moment moment_;
    QString note_;
    std::vector<debug::Step> origins_;
    std::shared_ptr<std::atomic<debug::Step>> recorded_ = std::make_shared<std::atomic<debug::Step>>();
    std::atomic<std::uint64_t> lastGoTo_ = 0;
    std::atomic<std::uint64_t> lastPerformed_ = 0;
    std::stop_source stop_;
    Worker<State> worker_;
};

} // namespace towtank::ui
