#include "core/language/lowering/Indexing.h"

#include "core/language/lowering/Inlining.h"

namespace towtank::language {
namespace {

using bytecode::Builtin;
using bytecode::Flag;
using bytecode::Op;
using bytecode::Summary;

std::optional<Summary> summaryOf(const Node& node) {
    if (node.kind == Kind::ForAll || node.is(Builtin::IsEmpty)) {
        return Summary::None;
    }
    if (node.kind == Kind::Exists || node.is(Builtin::NotEmpty)) {
        return Summary::Some;
    }
    if (node.is(Builtin::Sum) || node.is(Builtin::Largest) || node.is(Builtin::Smallest)) {
        return node.is(Builtin::Sum) ? Summary::Sum : node.is(Builtin::Largest) ? Summary::Largest : Summary::Smallest;
    }
    if (node.is(Builtin::Size) && node.operands[0]->is(Builtin::AsSet)) {
        return Summary::Variety;
    }
    return node.is(Builtin::Size)          ? Summary::Count
           : node.is(Builtin::AllDistinct) ? std::optional(Summary::Distinct)
                                           : std::nullopt;
}

bool isStage(const Node& node) {
    return node.kind == Kind::Filter || (node.kind == Kind::Collect && !node.has(Flag::Flatten));
}

/// Whether it only drops elements, and can be undefined for none of them unless it is for all.
bool commutesWithNarrowing(const Node& node) {
    if (node.kind != Kind::Filter) {
        return node.is(Builtin::Excluding);
    }
    const Node* test = node.operands[1]->is(Op::Not) ? node.operands[1]->operands[0] : node.operands[1];
    const auto isObjectVariable = [&node](const Node* side) {
        return side->kind == Kind::Local && (side->number == node.number || side->number == 0);
    };
    return (test->is(Op::Equal) || test->is(Op::NotEqual)) && std::ranges::all_of(test->operands, isObjectVariable);
}

const Node& belowDrops(const Node& source) {
    return commutesWithNarrowing(source) ? belowDrops(*source.operands[0]) : source;
}

/// The tree with its variables numbered as in `order`, which gains those that it lacks.
const Node* renumbered(Builder& make, const Node* node, std::vector<VariableId>& order) {
    if (node == nullptr) {
        return nullptr;
    }
    const auto place = [&order](VariableId variable) {
        const auto found = std::ranges::find(order, variable) - order.begin();
        order.insert(order.end(), found == std::ssize(order) ? 1 : 0, variable);
        return static_cast<VariableId>(found);
    };
    std::vector<const Node*> operands;
    std::ranges::transform(node->operands, std::back_inserter(operands),
                           [&](const Node* operand) { return renumbered(make, operand, order); });
    Node* changed = make.withOperands(*node, operands);
    if (node->kind == Kind::Local || node->kind == Kind::Assign || node->isIterator()) {
        changed->number = place(node->number);
    }
    if (node->kind == Kind::Fold) {
        changed->bits = place(static_cast<VariableId>(node->bits));
    }
    return changed;
}

} // namespace

const Node* Indexing::rewrite(const Node* node) {
    if (node == nullptr || node->operands.empty()) {
        return node;
    }
    // Actions may write while they iterate, so only OCL is touched.
    if (node->type == nullptr || node->onUndefined >= bytecode::OnUndefined::Fail) {
        return rewriteOperands(*node);
    }
    if (const auto known = rewritten_.find(node); known != rewritten_.end()) {
        return known->second;
    }
    const Node* inlined = withCollectionInlined(make_, *node);
    const Node* result = inlined ? rewrite(inlined) : summarized(*node);
    result = result ? result : hoisted(*node);
    result = result ? result : rewriteOperands(*node);
    return rewritten_[node] = result;
}

const Node* Indexing::rewriteOperands(const Node& node) {
    std::vector<const Node*> operands;
    std::ranges::transform(node.operands, std::back_inserter(operands),
                           [this](const Node* operand) { return rewrite(operand); });
    if (const Node* source = node.type && node.onUndefined < bytecode::OnUndefined::Fail ? joined(node) : nullptr) {
        operands[0] = source;
    }
    return std::ranges::equal(operands, node.operands) ? &node : make_.withOperands(node, operands);
}

std::optional<Indexing::Stored> Indexing::storedAs(const Node& collection) const {
    if (collection.has(Flag::AtPre)) {
        return std::nullopt;
    }
    if (collection.is(Op::Extent)) {
        return Stored{{.extent = program_.classifiers[collection.number]}};
    }
    const model::Property* end = collection.is(Op::Get) ? program_.properties[collection.number] : nullptr;
    if (!end || !end->isOneCell || !end->type->isCollection() || !isUnique(end->type->collection)) {
        return std::nullopt;
    }
    const Node* owner = collection.operands[0];
    return Stored{{.end = end}, owner, owner->kind == Kind::Local ? std::optional(owner->number) : std::nullopt};
}

const Node* Indexing::summarized(const Node& node) {
    const std::optional<Summary> summary = summaryOf(node);
    if (!summary) {
        return nullptr;
    }
    const Node* chain = *summary == Summary::Variety ? node.operands[0]->operands[0] : node.operands[0];
    const Node* source = chain;
    while (isStage(*source)) {
        source = source->operands[0];
    }
    std::optional<Stored> stored = storedAs(*source);
    if (!stored || (source == chain && !node.isIterator())) {
        return nullptr;
    }
    const VariableId yielded = node.isIterator() ? node.number : temporary(node.operands[0]->type->element);
    const Node* counts = make_.boolean(true, {});
    const Node* last = node.kind == Kind::ForAll   ? choose(node.operands[1], make_.unset({}), counts)
                       : node.kind == Kind::Exists ? choose(node.operands[1], counts, make_.unset({}))
                                                   : make_.local(yielded, variables_[yielded].type, {});
    VariableId element = 0;
    const Node* function = fuse(*chain, yielded, last, element);
    if (!canKeep(*function, element, *stored)) {
        return nullptr;
    }
    stored->index.summary = *summary;
    return indexed(Op::Summarize, *stored, element, rewrite(function), rewriteOperands(node));
}

const Node* Indexing::fuse(const Node& chain, VariableId yielded, const Node* rest, VariableId& element) {
    if (!isStage(chain)) {
        element = yielded;
        return rest;
    }
    const Node* body = chain.operands[1];
    const Node* value = make_.local(yielded, variables_[yielded].type, {});
    const Node* stage =
        chain.kind == Kind::Filter
            ? choose(body, make_.let(yielded, make_.local(chain.number, value->type, {}), rest, {}), make_.unset({}))
            : make_.let(yielded, body,
                        choose(make_.builtin(Builtin::IsInvalid, types::boolean, {}, {value}), value, rest), {});
    return fuse(*chain.operands[0], chain.number, stage, element);
}

/// Invalid if the condition is undefined, which leaves the question to the plain form.
const Node* Indexing::choose(const Node* condition, const Node* then, const Node* otherwise) {
    return make_.make(Kind::Conditional, types::any, {}, {condition, then, otherwise});
}

const Node* Indexing::hoisted(const Node& node) {
    const bool isWorthKeeping = node.range.isKnown() && (!node.type->isCollection() || node.isIterator()) &&
                                node.kind != Kind::Assign && !node.is(Builtin::Size);
    if (!hoists_ || !isWorthKeeping || !anyNode(&node, [](const Node& inner) { return inner.is(Op::Extent); }) ||
        !freeVariables(node).empty()) {
        return nullptr;
    }
    const Override once(hoists_, false);
    const Node* plain = rewriteOperands(node);
    return indexed(Op::Summarize, {{.summary = Summary::Whole}}, temporary(types::any), plain, plain);
}

const Node* Indexing::joined(const Node& node) {
    const Node& source = *node.operands[0];
    if (node.kind == Kind::ForAll || node.kind == Kind::Exists || node.kind == Kind::Filter) {
        const std::optional<Stored> stored = storedAs(belowFilters(belowDrops(source)));
        return stored ? narrowed(source, node.number,
                                 findJoinKeys(*node.operands[1], node.number, stored->ownerVariable,
                                              node.kind == Kind::ForAll),
                                 node.kind == Kind::Filter)
                      : nullptr;
    }
    if (!node.is(Builtin::Count) && !node.is(Builtin::Includes) && !node.is(Builtin::Excludes)) {
        return nullptr;
    }
    // Looking for an object is quick anyway. The index spares an invariant from depending on all the others.
    const bool isCollected = source.kind == Kind::Collect && isStage(source);
    const std::optional<Stored> stored =
        isCollected || hoists_ ? storedAs(belowFilters(belowDrops(isCollected ? *source.operands[0] : source)))
                               : std::nullopt;
    if (!stored) {
        return nullptr;
    }
    const VariableId element = isCollected ? source.number : temporary(source.type->element);
    const JoinKey key = {isCollected ? source.operands[1] : make_.local(element, source.type->element, {}),
                         node.operands[1]};
    const Node* found = canJoin(key, element, stored->ownerVariable)
                            ? narrowed(isCollected ? *source.operands[0] : source, element, {&key, 1}, false)
                            : nullptr;
    return found && isCollected ? make_.withOperands(source, std::array{found, source.operands[1]}) : found;
}

const Node* Indexing::narrowed(const Node& source, VariableId element, std::span<const JoinKey> keys, bool keepsOrder) {
    if (keys.empty()) {
        return nullptr;
    }
    if (commutesWithNarrowing(source)) {
        const Node* inner = narrowed(*source.operands[0], element, keys, keepsOrder);
        return inner ? make_.withOperands(source, std::array{inner, source.operands[1]}) : nullptr;
    }
    const auto combined = [&](const Node* JoinKey::* side) -> const Node* {
        std::vector<const Node*> parts;
        std::ranges::transform(keys, std::back_inserter(parts), [&](const JoinKey& key) { return key.*side; });
        const model::Type* sequence = program_.model->types().collection(model::CollectionKind::Sequence, types::any);
        return parts.size() == 1 ? parts[0] : make_.make(Kind::Collection, sequence, {}, parts);
    };
    // An element that the filters drop has no key.
    VariableId innermost = 0;
    const Node* function = fuse(source, element, combined(&JoinKey::ofElement), innermost);
    Stored stored = *storedAs(belowFilters(source));
    if (!canKeep(*function, innermost, stored)) {
        return nullptr;
    }
    stored.index.summary = Summary::Keys;
    stored.index.keepsOrder = keepsOrder;
    return indexed(Op::Narrow, stored, innermost, rewrite(function), rewrite(&source),
                   rewrite(combined(&JoinKey::sought)));
}

bool Indexing::canKeep(const Node& function, VariableId element, const Stored& stored) {
    const auto isGiven = [&](VariableId variable) { return variable == element || variable == stored.ownerVariable; };
    return std::ranges::all_of(freeVariables(function), isGiven) && readsOnlyThePresent(function);
}

Node* Indexing::indexed(Op op, Stored stored, VariableId element, const Node* function, const Node* plain,
                        const Node* key) {
    std::vector<VariableId> order = {element, stored.ownerVariable.value_or(temporary(types::any))};
    const Node* body = renumbered(make_, function, order);
    stored.index.function = program_.reserve();
    bytecode::Function& lowered = program_.edit(stored.index.function);
    lowered.role = bytecode::Role::Glue;
    lowered.range = plain->range;
    Lowering(program_).lower(std::vector<Variable>(order.size()), body, lowered);
    program_.indexes.push_back(stored.index);
    Node* node = make_.make(Kind::Indexed, plain->type, plain->range, {plain, stored.owner, key},
                            static_cast<std::uint32_t>(program_.indexes.size() - 1));
    node->op = op;
    return node;
}

VariableId Indexing::temporary(const model::Type* type) {
    variables_.push_back({.type = type});
    return static_cast<VariableId>(variables_.size() - 1);
}

} // namespace towtank::language
