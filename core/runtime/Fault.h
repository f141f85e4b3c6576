#pragma once

#include "core/bytecode/FailureKind.h"
#include "core/runtime/Value.h"

#include <vector>

namespace towtank::runtime {

/// Why a machine stopped. Where it stopped is in its frames.
struct Fault {
    enum class Cause {
        /// An action has no result, for `reason`.
        Undefined,
        Unassigned,
        /// A contract or an oracle is not true. The run may go on, to find the event's other failures.
        Assertion,
        /// The preconditions that were reported keep the operation from running.
        Refused,
        /// It needs something that did not compile or has no body, and so can have no verdict.
        Unavailable,
        Steps,
        Depth,
        Memory,
    };

    Cause cause = Cause::Undefined;
    bytecode::FailureKind kind = bytecode::FailureKind::Runtime;
    Reason reason = Reason::Stated;
    /// The values that the instruction could not work with.
    std::vector<Value> operands;
};

} // namespace towtank::runtime
