#include "core/model/Classifier.h"

#include "core/model/Operation.h"
#include "core/model/Property.h"
#include "core/source/Spelling.h"

#include <algorithm>

namespace towtank::model {

bool Classifier::isKindOf(const Classifier& other) const {
    return this == &other || std::ranges::find(ancestors, &other) != ancestors.end();
}

std::string Classifier::qualifiedName() const {
    return package.empty() ? name : source::join(package, "::") + "::" + name;
}

const Property* Classifier::findProperty(std::string_view wanted) const {
    for (const Classifier* ancestor : ancestors) {
        for (const Property* property : ancestor->properties) {
            if (property->name == wanted) {
                return property;
            }
        }
    }
    return nullptr;
}

std::vector<const Operation*> Classifier::findOperations(std::string_view wanted) const {
    std::vector<const Operation*> found;
    for (const Classifier* ancestor : ancestors) {
        for (const Operation* operation : ancestor->operations) {
            const auto overrides = [operation](const Operation* nearer) { return nearer->hasParametersOf(*operation); };
            if (operation->name == wanted && operation->derives == nullptr && std::ranges::none_of(found, overrides)) {
                found.push_back(operation);
            }
        }
    }
    return found;
}

std::vector<const Property*> Classifier::allProperties() const {
    std::vector<const Property*> all;
    forEachProperty([&all](const Property& property) { all.push_back(&property); });
    return all;
}

const Operation& Classifier::dispatch(const Operation& operation) const {
    const Operation* nearest = &operation;
    for (const Classifier* ancestor : ancestors) {
        if (ancestor == operation.owner) {
            break;
        }
        const auto found = std::ranges::find(operation.overriders, ancestor, &Operation::owner);
        if (found != operation.overriders.end()) {
            nearest = *found;
            break;
        }
    }
    return *nearest;
}

std::uint32_t Classifier::slotOf(const Property& property) const {
    if (property.slot != Property::slotVaries) {
        return property.slot;
    }
    return static_cast<std::uint32_t>(std::ranges::find(layout, &property) - layout.begin());
}

} // namespace towtank::model
