#pragma once

#include "core/language/typing/Actions.h"

namespace towtank::language {

/// Types JAL's expressions. Each group of private functions has a file:
/// JalOperators, JalMembers, JalActions and JalAssignments.
class JalTyper {
public:
    using Type = model::Type;
    using Range = source::Range;

    /// In a test, calls are events and new objects are named after their variables.
    JalTyper(Typer& typer, bool isTest) : t_(typer), actions_(typer, false), isTest_(isTest) {}

    [[nodiscard]] const Node* value(const Syntax& syntax) { return t_.valueOf(valueOrAction(syntax), syntax); }
    [[nodiscard]] const Node* value(const Syntax& syntax, const Type* wanted);
    /// Of an `if` or a loop.
    [[nodiscard]] const Node* condition(const Syntax& syntax);
    /// Of a `switch`.
    [[nodiscard]] const Node* selector(const Syntax& syntax);
    /// An expression that stands as a statement.
    [[nodiscard]] const Node* effect(const Syntax& syntax);
    /// What a variable starts with; `declared` is null for `var`.
    [[nodiscard]] const Node* initialValue(const Syntax& declaration, const Type* declared);
    [[nodiscard]] const Type* type(const Syntax& syntax) { return t_.typeNames(model::Language::Jal).resolve(syntax); }
    [[nodiscard]] const Node* converted(const Node* value, const Type* wanted);
    [[nodiscard]] const Node* equality(bytecode::Op op, const Node* left, const Node* right, const Syntax& syntax);

private:
    /// A variable or a property, as something to assign to.
    struct Place {
        std::optional<Scope::Id> variable;
        const model::Property* property = nullptr;
        const Node* owner = nullptr;
        /// Where the owner is written, unless it is `this`.
        const Syntax* ownerSyntax = nullptr;
        const Type* type = types::error;
        Range range;
    };

    const Node* valueOrAction(const Syntax& syntax);
    const Node* character(const Syntax& syntax);
    const Node* array(const Syntax& syntax, const Type* wanted);
    const Node* unary(const Syntax& syntax);
    const Node* binary(const Syntax& syntax);
    const Node* operate(std::string_view symbol, const Node* left, const Node* right, const Syntax& syntax);
    const Node* conditional(const Syntax& syntax);
    const Node* cast(const Node* operand, const Type* target, Range range);
    const Node* truth(const Node* value);
    const Node* text(const Node* value);

    const Node* member(const Syntax& syntax);
    const Node* name(const Syntax& syntax);
    const Node* javaStatic(const Syntax& syntax);
    const Node* modelMember(const Node* target, const model::Classifier& owner, const Syntax& syntax);
    const Node* memberOfValue(const Node* target, const Syntax& syntax);
    const Node* method(const Node* target, const Syntax& syntax);
    const Node* call(const Node* target, std::span<const model::Operation* const> candidates, const Syntax& syntax);
    const Node* get(const Node* target, const model::Property& property, Range range);
    const Node* target(const Syntax& syntax);
    std::vector<const Node*> arguments(const Syntax& syntax, std::size_t part = Arguments);
    const model::Classifier* classNamedBy(const Syntax& syntax);
    /// Null, after a report, if there is none. After `_get_` and `_set_`, case does not matter.
    const model::Property* propertyNamedBy(const model::Classifier& owner, const Syntax& syntax);

    const Node* primitiveAction(const Syntax& syntax);
    const Node* changeLink(const Syntax& syntax, std::string_view association, bool isCreation);
    const Node* construct(const Syntax& syntax);
    const Node* nameWish(Range range);

    Place place(const Syntax& syntax);
    const Node* load(const Place& from);
    const Node* store(const Place& into, const Node* value, Range range);
    const Node* assignment(const Syntax& syntax, bool isUsed);
    const Node* setter(const Syntax& syntax);
    const Node* collectionChange(const Syntax& syntax);

    Typer& t_;
    Actions actions_;
    bool isTest_;
    /// The failure that reading an unassigned variable is, here.
    bytecode::FailureKind ifUnassigned_ = bytecode::FailureKind::Runtime;
    std::string_view nameWish_;
};

/// Whether Java would pass `value` for a parameter of that type.
[[nodiscard]] bool isPassable(const Node* value, const model::Type* wanted);

} // namespace towtank::language
