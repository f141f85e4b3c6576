#include "core/debug/Difference.h"

#include "core/debug/Activation.h"
#include "core/debug/Picture.h"
#include "core/debug/Writes.h"
#include "core/runtime/Printing.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>

namespace towtank::debug {
namespace {

using runtime::Mark;
using runtime::Tag;
using runtime::Value;
using Change = testing::Snapshot::Change;

constexpr std::size_t mostCells = 2000;

/// A value with its text, which needs the names that objects have at the same step.
struct Reading {
    Value value;
    std::string text;
};

/// A cell that was written on the way to one of the two steps, from the last moment that both have in their past.
struct Entry {
    Comparison::Difference difference;
    Reading before;
    Reading after;
};

/// The object's id and name, and 0 for the object itself or one more than the property's id. After a `reject`,
/// another object may have the same id and cells.
using Key = std::tuple<std::uint32_t, std::string, std::uint32_t>;

Reading readingOf(const runtime::Store& store, const Value& held, const model::Property* property) {
    if (held.is(Tag::Unset) || held.is(Tag::Invalid)) {
        return {};
    }
    if (property == nullptr) {
        return {held};
    }
    const bool isMany = property->kind == model::PropertyKind::End && property->type->isCollection();
    const Value value =
        isMany ? runtime::makeCollection(property->type->collection, runtime::elementsOf(held))
        : held.is(Tag::Collection) && property->kind == model::PropertyKind::End && held.items().size() < 2
            ? (held.items().size() == 0 ? Value::null() : held.items().values()[0])
            : held;
    return {value, runtime::toBriefLiteral(value, store)};
}

/// Adds the cells written since `common`, as the later step or the earlier one has them. False if there are too many.
bool gather(Replay& replay, Mark common, bool isLater, std::map<Key, Entry>& entries) {
    const runtime::Store& store = replay.world().store;
    absl::flat_hash_set<runtime::CellId> seen;
    for (const runtime::Change& change : store.journal().since(common)) {
        if (!seen.insert(change.cell).second) {
            continue;
        }
        if (seen.size() > mostCells) {
            return false;
        }
        const Value owner = store.ownerOf(change.cell);
        const model::Property* property = propertyIn(store, change.cell);
        if (property ? property->name.empty() : !owner.is(Tag::Object)) {
            continue;
        }
        const bool isOwned = owner.is(Tag::Object);
        const std::string& name = isOwned ? store.nameOf(owner) : property->owner->name;
        const auto [place, isNew] =
            entries.try_emplace({isOwned ? owner.id() : UINT32_MAX, name, property ? property->id + 1 : 0});
        Entry& entry = place->second;
        if (isNew) {
            entry.difference = {name, property ? property->name : ""};
            if (!isOwned || !store.wasCreatedSince(owner, common)) {
                entry.before = entry.after = readingOf(store, store.valueAt(change.cell, common), property);
            }
        }
        Reading& reading = isLater ? entry.after : entry.before;
        reading = readingOf(store, store[change.cell], property);
        if (property == nullptr && reading.value.isTrue()) {
            reading.text = store.classOf(owner).name;
        } else if (property == nullptr && isNew) {
            Reading& opposite = isLater ? entry.before : entry.after;
            opposite.text = opposite.value.isTrue() ? store.classOf(owner).name : "";
        }
        if (isLater) {
            entry.difference.writtenAt = replay.writerBefore(store.journal().afterLastChange(change.cell));
        }
    }
    return true;
}

} // namespace

Comparison compareSteps(const source::SourceSet& sources, Replay& replay, Step one, Step other,
                        const Interest& interest) {
    Comparison comparison = {.earlier = std::clamp(std::min(one, other), 0, replay.lastStep()),
                             .later = std::clamp(std::max(one, other), 0, replay.lastStep())};
    std::map<Key, Entry> entries;
    replay.seek(comparison.later);
    comparison.laterPlace = sources.locate(activationsOf(replay, 1)[0].place);
    const Mark common = replay.markAt(comparison.earlier);
    comparison.isComplete = gather(replay, common, true, entries);
    comparison.after = takePicture(replay.world(), {.since = common}, interest);

    replay.seek(comparison.earlier);
    comparison.earlierPlace = sources.locate(activationsOf(replay, 1)[0].place);
    comparison.isComplete = gather(replay, common, false, entries) && comparison.isComplete;
    testing::SnapshotRequest sameObjects;
    const runtime::Store& store = replay.world().store;
    for (const testing::Snapshot::Object& shown : comparison.after.objects) {
        if (shown.id < store.objects().size() && store.isAlive(store.objects()[shown.id])) {
            sameObjects.focus.push_back(store.objects()[shown.id]);
        }
    }
    comparison.before = takePicture(replay.world(), sameObjects, interest);

    for (auto& [key, entry] : entries) {
        const bool wasThere = !entry.before.value.is(Tag::Unset);
        const bool isThere = !entry.after.value.is(Tag::Unset);
        const bool isSame = entry.before.text == entry.after.text && wasThere == isThere &&
                            (!isThere || runtime::equal(entry.before.value, entry.after.value));
        // That an object is gone says all about its properties.
        if (!isSame && (isThere || entry.difference.property.empty())) {
            entry.difference.before = std::move(entry.before.text);
            entry.difference.after = std::move(entry.after.text);
            entry.difference.change = !wasThere ? Change::Created : isThere ? Change::Changed : Change::Destroyed;
            comparison.differences.push_back(std::move(entry.difference));
        }
    }
    return comparison;
}

} // namespace towtank::debug
