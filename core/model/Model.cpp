#include "core/model/Model.h"

#include "core/model/Inheritance.h"
#include "core/model/Navigation.h"
#include "core/model/behaviour/Behaviours.h"

#include <algorithm>
#include <array>

namespace towtank::model {
namespace {

template <typename Element>
Element& append(std::deque<Element>& elements, std::string name, source::Range range) {
    Element& element = elements.emplace_back();
    element.id = static_cast<std::uint32_t>(elements.size() - 1);
    element.name = std::move(name);
    element.range = range;
    return element;
}

template <typename Element>
std::span<const Element* const> lookUp(const std::unordered_map<std::string_view, std::vector<const Element*>>& index,
                                       std::string_view name) {
    const auto found = index.find(name);
    return found == index.end() ? std::span<const Element* const>() : found->second;
}

bool isStored(const Property& property) {
    const bool alwaysDerived = property.derivation != nullptr && property.derivation->body;
    return property.kind != PropertyKind::Across && property.redefined == nullptr &&
           (!alwaysDerived || property.kind == PropertyKind::End);
}

} // namespace

Model::Model() : behaviours_(std::make_unique<Behaviours>()) {}
Model::~Model() = default;

Classifier& Model::addClassifier(ClassifierKind kind, std::string classifierName, source::Range range) {
    Classifier& classifier = append(classifiers_, std::move(classifierName), range);
    classifier.kind = kind;
    classifier.type = {.kind = TypeKind::Classifier, .classifier = &classifier};
    classifier.ancestors = {&classifier};
    if (kind != ClassifierKind::Link) {
        classifiersByName_[classifier.name].push_back(&classifier);
    }
    return classifier;
}

Property& Model::addProperty(const Classifier& owner, std::string propertyName, const Type* type, source::Range range) {
    Property& property = append(properties_, std::move(propertyName), range);
    property.owner = &owner;
    property.type = type;
    edit(owner).properties.push_back(&property);
    return property;
}

Operation& Model::addOperation(const Classifier& owner, std::string operationName, source::Range range) {
    Operation& operation = append(operations_, std::move(operationName), range);
    operation.owner = &owner;
    edit(owner).operations.push_back(&operation);
    return operation;
}

Association& Model::addAssociation(std::string associationName, source::Range range) {
    Association& association = append(associations_, std::move(associationName), range);
    associationsByName_[association.name].push_back(&association);
    return association;
}

const Constraint& Model::addConstraint(Constraint constraint) {
    static constexpr std::array prefixes = {"inv", "pre", "post"};
    const std::vector<std::string>& package = constraint.context->package;
    if (constraint.name.empty()) {
        constraint.name =
            prefixes.at(static_cast<std::size_t>(constraint.kind)) +
            std::to_string(++unnamedConstraints_[{constraint.kind, package.empty() ? "" : package.front()}]);
    }
    constraint.id = static_cast<std::uint32_t>(constraints_.size());
    const Constraint& added = constraints_.emplace_back(std::move(constraint));
    if (added.operation != nullptr) {
        edit(*added.operation).contracts.push_back(&added);
    }
    return added;
}

bool Model::addDerivation(const Classifier& context, const Property& property, Code code) {
    const auto queryIn = [&](const Classifier& owner) -> Operation& {
        const auto found = std::ranges::find(owner.operations, &property, &Operation::derives);
        if (found != owner.operations.end()) {
            return edit(**found);
        }
        Operation& query = addOperation(owner, property.name, property.range);
        query.result = property.type;
        query.isQuery = query.isDefinition = true;
        query.isStatic = property.isStatic;
        query.derives = &property;
        return query;
    };
    // Without a body, the owner's query reads the stored value, for the classes that have no rule.
    edit(property).derivation = &queryIn(*property.owner);
    Operation& query = queryIn(context);
    if (query.body) {
        return false;
    }
    query.body = std::move(code);
    return true;
}

void Model::completeStructure(source::Diagnostics& diagnostics) {
    orderAncestors(*this, diagnostics);
    addNavigation(*this);
}

void Model::completeBehaviour(source::Diagnostics& diagnostics) {
    findOverrides(*this, diagnostics);
    layOutObjects();
}

void Model::layOutObjects() {
    for (Property& property : properties_) {
        if (property.isStatic && isStored(property)) {
            property.slot = static_cast<std::uint32_t>(statics_.size());
            statics_.push_back(&property);
        }
    }
    // Generals come first, so with single inheritance a property has the same slot in every class.
    for (Classifier& classifier : classifiers_) {
        for (auto ancestor = classifier.ancestors.rbegin(); ancestor != classifier.ancestors.rend(); ++ancestor) {
            for (const Property* property : (*ancestor)->properties) {
                if (property->isStatic || !isStored(*property)) {
                    continue;
                }
                const auto slot = static_cast<std::uint32_t>(classifier.layout.size());
                const bool agrees = property->slot == Property::noSlot || property->slot == slot;
                edit(*property).slot = agrees ? slot : Property::slotVaries;
                classifier.layout.push_back(property);
            }
        }
    }
}

std::span<const Classifier* const> Model::classifiersNamed(std::string_view wanted) const {
    return lookUp(classifiersByName_, wanted);
}

std::span<const Association* const> Model::associationsNamed(std::string_view wanted) const {
    return lookUp(associationsByName_, wanted);
}

} // namespace towtank::model
