#include "core/language/lowering/Joins.h"

#include "core/model/Classifier.h"

#include <algorithm>

namespace towtank::language {
namespace {

using bytecode::Op;

/// Reals are compared with a tolerance, which no hash can follow.
bool isHashable(const model::Type* type) {
    using enum model::TypeKind;
    return type->is(Integer) || type->is(String) || type->is(Boolean) || type->isObject() ||
           (type->classifier != nullptr && type->classifier->kind == model::ClassifierKind::Enumeration);
}

bool isConnective(const Node& node) {
    return node.kind == Kind::Logic || node.is(Op::Not) || node.is(Op::IsTrue);
}

/// What `node` certainly is when the two sides of `equality` differ. This holds whatever the other operands are, null
/// and invalid included: `false and x` is false and `true or x` is true for every x.
std::optional<bool> whenDifferent(const Node& node, const Node& equality) {
    if (&node == &equality) {
        return node.op == Op::NotEqual;
    }
    if (!isConnective(node)) {
        return std::nullopt;
    }
    std::optional<bool> left = whenDifferent(*node.operands[0], equality);
    if (left && (node.op == Op::Not || node.op == Op::Implies)) {
        left = !*left;
    }
    if (node.kind != Kind::Logic) {
        return left;
    }
    const bool decisive = node.op != Op::And;
    return left == decisive || whenDifferent(*node.operands[1], equality) == decisive ? std::optional(decisive)
                                                                                      : std::nullopt;
}

void gatherEqualities(const Node& node, std::vector<const Node*>& equalities) {
    if (node.is(Op::Equal) || node.is(Op::NotEqual)) {
        equalities.push_back(&node);
    } else if (isConnective(node)) {
        for (const Node* operand : node.operands) {
            gatherEqualities(*operand, equalities);
        }
    }
}

} // namespace

bool canJoin(const JoinKey& key, VariableId element, std::optional<VariableId> owner) {
    const std::vector<VariableId> used = freeVariables(*key.ofElement);
    const bool isAboutElement =
        std::ranges::count(used, element) > 0 &&
        std::ranges::all_of(used, [&](VariableId variable) { return variable == element || variable == owner; });
    // A guard in the body may be all that keeps a call from breaking its precondition.
    const auto mayFail = [](const Node& node) {
        return ((node.is(Op::Invoke) || node.is(Op::Call)) && !node.isDerivation) || node.kind == Kind::Require;
    };
    return isAboutElement && isHashable(key.ofElement->type) && isHashable(key.sought->type) &&
           readsOnlyThePresent(*key.ofElement) && std::ranges::count(freeVariables(*key.sought), element) == 0 &&
           !anyNode(key.sought, mayFail);
}

std::vector<JoinKey> findJoinKeys(const Node& body, VariableId element, std::optional<VariableId> owner, bool neutral) {
    std::vector<const Node*> equalities;
    gatherEqualities(body, equalities);
    std::vector<JoinKey> keys;
    for (const Node* equality : equalities) {
        if (whenDifferent(body, *equality) != neutral) {
            continue;
        }
        for (const JoinKey key : {JoinKey{equality->operands[0], equality->operands[1]},
                                  JoinKey{equality->operands[1], equality->operands[0]}}) {
            if (canJoin(key, element, owner)) {
                keys.push_back(key);
            }
        }
    }
    return keys;
}

} // namespace towtank::language
