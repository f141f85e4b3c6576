#pragma once

#include "core/language/lowering/Analysis.h"

#include <optional>

namespace towtank::language {

/// An equality between something about an iterator's element and something that is the same for all elements.
struct JoinKey {
    const Node* ofElement = nullptr;
    const Node* sought = nullptr;
};

/// The equalities in `body` without each of which it is certainly `neutral`. Elements that fail one can be passed over.
/// `owner` is a variable that the element's side may use too.
[[nodiscard]] std::vector<JoinKey> findJoinKeys(const Node& body, VariableId element, std::optional<VariableId> owner,
                                                bool neutral);

/// Whether the two can be compared through a hash, and `sought` evaluated ahead of its turn without a failure.
[[nodiscard]] bool canJoin(const JoinKey& key, VariableId element, std::optional<VariableId> owner);

} // namespace towtank::language
