#include "core/formats/xmi/readers/Readers.h"
#include "core/formats/xmi/readers/Texts.h"
#include "core/formats/xmi/readers/Types.h"

namespace towtank::formats::xmi {
namespace {

using model::Aggregation;
using model::AssociationEnd;
using model::Classifier;

std::vector<Element*> endsOf(const Element& association) {
    std::vector<Element*> ends = association.all("memberEnd");
    for (Element* owned : association.childrenAs("ownedEnd")) {
        ends.insert(ends.end(), owned->address.empty() && std::ranges::count(ends, owned) == 0 ? 1 : 0, owned);
    }
    return ends;
}

/// Null unless its values are objects.
Classifier* classAt(const Import& import, const Element& end) {
    const std::vector<Link> types = end.links("type");
    Classifier* type = types.empty() ? nullptr : import.classifiers.of(types[0].target);
    return type != nullptr && type->hasIdentity() ? type : nullptr;
}

void readEnd(Import& import, const Element& element, AssociationEnd& end) {
    import.ends.add(element, end);
    const std::string_view aggregation = element.value("aggregation");
    end = {.role = std::string(element.name),
           .range = element.range(),
           .type = classAt(import, element),
           .multiplicity = multiplicityOf(import, element),
           .aggregation = aggregation == "composite" ? Aggregation::Composite
                          : aggregation == "shared"  ? Aggregation::Shared
                                                     : Aggregation::None,
           .isOrdered = element.flag("isOrdered"),
           .isUnique = element.flag("isUnique", true),
           .isNavigable = element.flag("isNavigable", element.feature != "ownedEnd"),
           .isUnion = element.flag("isDerivedUnion")};
    for (const Element* qualifier : element.childrenAs("qualifier")) {
        end.qualifiers.push_back(readParameter(import, *qualifier));
    }
}

/// An association that leads to values is an attribute of the class at its other end.
void readAsAttributes(Import& import, const Element& element, std::span<Element* const> ends) {
    element.ignore(ends.size() < 2 ? "it has fewer than two ends" : "not all of its ends are classes");
    for (const Element* end : ends) {
        const Classifier* owner = end->feature == "ownedEnd" ? nullptr : import.classifiers.of(end->parent);
        if (owner == nullptr && ends.size() == 2 && !end->name.empty() && classAt(import, *end) == nullptr) {
            const std::vector<Link> types = end->links("type");
            const bool leadsToValues = !types.empty() && (types[0].target == nullptr || types[0].target->isRead);
            owner = leadsToValues ? classAt(import, *ends[end == ends[0] ? 1 : 0]) : nullptr;
        }
        if (owner == nullptr) {
            std::ignore = end->one("type");
        }
        import.attributeOwners[end] = owner;
        element.isRead = element.isRead || owner != nullptr;
    }
}

void readAssociation(Import& import, const Element& element) {
    const std::vector<Element*> ends = endsOf(element);
    const auto isUsable = [&import](const Element* end) { return classAt(import, *end) && !import.ends.of(end); };
    if (ends.size() < 2 || !std::ranges::all_of(ends, isUsable)) {
        readAsAttributes(import, element, ends);
        element.isRead = element.isRead || import.classifiers.of(&element) != nullptr;
        return;
    }
    model::Association& association = import.reading.model.addAssociation(std::string(element.name), element.range());
    import.associations.add(element, association);
    association.linkClass = import.classifiers.of(&element);
    association.followsUse = element.flag("followsUse");
    association.ends.resize(ends.size());
    for (std::size_t i = 0; i < ends.size(); ++i) {
        readEnd(import, *ends[i], association.ends[i]);
    }
    for (const Element* navigable : element.all("navigableOwnedEnd")) {
        if (AssociationEnd* end = import.ends.of(navigable)) {
            end->isNavigable = true;
        }
    }
}

/// Only links make parts die with their whole.
void readPart(Import& import, const Element& part, Classifier& whole) {
    model::Association& association = import.reading.model.addAssociation({}, part.range());
    association.ends.resize(2);
    association.ends[0] = {.range = part.range(),
                           .type = &whole,
                           .multiplicity = model::Multiplicity::between(0, 1),
                           .isNavigable = false};
    readEnd(import, part, association.ends[1]);
}

std::vector<const AssociationEnd*> endsNamedBy(const Import& import, const Element& end, std::string_view feature) {
    std::vector<const AssociationEnd*> found;
    for (const Element* target : end.all(feature)) {
        const AssociationEnd* other = import.ends.of(target);
        found.insert(found.end(), other != nullptr && target != &end ? 1 : 0, other);
    }
    return found;
}

} // namespace

void readAssociations(Import& import) {
    for (const Element* element : import.allOf({"Association", "AssociationClass"})) {
        readAssociation(import, *element);
    }
    for (const Element* element : import.allOf({"Property", "Port"})) {
        Classifier* whole = import.classifiers.of(element->parent);
        if (whole != nullptr && whole->hasIdentity() && element->value("aggregation") == "composite" &&
            !element->isRead && !element->flag("isStatic") && element->feature != "ownedEnd" &&
            classAt(import, *element) != nullptr) {
            readPart(import, *element, *whole);
        }
    }
}

void relateEnds(Import& import) {
    for (const Element* element : import.allOf({"Property", "Port"})) {
        if (AssociationEnd* end = import.ends.of(element)) {
            end->subsets = endsNamedBy(import, *element, "subsettedProperty");
            end->redefines = endsNamedBy(import, *element, "redefinedProperty");
            const Element* rule = element->flag("isDerived") ? element->child("defaultValue") : nullptr;
            if (const std::optional<Text> text = rule ? readText(import, *rule, Purpose::Expression) : std::nullopt;
                text && rule->is("OpaqueExpression") && text->code.language != model::Language::Other) {
                rule->isRead = true;
                end->derivation = text->code;
            }
        }
    }
}

} // namespace towtank::formats::xmi
