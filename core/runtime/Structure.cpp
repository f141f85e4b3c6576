#include "core/runtime/Structure.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>

#include <algorithm>

namespace towtank::runtime {
namespace {

using model::AssociationEnd;
using model::Property;
using Kind = StructureFault::Kind;
using Wholes = absl::InlinedVector<Value, 2>;

bool joinsTwoEnds(const Property& property) {
    return property.origin != nullptr && property.end != nullptr;
}

template <typename Visit>
void forEachProperty(const model::Classifier& classifier, Visit visit) {
    for (const model::Classifier* ancestor : classifier.ancestors) {
        for (const Property* property : ancestor->properties) {
            visit(*property);
        }
    }
}

class StructureCheck {
public:
    StructureCheck(const Reader& reader, const Value& object) : reader_(reader), object_(object) {}

    std::vector<StructureFault> run() {
        bool isPart = false;
        forEachProperty(reader_.store().classOf(object_), [&](const Property& property) {
            if (joinsTwoEnds(property)) {
                checkEnd(property);
                isPart = isPart || property.origin->aggregation == model::Aggregation::Composite;
            } else if (property.kind == model::PropertyKind::Attribute) {
                checkAttribute(property);
            }
        });
        if (isPart) {
            checkComposition();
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
        if (property.derivation != nullptr || (property.opposite && property.opposite->derivation != nullptr)) {
            return;
        }
        if (property.association->ends.size() > 2 || !end.qualifiers.empty()) {
            if (end.property == &property && !end.multiplicity.allowsAny()) {
                checkGroups(property);
            }
            return;
        }
        if (!end.multiplicity.allowsAny()) {
            const Value linked = reader_.linked(object_, property);
            checkBounds(property, elementsOf(linked));
        }
        for (const AssociationEnd* superset : end.subsets) {
            checkSubset(property, *superset->property);
        }
    }

    void checkSubset(const Property& property, const Property& superset) {
        if (superset.association->isDerived() || superset.derivation != nullptr ||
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

    [[nodiscard]] Wholes wholesOf(const Value& part, const Property** through) const {
        Wholes wholes;
        forEachProperty(reader_.store().classOf(part), [&](const Property& property) {
            if (!joinsTwoEnds(property) || property.origin->aggregation != model::Aggregation::Composite) {
                return;
            }
            const Value linked = reader_.directlyLinked(part, property);
            for (const Value& whole : elementsOf(linked)) {
                if (std::ranges::count(wholes, whole.id(), &Value::id) == 0) {
                    wholes.push_back(whole);
                    *through = &property;
                }
            }
        });
        return wholes;
    }

    void checkComposition() {
        const Property* through = nullptr;
        Wholes wholes = wholesOf(object_, &through);
        // Two wholes at one end that allows only one have been reported.
        const bool isReported = std::ranges::count(faults_, through, &StructureFault::property) > 0;
        if (wholes.size() > 1 && !isReported) {
            faults_.push_back(
                {Kind::SeveralWholes, through, nullptr, std::ssize(wholes), {wholes.begin(), wholes.end()}});
        }
        // Brent's method ends the walk if it runs into a cycle that this object is not on.
        Wholes chain;
        for (const Property* ignored = nullptr; wholes.size() == 1; wholes = wholesOf(chain.back(), &ignored)) {
            if (wholes[0].isSameAs(object_)) {
                faults_.push_back({Kind::OwnWhole, through, nullptr, 0, {chain.begin(), chain.end()}});
                return;
            }
            if (!chain.empty() && wholes[0].isSameAs(chain[std::bit_floor(chain.size()) - 1])) {
                return;
            }
            chain.push_back(wholes[0]);
        }
    }

    const Reader& reader_;
    const Value& object_;
    std::vector<StructureFault> faults_;
};

} // namespace

std::vector<StructureFault> structureFaultsOf(const Reader& reader, const Value& object) {
    return StructureCheck(reader, object).run();
}

const model::Multiplicity& multiplicityOf(const Property& property) {
    return property.end ? property.end->multiplicity : property.multiplicity;
}

} // namespace towtank::runtime
