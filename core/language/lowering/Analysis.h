#pragma once

#include "core/language/Tree.h"

#include <vector>

namespace towtank::language {

using VariableId = std::uint32_t;

/// The variables that an expression reads without binding them itself, each once.
[[nodiscard]] std::vector<VariableId> freeVariables(const Node& node);
/// Whether its value follows from the present state and its variables alone: it has no `@pre` and no `oclIsNew`.
[[nodiscard]] bool readsOnlyThePresent(const Node& node);

/// The collection that a chain of `select` and `reject` starts from.
[[nodiscard]] const Node& belowFilters(const Node& source);

/// Adds the reads of `variable` in `value` that grow its collection and are its only read on their path.
void findLastReads(const Node& value, VariableId variable, std::vector<const Node*>& reads);

template <typename Test>
[[nodiscard]] bool anyNode(const Node* node, const Test& test) {
    if (node == nullptr) {
        return false;
    }
    bool found = test(*node);
    for (std::size_t i = 0; !found && i < node->operands.size(); ++i) {
        found = anyNode(node->operands[i], test);
    }
    return found;
}

} // namespace towtank::language
