#include "core/runtime/Structure.h"

#include "core/runtime/Composition.h"
#include "core/runtime/World.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace towtank::runtime {
namespace {

using model::AssociationEnd;
using model::Property;
using Kind = StructureFault::Kind;

class StructureCheck {
public:
    StructureCheck(World& world, const Value& object, ReadSet* reads)
        : world_(world), reads_(reads), reader_(world.store, Mark::Now, reads), object_(object) {}

    std::vector<StructureFault> run() {
        bool isPart = false;
        reader_.store().classOf(object_).forEachProperty([&](const Property& property) {
            if (property.joinsTwoEnds()) {
                checkEnd(property);
                isPart = isPart || property.origin->aggregation != model::Aggregation::None;
            } else if (property.kind == model::PropertyKind::Attribute) {
                checkAttribute(property);
            }
        });
        if (isPart) {
            checkComposition(reader_, object_, faults_);
        }
        return std::move(faults_);
    }

private:
    void checkBounds(const Property& property, std::span<const Value> values) {
        if (!multiplicityOf(property).allows(std::ssize(values))) {
            faults_.push_back({Kind::Bounds, &property, nullptr, std::ssize(values), {values.begin(), values.end()}});
        }
    }

    /// An attribute that has no value yet breaks no lower bound: nothing in a diagram says when it must get one.
    void checkAttribute(const Property& property) {
        const model::Multiplicity& bounds = property.multiplicity;
        const bool isBounded =
            bounds.upper() > 1 && (bounds.lower() > 1 || bounds.upper() != model::Multiplicity::many);
        if (isBounded && property.slot != Property::noSlot && property.derivation == nullptr) {
            if (const Value held = reader_.get(object_, property); !elementsOf(held).empty()) {
                checkBounds(property, elementsOf(held));
            }
        }
    }

    void checkEnd(const Property& property) {
        const AssociationEnd& end = *property.end;
        if (property.association->ends.size() > 2 || !end.qualifiers.empty()) {
            if (end.property == &property && !end.multiplicity.allowsAny()) {
                checkGroups(property);
            }
            return;
        }
        if (!end.multiplicity.allowsAny()) {
            const Value linked = objectsAt(world_, object_, property, reads_);
            if (linked.tag() <= Tag::Invalid) {
                faults_.push_back({linked.is(Tag::Unset) ? Kind::Unavailable : Kind::NoValue, &property});
            } else {
                checkBounds(property, elementsOf(linked));
            }
        }
        for (const AssociationEnd* superset : end.subsets) {
            checkSubset(property, *superset->property);
        }
    }

    void checkSubset(const Property& property, const Property& superset) {
        if (superset.association->isDerived() || superset.isComputed() ||
            !reader_.store().classOf(object_).isKindOf(*superset.owner)) {
            return;
        }
        const Value all = reader_.get(object_, superset, true);
        const Value some = reader_.linked(object_, property);
        StructureFault fault = {Kind::NotASubset, &property, &superset};
        std::ranges::copy_if(elementsOf(some), std::back_inserter(fault.others),
                             [&all](const Value& other) { return !all.items().contains(other); });
        if (!fault.others.empty()) {
            faults_.push_back(std::move(fault));
        }
    }

    /// The bounds of an n-ary or qualified end hold for each choice of the other objects and the qualifier values.
    void checkGroups(const Property& property) {
        std::vector<const Property*> keyParts = property.end->qualifierValues;
        double choices = keyParts.empty() ? 1 : 0;
        for (const AssociationEnd& other : property.association->ends) {
            if (&other != property.end && &other != property.origin) {
                keyParts.push_back(other.fromLink);
                if (property.end->multiplicity.lower() > 0) {
                    choices *= static_cast<double>(reader_.extent(*other.type).items().size());
                }
            }
        }
        absl::flat_hash_map<Value, std::size_t, ValueHash, ValueEqual> groupOf;
        std::vector<std::vector<Value>> groups;
        const Value links = reader_.linked(object_, *property.toLinks);
        for (const Value& link : elementsOf(links)) {
            Value key = makeCollection(model::CollectionKind::Sequence);
            for (const Property* part : keyParts) {
                key.editItems().append(reader_.get(link, *part));
            }
            const std::size_t group = groupOf.try_emplace(key, groups.size()).first->second;
            groups.resize(groupOf.size());
            groups[group].push_back(reader_.get(link, *property.fromLink));
        }
        for (const std::vector<Value>& group : groups) {
            checkBounds(property, group);
        }
        if (static_cast<double>(groups.size()) < choices) {
            checkBounds(property, {});
        }
    }

    World& world_;
    ReadSet* reads_;
    Reader reader_;
    const Value& object_;
    std::vector<StructureFault> faults_;
};

} // namespace

std::vector<StructureFault> structureFaultsOf(World& world, const Value& object, ReadSet* reads) {
    return StructureCheck(world, object, reads).run();
}

Value objectsAt(World& world, const Value& object, const Property& end, ReadSet* reads) {
    const bytecode::Program& program = world.store.program();
    Value linked = Reader(world.store, Mark::Now, reads).linked(object, end);
    if (program.computedEnds[end.id] == bytecode::FunctionId::None) {
        return linked;
    }
    Machine machine;
    machine.start(program.function(program.computedEnds[end.id]), {&object, 1});
    if (machine.runWithin(world, {.budget = world.limits.steps, .reads = reads}) != Status::Done) {
        return machine.fault().cause == Fault::Cause::Unavailable ? Value() : Value::invalid(machine.fault().reason);
    }
    Value all = machine.result().is(Tag::Invalid)
                    ? machine.result()
                    : makeCollection(model::CollectionKind::Set, elementsOf(machine.result()));
    for (const Value& other :
         all.is(Tag::Invalid) || end.isComputed() ? std::span<const Value>() : elementsOf(linked)) {
        all.editItems().add(other);
    }
    return all;
}

const model::Multiplicity& multiplicityOf(const Property& property) {
    return property.end ? property.end->multiplicity : property.multiplicity;
}

} // namespace towtank::runtime
