#include "core/debug/Picture.h"

#include <algorithm>

namespace towtank::debug {
namespace {

using runtime::Store;
using runtime::Tag;
using runtime::Value;

/// The first `most` at each of its ends.
void addNeighbours(const Store& store, const Value& object, std::size_t most, std::vector<Value>& objects) {
    for (const model::Property* property : store.classOf(object).layout) {
        const std::span<const Value> held = runtime::elementsOf(store[store.cellOf(object, *property)]);
        std::ranges::copy_if(held.first(std::min(held.size(), most)), std::back_inserter(objects),
                             [](const Value& value) { return value.is(Tag::Object); });
    }
}

} // namespace

testing::Snapshot takePicture(runtime::World& world, testing::SnapshotRequest request, const Interest& interest) {
    const Store& store = world.store;
    const std::span<const Value> all = store.objects();
    // As many as a state may have to be shown whole would, of a larger one, be mostly strangers, and too small to read.
    constexpr std::size_t neighbourhood = 9;
    if (runtime::elementsOf(store[Store::everyObject]).size() > request.mostObjects) {
        request.mostObjects = neighbourhood;
    }
    std::vector<Value> wanted;
    if (interest.selected && *interest.selected < all.size() && store.isAlive(all[*interest.selected])) {
        wanted.push_back(all[*interest.selected]);
    }
    constexpr std::size_t neighboursAtOnce = 10;
    for (const auto& [id, times] : interest.opened) {
        if (id < all.size() && store.isAlive(all[id])) {
            const std::size_t before = wanted.size();
            wanted.push_back(all[id]);
            addNeighbours(store, all[id], times * neighboursAtOnce, wanted);
            request.mostObjects += wanted.size() - before;
        }
    }
    request.focus.insert(request.focus.begin(), wanted.begin(), wanted.end());
    return testing::takeSnapshot(world, request);
}

const model::Property* brokenEndOf(runtime::World& world, const Value& object) {
    const std::vector<runtime::StructureFault> faults = runtime::structureFaultsOf(world, object);
    return faults.empty() ? nullptr : faults.front().property;
}

void aimAt(const testing::Failure& failure, runtime::World& world, testing::SnapshotRequest& request) {
    const Store& store = world.store;
    for (const testing::Snapshot::Object& shown : failure.snapshot.objects) {
        if (shown.isOffending && shown.id < store.objects().size()) {
            request.offending.push_back(store.objects()[shown.id]);
        }
    }
    const Value first = failure.objects.empty() ? Value() : store.objectNamed(failure.objects.front());
    if (failure.kind == bytecode::FailureKind::Multiplicity && first.is(Tag::Object) && request.brokenEnd == nullptr) {
        request.brokenEnd = brokenEndOf(world, first);
    }
}

} // namespace towtank::debug
