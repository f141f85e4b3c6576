#pragma once

#include "core/language/typing/Typer.h"

#include <functional>

namespace towtank::language {

/// Types the constraint that stands for a protocol state machine, as `model::Constraint::machine` describes it.
/// `condition` types a guard or an invariant of the machine, in the scope of the operation.
[[nodiscard]] const Node* typeProtocol(Typer& typer, const model::Constraint& constraint,
                                       const std::function<const Node*(const model::Code&)>& condition);

/// `oclIsInState`. `state` is the name of a state of one of the object's machines.
[[nodiscard]] const Node* isInState(Typer& typer, const Node* object, const Syntax& state, const Syntax& call);

} // namespace towtank::language
