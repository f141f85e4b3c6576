#pragma once

#include "core/formats/Reading.h"
#include "core/formats/xmi/document/Document.h"

namespace towtank::formats::xmi {

/// What elements have become in the model.
template <typename Made>
class Counterparts {
public:
    void add(const Element& element, Made& made) {
        element.isRead = true;
        made_[&element] = &made;
    }
    /// Null if it has none, or is null itself.
    [[nodiscard]] Made* of(const Element* element) const {
        const auto found = made_.find(element);
        return found == made_.end() ? nullptr : found->second;
    }

private:
    absl::flat_hash_map<const Element*, Made*> made_;
};

/// What the readers of a project's XMI files share. They know UML 2 alone: the dialects have seen to the rest.
struct Import {
    Reading& reading;
    /// What all the files define, parents first.
    std::vector<Element*> elements;

    Counterparts<model::Classifier> classifiers;
    Counterparts<model::Property> attributes;
    Counterparts<model::Operation> operations;
    Counterparts<model::Association> associations;
    Counterparts<model::AssociationEnd> ends;
    /// For each end of an association that was not read, the class whose attribute it is instead, or null.
    absl::flat_hash_map<const Element*, const model::Classifier*> attributeOwners;
    absl::flat_hash_map<const Element*, const model::Type*> types;
    /// The types of absent libraries, of which only the names are known.
    std::map<std::string, const model::Type*, std::less<>> libraryTypes;

    /// The hidden operations that stand for called activities, by the caller's class and whether it is static.
    std::map<std::tuple<const Element*, const model::Classifier*, bool>, const model::Operation*> calledActivities;

    [[nodiscard]] std::vector<Element*> allOf(Words kinds) const {
        std::vector<Element*> found;
        std::ranges::copy_if(elements, std::back_inserter(found),
                             [kinds](const Element* element) { return element->isAny(kinds); });
        return found;
    }
    /// The class that it is or lies in, or null.
    [[nodiscard]] model::Classifier* classAround(const Element* element) const {
        while (element != nullptr && classifiers.of(element) == nullptr) {
            element = element->parent;
        }
        return classifiers.of(element);
    }
    /// Reports a reference that the model cannot do without.
    void reportUnresolved(const Element& owner, std::string_view feature, const Link& link);
};

} // namespace towtank::formats::xmi
