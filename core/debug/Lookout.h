#pragma once

#include "core/debug/Breakpoints.h"
#include "core/debug/Question.h"
#include "core/debug/Replay.h"
#include "core/debug/Views.h"

#include <absl/container/flat_hash_map.h>

namespace towtank::debug {

struct Hit {
    Step step = 0;
    Stop stop;
};

/// Watches a replay for the breakpoints, as it goes from each step to the next.
class Lookout {
public:
    Lookout(const project::Project& project, Replay& replay, Breakpoints breakpoints);

    /// The replay has been put at a step by other means than running on from the last one seen.
    void begin();
    /// What the step before this one did that a breakpoint waits for. To be asked at every step after the first.
    [[nodiscard]] std::optional<Hit> lookBehind();
    /// The breakpoint that stands on this step.
    [[nodiscard]] std::optional<Hit> lookHere();

private:
    struct Watch {
        std::size_t breakpoint = 0;
        const model::Property* property = nullptr;
    };

    void placeOnLine(std::size_t index);
    void placeOnContract(std::size_t index, const model::Constraint& contract);
    [[nodiscard]] std::optional<Stop> seeWrites(runtime::Mark since);
    [[nodiscard]] std::optional<Stop> seeInvariants();
    /// `stop`, unless the breakpoint's condition is not true.
    [[nodiscard]] std::optional<Stop> weigh(Stop stop, const testing::Bindings& names);

    const project::Project& project_;
    Replay& replay_;

    Breakpoints breakpoints_;
    /// By breakpoint; null if it has no condition.
    std::vector<std::unique_ptr<Question>> conditions_;
    absl::flat_hash_map<const bytecode::Instruction*, std::vector<std::size_t>> sites_;
    std::vector<Watch> watches_;
    std::vector<std::pair<std::size_t, const model::Constraint*>> invariants_;
    /// For each of those, whether it held at the last step seen.
    std::vector<bool> held_;
    runtime::Mark seen_ = runtime::Mark::Start;
};

} // namespace towtank::debug
