#pragma once

#include "core/debug/Lookout.h"

namespace towtank::debug {

/// A step to look for, besides those that breakpoints mark.
struct Goal {
    /// Whether the step that the replay is at will do.
    std::function<bool()> isHere;
    /// Whether the step before it will, going by what that did. At the first step of a stretch it only takes note.
    std::function<bool()> isBehind;
};

/// Leaves the replay at the first later step that is the goal or has a breakpoint, or else at `limit`.
Stop searchForwards(Replay& replay, Lookout& lookout, const Goal& goal, Step limit, const std::stop_token& stop);

/// Likewise at the last earlier one, or else at step 0. It replays from one checkpoint after another, latest first.
Stop searchBackwards(Replay& replay, Lookout& lookout, const Goal& goal, const std::stop_token& stop);

} // namespace towtank::debug
