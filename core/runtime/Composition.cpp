#include "core/runtime/Composition.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>

namespace towtank::runtime {
namespace {

using model::Aggregation;
using model::Property;

struct Holder {
    Value whole;
    const Property* through = nullptr;
};

using Holders = absl::InlinedVector<Holder, 4>;

void addHoldersOf(const Reader& reader, const Value& part, Holders& holders) {
    reader.store().classOf(part).forEachProperty([&](const Property& property) {
        const Aggregation aggregation = property.joinsTwoEnds() ? property.origin->aggregation : Aggregation::None;
        if (aggregation == Aggregation::Composite ||
            (aggregation == Aggregation::Shared && property.association->followsUse)) {
            const Value linked = reader.directlyLinked(part, property);
            for (const Value& whole : elementsOf(linked)) {
                holders.push_back({whole, &property});
            }
        }
    });
}

/// Whether the two links are one containment, told twice.
bool areOne(const Holder& one, const Holder& other) {
    const model::Association& first = *one.through->association;
    const model::Association& second = *other.through->association;
    return one.whole.isSameAs(other.whole) && (!first.followsUse || first.refines(second) || second.refines(first));
}

void checkSharing(const Holders& holders, std::vector<StructureFault>& faults) {
    Holders distinct;
    constexpr std::size_t mostNamed = 10;
    for (const Holder& holder : holders) {
        if (holder.through->origin->aggregation == Aggregation::Composite && distinct.size() < mostNamed &&
            std::ranges::none_of(distinct, [&holder](const Holder& known) { return areOne(known, holder); })) {
            distinct.push_back(holder);
        }
    }
    // Two wholes at one end that allows only one have been reported.
    if (distinct.size() > 1 && std::ranges::count(faults, distinct.back().through, &StructureFault::property) == 0) {
        StructureFault& fault =
            faults.emplace_back(StructureFault{StructureFault::Kind::SeveralWholes, distinct.back().through});
        std::ranges::transform(distinct, std::back_inserter(fault.others), &Holder::whole);
    }
}

} // namespace

void checkComposition(const Reader& reader, const Value& object, std::vector<StructureFault>& faults) {
    Holders pending;
    addHoldersOf(reader, object, pending);
    checkSharing(pending, faults);
    // Most walks end at once, and need no record of where they have been.
    constexpr int shortWalk = 8;
    absl::flat_hash_set<ObjectId> visited;
    for (int taken = 0; !pending.empty(); ++taken) {
        const Holder holder = pending.back();
        pending.pop_back();
        if (holder.whole.isSameAs(object)) {
            faults.push_back({StructureFault::Kind::OwnWhole, holder.through});
            return;
        }
        if (taken < shortWalk || visited.insert(holder.whole.id()).second) {
            addHoldersOf(reader, holder.whole, pending);
        }
    }
}

} // namespace towtank::runtime
