#pragma once

#include <cstdint>

namespace towtank::debug {

/// A place in time where a run can stand, counted from 0. What the step is about has not happened yet.
using Step = std::int32_t;

enum class StepKind {
    Statement,
    /// The statement's calls have returned, and it is about to write.
    Resumption,
    /// A precondition or postcondition is about to give its verdict, or an oracle to fail.
    Assertion,
    /// Inside `reject`, the state is about to be checked, and perhaps thrown away.
    Check,
    End,
};

enum class Direction { Forwards, Backwards };

enum class Stride {
    Into,
    Over,
    Out,
    /// To the next breakpoint or failure, or else to the end.
    Continue,
};

} // namespace towtank::debug
