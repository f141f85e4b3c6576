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

    /// All that a run is besides its world. With the journal's mark, it is a checkpoint.
    struct Progress {
        runtime::Machine machine;
        source::Range event;
        runtime::Mark eventStart = runtime::Mark::Start;
        /// What the current statement may still take.
        std::int64_t budget = 0;
        bool isInPrefix = true;
        bool isFinished = false;

        /// Inside `reject`: the machine as it was before, and the moment to go back to.
        std::optional<runtime::Machine> beforeReject;
        runtime::Mark rejectStart = runtime::Mark::Start;
        TestResult result;
    };

    TestRun(const project::Project& project, const bytecode::Test& test, Options options);

    /// Runs until the test ends, which returns true, or until the observer pauses it or a stop is requested.
    bool advance(runtime::Observer* observer = nullptr, const std::stop_token& stop = {});

    [[nodiscard]] const TestResult& result() const { return progress_.result; }
    [[nodiscard]] const Progress& progress() const { return progress_; }
    [[nodiscard]] runtime::World& world() { return world_; }

private:
    void pass(const bytecode::Instruction& marker, source::Range range);
    void handleFault();
    void checkState();
    void rejected();
    void finish();
    [[nodiscard]] FailureWriter writer();

    const project::Project* project_;
    const bytecode::Function* function_;
    Options options_;
    runtime::World world_;
    runtime::Checker checker_;
    Progress progress_;
};

} // namespace towtank::testing
