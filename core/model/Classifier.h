#pragma once

#include "core/model/Code.h"
#include "core/model/Type.h"

#include <cstdint>
#include <string_view>

namespace towtank::model {

struct Association;
struct Operation;
struct Property;

/// `Link` is the hidden class of a qualified or n-ary association's links.
enum class ClassifierKind { Class, Interface, Signal, Link, DataType, Enumeration };

/// An `init` rule or a default value.
struct InitialValue {
    const Property* property = nullptr;
    Code code;
};

struct Classifier {
    std::uint32_t id = 0;
    ClassifierKind kind = ClassifierKind::Class;
    std::string name;
    /// The enclosing packages, outermost first.
    std::vector<std::string> package;
    source::Range range;
    bool isAbstract = false;
    /// Read because another file refers to it, so its name may be one that the project has too.
    bool isImported = false;
    /// A reader could not make out all of it, so a member that is not found may be no mistake of the user's.
    bool isDamaged = false;
    std::vector<const Classifier*> generals;
    std::vector<const Property*> properties;
    std::vector<const Operation*> operations;
    std::vector<std::string> literals;
    std::vector<InitialValue> initialValues;
    /// The association whose links are its objects.
    const Association* association = nullptr;
    Type type;

    /// Itself first, and each class before its generals. Set by Model::completeStructure.
    std::vector<const Classifier*> ancestors;
    /// The stored properties, own and inherited, by slot. Set by Model::completeBehaviour.
    std::vector<const Property*> layout;

    [[nodiscard]] bool hasIdentity() const { return kind < ClassifierKind::DataType; }
    [[nodiscard]] bool isKindOf(const Classifier& other) const;
    [[nodiscard]] std::string qualifiedName() const;
    /// Own or inherited, the most specific.
    [[nodiscard]] const Property* findProperty(std::string_view wanted) const;
    /// Own and inherited, without those that are overridden.
    [[nodiscard]] std::vector<const Operation*> findOperations(std::string_view wanted) const;
    /// Own and inherited, most specific first.
    [[nodiscard]] std::vector<const Property*> allProperties() const;
    template <typename Visit>
    void forEachProperty(Visit visit) const {
        for (const Classifier* ancestor : ancestors) {
            for (const Property* property : ancestor->properties) {
                visit(*property);
            }
        }
    }
    /// The one that runs when `operation` is called on an object of this class.
    [[nodiscard]] const Operation& dispatch(const Operation& operation) const;
    [[nodiscard]] std::uint32_t slotOf(const Property& property) const;
};

} // namespace towtank::model
