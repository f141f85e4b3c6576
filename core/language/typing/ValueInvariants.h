#pragma once

#include "core/language/typing/Typer.h"

namespace towtank::language {

/// A data type has no extent, so its invariant is about the values that objects hold, in attributes or in the parts
/// of other values. `condition` is about variable 0, of the typer's context type.
[[nodiscard]] const Node* forEveryValue(Typer& typer, const Node* condition);

} // namespace towtank::language
