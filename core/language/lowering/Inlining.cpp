#include "core/language/lowering/Inlining.h"

#include "core/language/lowering/Analysis.h"

namespace towtank::language {
namespace {

using bytecode::Op;

bool isStored(const Node& node) {
    return node.is(Op::Extent) || (node.is(Op::Get) && node.type->isCollection() &&
                                   node.operands[0]->kind == Kind::Local && !node.has(bytecode::Flag::AtPre));
}

const Node* substituted(Builder& make, const Node* node, VariableId variable, const Node* value) {
    if (node == nullptr || node->operands.empty()) {
        return node != nullptr && node->kind == Kind::Local && node->number == variable ? value : node;
    }
    std::vector<const Node*> operands;
    std::ranges::transform(node->operands, std::back_inserter(operands),
                           [&](const Node* operand) { return substituted(make, operand, variable, value); });
    return make.withOperands(*node, operands);
}

} // namespace

const Node* withCollectionInlined(Builder& make, const Node& let) {
    if (let.kind != Kind::Block || let.operands.size() != 2 || let.operands[0]->kind != Kind::Assign) {
        return nullptr;
    }
    const VariableId variable = let.operands[0]->number;
    const Node* value = let.operands[0]->operands[0];
    value = value->kind == Kind::Block && value->operands.size() == 1 ? value->operands[0] : value;
    if (!isStored(belowFilters(*value))) {
        return nullptr;
    }
    // Evaluating a selection again costs no more than iterating over it does.
    const auto isIt = [variable](const Node* node) {
        return node != nullptr && node->kind == Kind::Local && node->number == variable;
    };
    const auto usesOtherwise = [&](const Node& node) {
        return std::ranges::any_of(node.operands.subspan(node.isIterator() ? 1 : 0), isIt);
    };
    return isStored(*value) || !anyNode(let.operands[1], usesOtherwise)
               ? substituted(make, let.operands[1], variable, value)
               : nullptr;
}

} // namespace towtank::language
