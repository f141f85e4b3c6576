#pragma once

#include "core/project/Project.h"
#include "core/runtime/Checker.h"
#include "core/testing/Results.h"

#include <stop_token>

namespace towtank::testing {

class FailureWriter;

/// One test, run from an empty state: it follows the markers in the test's code, checks the state after each event,
/// and decides the verdict. Like its parts it is plain data, so a copy carries on where the original stood.
class TestRun {
public:
    struct Options {
        runtime::Limits limits;
        /// Keeps the whole journal, for stepping back. Otherwise it is dropped as each event begins.
        bool keepsHistory = false;
    };

    /// All that a run is besides its world.
    struct Progress {
        runtime::Machine machine;
        source::Range event;
        runtime::Mark eventStart = runtime::Mark::Start;
        /// What the current statement may still take.
        std::int64_t budget = 0;
        /// How often the state has been checked.
        std::size_t checks = 0;
        /// Where a run that keeps no history would have last dropped it.
        runtime::Mark historyStart = runtime::Mark::Start;
        bool isInPrefix = true;
        bool isFinished = false;

        /// Inside `reject`: the machine as it was before, and the moment to go back to.
        std::optional<runtime::Machine> beforeReject;
        runtime::Mark rejectStart = runtime::Mark::Start;
        TestResult result;
    };

    struct Checkpoint {
        Progress progress;
        runtime::Mark mark = runtime::Mark::Start;
        runtime::CallId lastCall = runtime::CallId::Root;
    };

    TestRun(const project::Project& project, const bytecode::Test& test, Options options);

    /// Runs until the test ends, which returns true, or until the observer pauses it or a stop is requested.
    bool advance(runtime::Observer* observer = nullptr, const std::stop_token& stop = {});

    [[nodiscard]] Checkpoint checkpoint() const;
    /// Takes a run that keeps its history back to a checkpoint whose changes are all still in the journal. From there
    /// it repeats itself exactly: it does not check a state again, but goes by what it found the first time.
    void rewind(const Checkpoint& checkpoint);

    [[nodiscard]] const TestResult& result() const { return progress_.result; }
    [[nodiscard]] const Progress& progress() const { return progress_; }
    [[nodiscard]] runtime::World& world() { return world_; }
    [[nodiscard]] runtime::Checker& checker() { return checker_; }

private:
    enum class Outcome : std::uint8_t { Holds, Rejects, Fails };

    /// What a check costs depends on what was evaluated before it, so only the first time may count.
    struct Check {
        std::int64_t cost : 56 = 0;
        Outcome outcome : 8 = Outcome::Holds;
    };

    void pass(const bytecode::Instruction& marker, source::Range range);
    void handleFault();
    void checkState();
    [[nodiscard]] Check checkAnew();
    void limitChanges();
    void rejected();
    void finish();
    [[nodiscard]] FailureWriter writer();

    const project::Project* project_;
    const bytecode::Function* function_;
    Options options_;
    runtime::World world_;
    runtime::Checker checker_;
    Progress progress_;
    std::vector<Check> checks_;
    /// Of the check that failed, which is the last.
    std::vector<Failure> brokenRules_;
};

} // namespace towtank::testing
