#pragma once

#include "core/model/Code.h"
#include "core/model/Operation.h"
#include "core/model/Property.h"

#include <optional>

namespace towtank::model {

enum class Aggregation { None, Shared, Composite };

struct AssociationEnd {
    /// If left empty, it becomes the class's name with a small initial.
    std::string role;
    source::Range range;
    Classifier* type = nullptr;
    Multiplicity multiplicity;
    /// As in the UML metamodel: set on the end of the parts, so the diamond is drawn at the other one.
    Aggregation aggregation = Aggregation::None;
    bool isOrdered = false;
    bool isUnique = true;
    /// Only drawn: OCL and JAL navigate every end.
    bool isNavigable = true;
    bool isUnion = false;
    /// The values that select objects at this end; the box is drawn at the other one.
    std::vector<Parameter> qualifiers;
    std::vector<const AssociationEnd*> subsets;
    std::vector<const AssociationEnd*> redefines;
    std::optional<Code> derivation;

    // Set by Model::completeStructure.
    bool hasImplicitRole = false;
    /// The property that leads here; in an n-ary association, the one from the first other end.
    const Property* property = nullptr;
    /// With link objects: from an object at this end to its links, from a link to that object, and to its qualifiers.
    const Property* toLinks = nullptr;
    const Property* fromLink = nullptr;
    std::vector<const Property*> qualifierValues;

    [[nodiscard]] std::string roleOrDefault() const;
};

/// A plain binary link is stored in its two objects. A link that has attributes, qualifiers or more than two ends is
/// an object of `linkClass` with one plain link to each participant, so the runtime has a single kind of link.
struct Association {
    std::uint32_t id = 0;
    /// May be empty.
    std::string name;
    source::Range range;
    /// At least two, each with a type. Readers finish the list before they point at its elements.
    std::vector<AssociationEnd> ends;
    /// Readers set it for an association class; otherwise `Model` adds a hidden one where it is needed.
    Classifier* linkClass = nullptr;

    /// It keeps the USE tool's reading: aggregation has no cycles either, a part has one link to a whole, a qualified
    /// end read without its qualifier is a bag, and a union accepts links of its own, which navigation passes over.
    bool followsUse = false;

    /// The name, or `ClassA_ClassB`.
    [[nodiscard]] std::string displayName() const;
    /// Whether one of its ends subsets or redefines one of `general`'s, directly or through others.
    [[nodiscard]] bool refines(const Association& general) const;
    /// Whether its links follow from others and cannot be made directly.
    [[nodiscard]] bool isDerived() const;
};

} // namespace towtank::model
