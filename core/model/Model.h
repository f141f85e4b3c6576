#pragma once

#include "core/model/Association.h"
#include "core/model/Classifier.h"
#include "core/model/Constraint.h"
#include "core/source/Diagnostics.h"

#include <deque>
#include <map>
#include <span>
#include <unordered_map>

namespace towtank::model {

struct Behaviours;

/// The class model of a project. Elements keep their addresses, and an element's `id` is its index.
///
/// It is built in three steps: readers add classifiers, attributes, operations and associations;
/// `completeStructure` makes navigation and inheritance available; rules and bodies are attached, and
/// `completeBehaviour` settles overriding and the layout of objects. After that nothing changes.
class Model {
public:
    Model();
    ~Model();
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    /// Of the first model read.
    std::string name;

    Classifier& addClassifier(ClassifierKind kind, std::string classifierName, source::Range range);
    Property& addProperty(const Classifier& owner, std::string propertyName, const Type* type, source::Range range);
    Operation& addOperation(const Classifier& owner, std::string operationName, source::Range range);
    Association& addAssociation(std::string associationName, source::Range range);
    /// `constraint.id` is filled in, and so is its name if it has none.
    const Constraint& addConstraint(Constraint constraint);
    /// Makes `code` derive `property` for the objects of `context`. False if a rule already does.
    bool addDerivation(const Classifier& context, const Property& property, Code code);

    void completeStructure(source::Diagnostics& diagnostics);
    void completeBehaviour(source::Diagnostics& diagnostics);

    [[nodiscard]] Classifier& edit(const Classifier& element) { return classifiers_[element.id]; }
    [[nodiscard]] Property& edit(const Property& element) { return properties_[element.id]; }
    [[nodiscard]] Operation& edit(const Operation& element) { return operations_[element.id]; }
    [[nodiscard]] Association& edit(const Association& element) { return associations_[element.id]; }

    [[nodiscard]] const std::deque<Classifier>& classifiers() const { return classifiers_; }
    [[nodiscard]] const std::deque<Property>& properties() const { return properties_; }
    [[nodiscard]] const std::deque<Operation>& operations() const { return operations_; }
    [[nodiscard]] const std::deque<Association>& associations() const { return associations_; }
    [[nodiscard]] const std::deque<Constraint>& constraints() const { return constraints_; }
    [[nodiscard]] const Behaviours& behaviours() const { return *behaviours_; }
    [[nodiscard]] Behaviours& behaviours() { return *behaviours_; }
    [[nodiscard]] const TypeTable& types() const { return types_; }
    /// The static attributes that hold a value, by slot.
    [[nodiscard]] const std::vector<const Property*>& statics() const { return statics_; }

    /// All with this simple name; packages may each have one.
    [[nodiscard]] std::span<const Classifier* const> classifiersNamed(std::string_view wanted) const;
    [[nodiscard]] std::span<const Association* const> associationsNamed(std::string_view wanted) const;

private:
    void layOutObjects();

    TypeTable types_;
    std::deque<Classifier> classifiers_;
    std::deque<Property> properties_;
    std::deque<Operation> operations_;
    std::deque<Association> associations_;
    std::deque<Constraint> constraints_;
    std::unique_ptr<Behaviours> behaviours_;
    std::vector<const Property*> statics_;
    std::unordered_map<std::string_view, std::vector<const Classifier*>> classifiersByName_;
    std::unordered_map<std::string_view, std::vector<const Association*>> associationsByName_;
    /// By kind and by the name of the model that they are in.
    std::map<std::pair<ConstraintKind, std::string>, int> unnamedConstraints_;
};

} // namespace towtank::model
