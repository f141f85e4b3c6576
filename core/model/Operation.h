#pragma once

#include "core/model/Code.h"
#include "core/model/Type.h"

#include <cstdint>
#include <optional>

namespace towtank::model {

struct Constraint;
struct Property;

struct Parameter {
    std::string name;
    const Type* type = nullptr;
    source::Range range;
    bool isOptional = false;
};

struct Operation {
    std::uint32_t id = 0;
    std::string name;
    source::Range range;
    const Classifier* owner = nullptr;
    std::vector<Parameter> parameters;
    /// Null if it returns nothing.
    const Type* result = nullptr;
    bool isQuery = false;
    bool isStatic = false;
    bool isAbstract = false;
    /// Added by an OCL `def` or to hold an overriding body, and so not part of the class diagram.
    bool isDefinition = false;
    /// Makes a value of its data type from the parameters, which are named after the attributes.
    bool isConstructor = false;
    /// Set on the hidden query that derives a property.
    const Property* derives = nullptr;
    std::optional<Code> body;
    /// Its own preconditions and postconditions.
    std::vector<const Constraint*> contracts;

    // Set by Model::completeBehaviour, over any number of generations, nearest first.
    std::vector<const Operation*> overridden;
    std::vector<const Operation*> overriders;

    /// `Class::name`
    [[nodiscard]] std::string qualifiedName() const;
    /// `name(a : Integer) : Boolean`
    [[nodiscard]] std::string signature() const;
    [[nodiscard]] bool hasParametersOf(const Operation& other) const;
    /// What a call must satisfy: every inherited postcondition, and the nearest declaration's preconditions.
    [[nodiscard]] std::vector<const Constraint*> effectiveContracts() const;
};

} // namespace towtank::model
