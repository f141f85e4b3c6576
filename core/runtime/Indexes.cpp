#include "core/runtime/Indexes.h"

#include "core/runtime/World.h"

#include <algorithm>

namespace towtank::runtime {
namespace {

CellId sourceOf(const Store& store, const bytecode::IndexDefinition& index, const Value& owner) {
    if (index.extent != nullptr) {
        return Store::extentCell(*index.extent);
    }
    return index.end != nullptr && owner.is(Tag::Object) && store.isAlive(owner) ? store.cellOf(owner, *index.end)
                                                                                 : Store::noCell;
}

} // namespace

std::optional<Tables::Id> Indexes::tableFor(World& world, const bytecode::IndexDefinition& index, const Value& owner) {
    const CellId source = sourceOf(world.store, index, owner);
    const bool hasSource = index.summary != bytecode::Summary::Whole;
    if (!isEnabled ||
        (hasSource && (source == Store::noCell || elementsOf(world.store[source]).size() < smallestIndexed))) {
        return std::nullopt;
    }
    if (!tables_.isEvaluating()) {
        tables_.catchUp(world.store);
    }
    if (index.end != nullptr) {
        tables_.noteRead(owner.base());
    }
    return tables_.open(world.store, {.source = source,
                                      .function = &world.store.program().function(index.function),
                                      .owner = index.end ? owner : Value::null(),
                                      .summary = index.summary});
}

Value Indexes::summarize(World& world, std::uint32_t index, const Value& owner) {
    const bytecode::IndexDefinition& definition = world.store.program().indexes[index];
    // A table costs more than one plain loop, and many runs ask only once.
    wasAsked_.resize(world.store.program().indexes.size());
    if (!tables_.isEvaluating() && !wasAsked_[index] && definition.summary != bytecode::Summary::Whole) {
        wasAsked_[index] = true;
        return {};
    }
    const std::optional<Tables::Id> table = tableFor(world, definition, owner);
    return table ? tables_.answer(world, *table) : Value();
}

Value Indexes::narrow(World& world, std::uint32_t index, const Value& owner, const Value& key) {
    const bytecode::IndexDefinition& definition = world.store.program().indexes[index];
    const std::optional<Tables::Id> table = key.is(Tag::Invalid) ? std::nullopt : tableFor(world, definition, owner);
    if (!table || !tables_.answer(world, *table).isTrue()) {
        return {};
    }
    std::vector<Value> found = tables_.objectsWith(*table, key);
    if (definition.keepsOrder && definition.end != nullptr && found.size() > 1) {
        return {};
    }
    // An extent is in the order of creation.
    std::ranges::sort(found, {}, &Value::id);
    Value narrowed = makeCollection(definition.end ? definition.end->manyType->collection : model::CollectionKind::Set);
    for (Value& object : found) {
        narrowed.editItems().append(std::move(object));
    }
    return narrowed;
}

} // namespace towtank::runtime
