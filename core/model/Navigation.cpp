#include "core/model/Navigation.h"

#include "core/source/Spelling.h"

#include <algorithm>

namespace towtank::model {
namespace {

struct Shape {
    const Classifier* target = nullptr;
    bool isMany = false;
    CollectionKind collection = CollectionKind::Set;
};

Property& addRoute(Model& model, const Association& association, const Classifier& owner, std::string name,
                   source::Range range, Shape shape) {
    const Type* many = model.types().collection(shape.collection, &shape.target->type);
    Property& property = model.addProperty(owner, std::move(name), shape.isMany ? many : &shape.target->type, range);
    property.kind = PropertyKind::End;
    property.association = &association;
    property.manyType = many;
    return property;
}

bool leadsToMany(const Association& association, const AssociationEnd& end) {
    return end.multiplicity.upper() > 1 || association.ends.size() > 2 || !end.qualifiers.empty();
}

bool isQualified(const Association& association) {
    return std::ranges::any_of(association.ends, [](const AssociationEnd& end) { return !end.qualifiers.empty(); });
}

Property& addRouteBetween(Model& model, const Association& association, const AssociationEnd& from,
                          AssociationEnd& to) {
    const bool mayRepeat = !to.isUnique || (association.followsUse && isQualified(association));
    Property& property = addRoute(model, association, *from.type, to.role, to.range,
                                  {to.type, leadsToMany(association, to), collectionKind(to.isOrdered, !mayRepeat)});
    property.origin = &from;
    property.end = &to;
    if (to.property == nullptr) {
        to.property = &property;
    }
    return property;
}

void pairUp(Property& one, Property& other) {
    one.opposite = &other;
    other.opposite = &one;
}

void attachLinkObjects(Model& model, const Association& association, AssociationEnd& end) {
    const Classifier& linkClass = *association.linkClass;
    const AssociationEnd& other = association.ends[&end == association.ends.data() ? 1 : 0];
    const std::string name = linkClass.kind == ClassifierKind::Link ? "" : source::withLowerInitial(linkClass.name);
    Property& toLinks =
        addRoute(model, association, *end.type, name, association.range,
                 {&linkClass, leadsToMany(association, other),
                  collectionKind(other.isOrdered, !association.followsUse || other.qualifiers.empty())});
    Property& fromLink = addRoute(model, association, linkClass, end.role, end.range, {end.type});
    toLinks.origin = fromLink.end = &end;
    pairUp(toLinks, fromLink);
    end.toLinks = &toLinks;
    end.fromLink = &fromLink;
    for (const Parameter& qualifier : end.qualifiers) {
        end.qualifierValues.push_back(&model.addProperty(linkClass, "", qualifier.type, qualifier.range));
    }
}

/// The association whose link objects an association class shares by inheriting from its class.
const Association* inheritedAssociation(const Association& association) {
    if (association.linkClass != nullptr) {
        for (const Classifier* ancestor : std::span(association.linkClass->ancestors).subspan(1)) {
            if (ancestor->association != nullptr && ancestor->association->ends.size() == association.ends.size()) {
                return ancestor->association;
            }
        }
    }
    return nullptr;
}

void addRoutes(Model& model, Association& association) {
    std::vector<AssociationEnd>& ends = association.ends;
    if (association.linkClass == nullptr && (ends.size() > 2 || isQualified(association))) {
        association.linkClass =
            &model.addClassifier(ClassifierKind::Link, association.displayName(), association.range);
        association.linkClass->association = &association;
    }
    if (association.linkClass == nullptr) {
        Property& forward = addRouteBetween(model, association, ends[0], ends[1]);
        pairUp(forward, addRouteBetween(model, association, ends[1], ends[0]));
        return;
    }
    for (AssociationEnd& end : ends) {
        attachLinkObjects(model, association, end);
    }
    for (AssociationEnd& to : ends) {
        for (const AssociationEnd& from : ends) {
            if (&from != &to) {
                Property& across = addRouteBetween(model, association, from, to);
                across.kind = PropertyKind::Across;
                across.toLinks = from.toLinks;
                across.fromLink = to.fromLink;
            }
        }
    }
}

const AssociationEnd& oppositeOf(const AssociationEnd& end) {
    return *end.property->origin;
}

void contribute(Model& model, const Property* part, const Property* whole) {
    if (part != nullptr && whole != nullptr && part != whole && std::ranges::count(whole->contributors, part) == 0) {
        model.edit(*whole).contributors.push_back(part);
    }
}

/// Walks up from `end` through all that it subsets or redefines. Its links belong to each union on the way, and to
/// each end that it reaches by redefinition alone; so do the same links seen from the other side.
void contributeUpwards(Model& model, const AssociationEnd& end) {
    std::vector<std::pair<const AssociationEnd*, bool>> reached = {{&end, true}};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        const auto [current, byRedefinition] = reached[i];
        const bool isBinary = current->property->association->ends.size() == 2;
        if (current->isUnion || byRedefinition) {
            contribute(model, end.property, current->property);
        }
        if (isBinary && (byRedefinition || current->isUnion)) {
            contribute(model, oppositeOf(end).property, oppositeOf(*current).property);
        }
        const auto reach = [&reached](const AssociationEnd* next, bool redefined) {
            if (std::ranges::count(reached, std::pair(next, redefined)) == 0) {
                reached.emplace_back(next, redefined);
            }
        };
        for (const AssociationEnd* next : current->redefines) {
            reach(next, byRedefinition);
        }
        for (const AssociationEnd* next : current->subsets) {
            reach(next, false);
        }
    }
}

/// Among the ends that redefine `general`, one between subclasses of another's classes counts for that other too.
void implyRedefinitions(Model& model, const Property& general) {
    for (const Property* wider : general.contributors) {
        for (const Property* narrower : general.contributors) {
            const bool isNarrower = narrower != wider && narrower->owner->isKindOf(*wider->owner) &&
                                    conforms(narrower->manyType->element, wider->manyType->element);
            if (isNarrower && std::ranges::count(wider->impliedContributors, narrower) == 0) {
                model.edit(*wider).impliedContributors.push_back(narrower);
            }
        }
    }
}

void inheritLinks(Model& model, Association& association, const Association& general) {
    for (std::size_t i = 0; i < general.ends.size(); ++i) {
        association.ends[i].redefines.push_back(&general.ends[i]);
        for (const Association* above = &general; above != nullptr; above = inheritedAssociation(*above)) {
            contribute(model, association.ends[i].toLinks, above->ends[i].toLinks);
            contribute(model, association.ends[i].fromLink, above->ends[i].fromLink);
        }
    }
}

} // namespace

void addNavigation(Model& model) {
    for (const Association& declared : model.associations()) {
        Association& association = model.edit(declared);
        for (AssociationEnd& end : association.ends) {
            end.hasImplicitRole = end.role.empty();
            end.role = end.roleOrDefault();
        }
        if (association.linkClass != nullptr) {
            association.linkClass->association = &association;
        }
        addRoutes(model, association);
    }
    for (const Association& association : model.associations()) {
        if (const Association* general = inheritedAssociation(association)) {
            inheritLinks(model, model.edit(association), *general);
        }
    }
    for (const Association& association : model.associations()) {
        for (const AssociationEnd& end : association.ends) {
            contributeUpwards(model, end);
            if (end.derivation) {
                model.addDerivation(*end.property->owner, *end.property, *end.derivation);
            }
        }
    }
    for (const Property& property : model.properties()) {
        if (property.association != nullptr && property.association->followsUse && !property.association->isDerived()) {
            implyRedefinitions(model, property);
        }
    }
    for (const Property& property : model.properties()) {
        model.edit(property).isOneCell = property.kind == PropertyKind::End && property.contributors.empty() &&
                                         property.impliedContributors.empty() && !property.association->isDerived();
    }
}

} // namespace towtank::model
