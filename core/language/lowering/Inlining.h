#pragma once

#include "core/language/typing/Builder.h"

namespace towtank::language {

/// For a `let` that only names a stored collection, or a selection from one that is only iterated over: its body, with
/// that collection in the variable's place, where indexes can see it. Otherwise null.
[[nodiscard]] const Node* withCollectionInlined(Builder& make, const Node& let);

} // namespace towtank::language
