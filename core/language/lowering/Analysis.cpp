#include "core/language/lowering/Analysis.h"

#include <algorithm>

namespace towtank::language {
namespace {

void gatherFree(const Node* node, std::vector<VariableId>& bound, std::vector<VariableId>& free) {
    if (node == nullptr) {
        return;
    }
    if (node->kind == Kind::Local && std::ranges::count(bound, node->number) == 0 &&
        std::ranges::count(free, node->number) == 0) {
        free.push_back(node->number);
    }
    const std::size_t outside = bound.size();
    for (std::size_t i = 0; i < node->operands.size(); ++i) {
        const Node* operand = node->operands[i];
        if (node->isIterator() && i == 1) {
            bound.push_back(node->number);
            bound.insert(bound.end(), node->kind == Kind::Fold ? 1 : 0, static_cast<VariableId>(node->bits));
        }
        gatherFree(operand, bound, free);
        if (node->kind == Kind::Block && operand->kind == Kind::Assign) {
            bound.push_back(operand->number);
        } else if (node->isIterator()) {
            bound.resize(outside);
        }
    }
    bound.resize(outside);
}

} // namespace

std::vector<VariableId> freeVariables(const Node& node) {
    std::vector<VariableId> bound;
    std::vector<VariableId> free;
    gatherFree(&node, bound, free);
    return free;
}

const Node& belowFilters(const Node& source) {
    return source.kind == Kind::Filter ? belowFilters(*source.operands[0]) : source;
}

void findLastReads(const Node& value, VariableId variable, std::vector<const Node*>& reads) {
    using bytecode::Builtin;
    const auto isVariable = [variable](const Node& node) {
        return node.kind == Kind::Local && node.number == variable;
    };
    if (value.kind == Kind::Conditional && value.type != nullptr) {
        findLastReads(*value.operands[1], variable, reads);
        findLastReads(*value.operands[2], variable, reads);
    } else if (value.kind == Kind::Block || value.kind == Kind::Require) {
        if (!value.operands.empty()) {
            findLastReads(*value.operands.back(), variable, reads);
        }
    } else if (value.is(Builtin::Including) || value.is(Builtin::AppendLast) || value.is(Builtin::Union) ||
               value.is(Builtin::IncludingAll)) {
        if (!anyNode(value.operands[1], isVariable)) {
            findLastReads(*value.operands[0], variable, reads);
        }
    } else if (isVariable(value)) {
        reads.push_back(&value);
    }
}

bool readsOnlyThePresent(const Node& node) {
    return !anyNode(
        &node, [](const Node& inner) { return inner.has(bytecode::Flag::AtPre) || inner.is(bytecode::Op::IsNew); });
}

} // namespace towtank::language
