#pragma once

#include "core/model/Multiplicity.h"
#include "core/model/Type.h"
#include "core/source/Range.h"

namespace towtank::model {

struct Association;
struct AssociationEnd;
struct Operation;

enum class PropertyKind {
    Attribute,
    /// One side of a binary link, stored in its owner and kept in step with `opposite`.
    End,
    /// From one end of an association with link objects to another: first `toLinks`, then `fromLink`.
    Across,
};

/// What can be read from an object by name. Readers add attributes; `Model` makes the rest from the associations.
struct Property {
    std::uint32_t id = 0;
    PropertyKind kind = PropertyKind::Attribute;
    /// Empty for one that users cannot name.
    std::string name;
    source::Range range;
    const Classifier* owner = nullptr;
    /// A collection type if there can be several values.
    const Type* type = nullptr;
    /// Of an attribute. With an upper bound above 1 the attribute starts empty, otherwise as null.
    Multiplicity multiplicity;
    bool isStatic = false;
    bool isReadOnly = false;
    /// Marked as derived in the model, whether or not there is a rule.
    bool isDerived = false;
    /// Added by an OCL `def`, and so not part of the class diagram.
    bool isDefinition = false;
    /// The query that stands for the property if a rule derives it; subclasses may override it.
    const Operation* derivation = nullptr;
    /// The attribute that this one is another name for.
    const Property* redefined = nullptr;

    const Association* association = nullptr;
    /// The end that it leads to, and the end that its owner is at. Either is null where a link object stands instead.
    const AssociationEnd* end = nullptr;
    const AssociationEnd* origin = nullptr;
    const Property* opposite = nullptr;
    const Property* toLinks = nullptr;
    const Property* fromLink = nullptr;
    /// Ends whose links count as this one's too: those that redefine it, or subset it if it is a union.
    std::vector<const Property*> contributors;
    /// In USE, also those that redefine the same end as this one does, between subclasses. Bounds do not count them.
    std::vector<const Property*> impliedContributors;
    /// It is an end whose objects are just those stored for it.
    bool isOneCell = false;
    /// Its type when read as a collection, as `->` and `getTotal()` do.
    const Type* manyType = nullptr;

    static constexpr std::uint32_t noSlot = UINT32_MAX;
    static constexpr std::uint32_t slotVaries = UINT32_MAX - 1;
    /// Its place in every object or, if static, among the static values. See `Classifier::slotOf`.
    std::uint32_t slot = noSlot;

    /// Whether it leads from one end of an association to another, rather than to or from a link object.
    [[nodiscard]] bool joinsTwoEnds() const { return origin != nullptr && end != nullptr; }
    /// Whether an end's objects come from a rule: its own, or that of the end at the other side.
    [[nodiscard]] bool isComputed() const;
    /// `Class::name`
    [[nodiscard]] std::string qualifiedName() const;
};

} // namespace towtank::model
