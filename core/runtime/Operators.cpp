#include "core/runtime/Operators.h"

#include "core/runtime/Items.h"

#include <algorithm>
#include <cmath>

namespace towtank::runtime {
namespace {

using bytecode::OnUndefined;
using bytecode::Op;

Value integerArithmetic(Op op, std::int64_t left, std::int64_t right) {
    std::int64_t result = 0;
    bool overflows = false;
    if (op == Op::Add) {
        overflows = __builtin_add_overflow(left, right, &result);
    } else if (op == Op::Subtract) {
        overflows = __builtin_sub_overflow(left, right, &result);
    } else if (op == Op::Multiply) {
        overflows = __builtin_mul_overflow(left, right, &result);
    } else if (right == -1) {
        // The processor traps on the smallest integer divided by -1.
        overflows = op == Op::Quotient && __builtin_sub_overflow(0, left, &result);
    } else {
        result = op == Op::Quotient ? left / right : left % right;
    }
    return overflows ? Value::invalid(Reason::Overflow) : Value::integer(result);
}

Value arithmetic(Op op, const Value& left, const Value& right) {
    if (!left.isNumber() || !right.isNumber()) {
        return Value::invalid(Reason::WrongType);
    }
    const double x = left.asReal();
    const double y = right.asReal();
    if (op >= Op::Divide && y == 0) {
        return Value::invalid(Reason::DivisionByZero);
    }
    if (op != Op::Divide && left.is(Tag::Integer) && right.is(Tag::Integer)) {
        return integerArithmetic(op, left.asInteger(), right.asInteger());
    }
    if (std::isinf(x) || std::isinf(y)) {
        return Value::invalid(Reason::BadNumber);
    }
    switch (op) {
    case Op::Add:
        return checkedReal(x + y);
    case Op::Subtract:
        return checkedReal(x - y);
    case Op::Multiply:
        return checkedReal(x * y);
    case Op::Remainder:
        return checkedReal(std::fmod(x, y));
    default:
        return checkedReal(x / y);
    }
}

/// OCL's reals are the mathematical ones, so 0.1 + 0.2 = 0.3 must hold. Actions compare exactly, as Java does.
bool differOnlyByRounding(const Value& left, const Value& right, OnUndefined mode) {
    if (!left.isNumber() || !right.isNumber() || (left.is(Tag::Integer) && right.is(Tag::Integer))) {
        return false;
    }
    const double distance = std::abs(left.asReal() - right.asReal());
    const double size = std::min(std::abs(left.asReal()), std::abs(right.asReal()));
    constexpr double toleranceInUse = 1e-8;
    return mode == OnUndefined::Null ? distance < toleranceInUse
                                     : mode == OnUndefined::Invalid && distance <= size * 1e-14;
}

bool isEqual(const Value& left, const Value& right, OnUndefined mode) {
    if (left.isNumber() && right.isNumber()) {
        return compare(left, right) == 0 || differOnlyByRounding(left, right, mode);
    }
    return (left.isUndefined() && right.isUndefined()) || equal(left, right);
}

Value ordering(Op op, const Value& left, const Value& right, OnUndefined mode) {
    const bool tie = mode == OnUndefined::Invalid && differOnlyByRounding(left, right, mode);
    const int order = tie ? 0 : compare(left, right);
    return Value::boolean(op == Op::Less          ? order < 0
                          : op == Op::LessOrEqual ? order <= 0
                          : op == Op::Greater     ? order > 0
                                                  : order >= 0);
}

Value logic(Op op, const Value& left, const Value& right) {
    if (op == Op::And && (left.isFalse() || right.isFalse())) {
        return Value::boolean(false);
    }
    if (op == Op::Or && (left.isTrue() || right.isTrue())) {
        return Value::boolean(true);
    }
    if (left.isUndefined() || right.isUndefined()) {
        return left.is(Tag::Invalid) ? left : right.is(Tag::Invalid) ? right : Value::null();
    }
    return Value::boolean(op == Op::Xor ? left.isTrue() != right.isTrue() : op == Op::And);
}

} // namespace

Value applyOperator(Op op, const Value& left, const Value& right, OnUndefined mode) {
    if (op >= Op::And) {
        return logic(op, left, right);
    }
    if (mode != OnUndefined::Null && (left.is(Tag::Invalid) || right.is(Tag::Invalid))) {
        return left.is(Tag::Invalid) ? left : right;
    }
    if (op == Op::Equal || op == Op::NotEqual) {
        return Value::boolean(isEqual(left, right, mode) == (op == Op::Equal));
    }
    if (left.isUndefined() || right.isUndefined()) {
        return Value::invalid(Reason::NullOperand);
    }
    return op >= Op::Less ? ordering(op, left, right, mode) : arithmetic(op, left, right);
}

Value checkedReal(double value) {
    return std::isfinite(value) ? Value::real(value)
                                : Value::invalid(std::isnan(value) ? Reason::BadNumber : Reason::Overflow);
}

const model::Type* typeOf(const Value& value, const bytecode::Program& program) {
    using model::basicType;
    using model::TypeKind;
    switch (value.tag()) {
    case Tag::Null:
        return basicType(TypeKind::Void);
    case Tag::Boolean:
        return basicType(TypeKind::Boolean);
    case Tag::Integer:
        return basicType(TypeKind::Integer);
    case Tag::Real:
        return basicType(std::isinf(value.asReal()) ? TypeKind::Integer : TypeKind::Real);
    case Tag::String:
        return basicType(TypeKind::String);
    case Tag::Literal:
    case Tag::Object:
        return &program.classifiers[value.classifier()]->type;
    case Tag::Record:
        return value.items().recordType();
    case Tag::Collection: {
        const model::TypeTable& types = program.model->types();
        const model::Type* element = basicType(TypeKind::Void);
        for (const Value& item : value.items().values()) {
            element = types.common(element, typeOf(item, program));
        }
        return types.collection(value.items().kind(), element);
    }
    default:
        return basicType(TypeKind::Invalid);
    }
}

} // namespace towtank::runtime
