#pragma once

#include "core/bytecode/FailureKind.h"
#include "core/language/Arena.h"
#include "core/language/Tree.h"
#include "core/model/Model.h"

namespace towtank::language {

using Nodes = std::span<const Node* const>;

/// Gives a variable another value until the end of the block.
template <typename T>
class Override {
public:
    Override(T& variable, T value) : variable_(variable), before_(std::exchange(variable, std::move(value))) {}
    Override(const Override&) = delete;
    Override& operator=(const Override&) = delete;
    ~Override() { variable_ = std::move(before_); }

private:
    T& variable_;
    T before_;
};

namespace types {
inline const model::Type* const error = model::basicType(model::TypeKind::Error);
inline const model::Type* const invalid = model::basicType(model::TypeKind::Invalid);
inline const model::Type* const null = model::basicType(model::TypeKind::Void);
inline const model::Type* const any = model::basicType(model::TypeKind::Any);
inline const model::Type* const boolean = model::basicType(model::TypeKind::Boolean);
inline const model::Type* const integer = model::basicType(model::TypeKind::Integer);
inline const model::Type* const real = model::basicType(model::TypeKind::Real);
inline const model::Type* const string = model::basicType(model::TypeKind::String);
inline const model::Type* const character = model::basicType(model::TypeKind::Char);
} // namespace types

/// Makes the nodes of typed trees. It checks nothing.
class Builder {
public:
    using Range = source::Range;
    using Type = model::Type;
    using Operands = std::initializer_list<const Node*>;

    explicit Builder(Arena& arena) : arena_(arena) {}

    /// What the nodes made from now on do when their result is undefined.
    bytecode::OnUndefined onUndefined = bytecode::OnUndefined::Invalid;

    [[nodiscard]] Arena& arena() { return arena_; }
    Node* make(Kind kind, const Type* type, Range range, Nodes operands, std::uint32_t number = 0);
    Node* make(Kind kind, const Type* type, Range range, Operands operands = {}, std::uint32_t number = 0) {
        return make(kind, type, range, Nodes(operands.begin(), operands.size()), number);
    }
    Node* copy(const Node& node) { return arena_.make(node); }
    Node* withOperands(const Node& node, Nodes operands);

    Node* constant(bytecode::Op op, const Type* type, Range range, std::uint64_t bits = 0);
    Node* boolean(bool value, Range range) {
        return constant(bytecode::Op::LoadBoolean, types::boolean, range, value ? 1 : 0);
    }
    Node* integer(std::int64_t value, Range range);
    Node* real(double value, Range range);
    Node* string(std::string_view text, Range range);
    Node* null(Range range) { return constant(bytecode::Op::LoadNull, types::null, range); }
    Node* unset(Range range) { return constant(bytecode::Op::LoadUnset, types::null, range); }
    Node* literal(const model::Classifier& enumeration, std::size_t index, Range range);

    Node* local(std::uint32_t variable, const Type* type, Range range) {
        return make(Kind::Local, type, range, {}, variable);
    }
    Node* unary(bytecode::Op op, const Type* type, Range range, const Node* operand, std::uint32_t number = 0);
    Node* binary(bytecode::Op op, const Type* type, Range range, const Node* left, const Node* right);
    Node* apply(bytecode::Op op, const Type* type, Range range, Nodes operands, std::uint32_t number = 0);
    Node* builtin(bytecode::Builtin name, const Type* type, Range range, Nodes operands);
    Node* builtin(bytecode::Builtin name, const Type* type, Range range, Operands operands) {
        return builtin(name, type, range, Nodes(operands.begin(), operands.size()));
    }
    Node* negation(const Node* operand, Range range) {
        return unary(bytecode::Op::Not, types::boolean, range, operand);
    }
    Node* typeTest(bytecode::Op op, const Node* operand, const Type* tested, Range range);
    Node* require(const Node* value, bytecode::Requirement requirement, bytecode::FailureKind otherwise);
    Node* assign(std::uint32_t variable, const Node* value, Range range) {
        return make(Kind::Assign, value->type, range, {value}, variable);
    }
    /// `body`, with the variable holding `value`.
    Node* let(std::uint32_t variable, const Node* value, const Node* body, Range range);
    Node* block(Range range, Nodes statements, std::uint32_t label = 0) {
        return make(Kind::Block, nullptr, range, statements, label);
    }
    Node* block(Range range, Operands statements, std::uint32_t label = 0) {
        return make(Kind::Block, nullptr, range, statements, label);
    }
    Node* statement(Range range, const Node* action) { return make(Kind::Statement, nullptr, range, {action}); }

private:
    Arena& arena_;
};

} // namespace towtank::language
