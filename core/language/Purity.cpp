#include "core/language/Purity.h"

#include "core/language/Messages.h"
#include "core/language/lowering/Analysis.h"

#include <algorithm>

namespace towtank::language {
namespace {

using bytecode::Op;

bool isCall(const Node& node) {
    return node.is(Op::Invoke) || node.is(Op::Call);
}

} // namespace

Purity::Purity(const model::Model& model, std::span<const Node* const> bodies)
    : model_(&model), changes_(bodies.size()) {
    for (bool isGrowing = true; isGrowing;) {
        isGrowing = false;
        for (const model::Operation& operation : model.operations()) {
            const Node*& change = changes_[operation.id];
            // One that is declared a query is blamed itself, and not again at each call.
            if (change == nullptr && !operation.isQuery &&
                std::ranges::any_of(operation.effectiveContracts(), &model::Constraint::machine)) {
                change = bodies[operation.id];
                isGrowing = isGrowing || change != nullptr;
            } else if (change == nullptr && !operation.isQuery) {
                isGrowing = anyNode(bodies[operation.id],
                                    [&](const Node& node) { return (change = changeBy(node)) != nullptr; }) ||
                            isGrowing;
            }
        }
    }
}

const Node* Purity::changeBy(const Node& node) const {
    if (isCall(node)) {
        const Node* change = changes_[node.number];
        for (const model::Operation* overrider : model_->operations()[node.number].overriders) {
            change = change || node.is(Op::Call) ? change : changes_[overrider->id];
        }
        return change;
    }
    // A protocol machine's step is no change that a user wrote.
    const model::Property* set = node.kind == Kind::Set ? &model_->properties()[node.number] : nullptr;
    const bool setsState = set != nullptr && !set->isDefinition && (node.type->isObject() || set->isStatic);
    return setsState || node.kind == Kind::Destroy || node.is(Op::Create) || node.is(Op::Link) || node.is(Op::Unlink)
               ? &node
               : nullptr;
}

bool Purity::expectNoChange(const Node* tree, source::Diagnostics& diagnostics, const model::Operation* query) const {
    return !anyNode(tree, [&](const Node& node) {
        const Node* change = changeBy(node);
        if (change != nullptr && query != nullptr &&
            (query->body->language == model::Language::Jal || query->body->language == model::Language::Soil)) {
            diagnostics.error(diag::QueryWrites, node.range, {query->qualifiedName()});
        } else if (change != nullptr) {
            const std::string name = isCall(node) ? model_->operations()[node.number].qualifiedName() : "this";
            diagnostics.error(diag::NotAQuery, node.range, {name}).note(diag::ChangesHere, change->range);
        }
        return change != nullptr;
    });
}

} // namespace towtank::language
