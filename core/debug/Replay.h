#pragma once

#include "core/debug/Step.h"
#include "core/testing/TestRun.h"

#include <functional>

namespace towtank::debug {

/// A test that is run to its end once, and can then be put at any of its steps.
///
/// The verdict is that of the first run, which nothing interrupts or questions. To go back, it undoes the journal to a
/// checkpoint and runs on from there. A checkpoint holds the frames and registers, never the objects.
class Replay : private runtime::Observer {
public:
    /// Called at each step that is reached. True stops there. It may evaluate, but not write.
    using Visit = std::function<bool()>;

    /// A statement of the test itself.
    struct Event {
        Step step = 0;
        source::Range range;
        bool isInPrefix = false;
    };

    Replay(const project::Project& project, const bytecode::Test& test, runtime::Limits limits);

    /// The first run, which leaves it at the last step. False if it is stopped or its history grows too large.
    [[nodiscard]] bool record(const std::stop_token& stop, const std::function<void(Step)>& onProgress);

    void seek(Step target);
    /// Goes back to the latest checkpoint before `limit`, which must be after 0 and not in the future.
    void rewindBefore(Step limit);
    /// Runs on, at most to `target`. `listener` sees every instruction on the way.
    void play(Step target, const Visit& visit = {}, runtime::Observer* listener = nullptr);

    [[nodiscard]] Step step() const { return step_; }
    [[nodiscard]] Step lastStep() const { return lastStep_; }
    [[nodiscard]] StepKind kind() const { return kind_; }
    [[nodiscard]] const testing::TestRun::Progress& progress() const { return run_.progress(); }
    [[nodiscard]] const runtime::Machine& machine() const { return progress().machine; }
    [[nodiscard]] runtime::World& world() { return run_.world(); }
    /// Free for the asking once the first run is over.
    [[nodiscard]] runtime::Checker& checker() { return run_.checker(); }

    [[nodiscard]] const testing::TestResult& result() const { return result_; }
    /// For each failure of the result.
    [[nodiscard]] const std::vector<Step>& failureSteps() const { return failureSteps_; }
    [[nodiscard]] const std::vector<Event>& events() const { return events_; }

    /// The step that made the change just before `mark`, if a step did.
    [[nodiscard]] std::optional<Step> writerBefore(runtime::Mark mark) const;
    /// Where the changes of `step` and later ones begin, among those that still stand.
    [[nodiscard]] runtime::Mark markAt(Step step) const;

private:
    struct Checkpoint {
        Step step = 0;
        StepKind kind = StepKind::Statement;
        testing::TestRun::Checkpoint run;
    };

    bool before(const runtime::Machine& machine, const bytecode::Instruction& instruction) override;
    bool consider(const runtime::Machine& machine, const bytecode::Instruction& instruction);
    [[nodiscard]] std::optional<StepKind> stepAt(const runtime::Machine& machine,
                                                 const bytecode::Instruction& instruction) const;
    void arrive(StepKind kind);
    void noteFailures();
    [[nodiscard]] bool isIntact(const Checkpoint& checkpoint) const;

    testing::TestRun run_;
    Step step_ = -1;
    StepKind kind_ = StepKind::Statement;
    /// How many frames there were at that step.
    std::size_t depth_ = 0;
    /// For each change in the journal, the step that made it. It ascends.
    std::vector<Step> writers_;

    Step target_ = 0;
    const Visit* visit_ = nullptr;
    runtime::Observer* listener_ = nullptr;

    bool isRecording_ = true;
    Step lastStep_ = 0;
    std::vector<Checkpoint> checkpoints_;
    std::vector<Event> events_;
    std::vector<Step> failureSteps_;
    testing::TestResult result_;
};

} // namespace towtank::debug
