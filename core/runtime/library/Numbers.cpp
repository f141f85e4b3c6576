#include "core/runtime/Operators.h"
#include "core/runtime/library/Library.h"

#include <array>
#include <cmath>

namespace towtank::runtime {
namespace {

using bytecode::Builtin;
using bytecode::Op;
using Args = const Arguments&;

Value calculate(Op op, const Value& left, const Value& right) {
    return applyOperator(op, left, right, bytecode::OnUndefined::Fail);
}

Value negate(const Value& number) {
    const bool isFiniteReal = number.is(Tag::Real) && std::isfinite(number.asReal());
    return isFiniteReal ? Value::real(-number.asReal()) : calculate(Op::Subtract, Value::integer(0), number);
}

Value toWhole(const Value& number, double rounded) {
    if (number.is(Tag::Integer)) {
        return number;
    }
    return rounded >= -0x1p63 && rounded < 0x1p63 ? Value::integer(static_cast<std::int64_t>(rounded))
                                                  : Value::invalid(Reason::Overflow);
}

/// Halves go up. Adding 0.5 first would round the largest real below a half up too.
Value round(Args x) {
    const double below = std::floor(x.real(0));
    return toWhole(x[0], x.real(0) - below >= 0.5 ? below + 1 : below);
}

/// The chosen operand, as a real if either is one.
Value choose(Args x, bool first) {
    const Value& chosen = x[first ? 0 : 1];
    return x[0].tag() == x[1].tag() || std::isinf(x.real(0)) || std::isinf(x.real(1)) ? chosen
                                                                                      : Value::real(chosen.asReal());
}

Value floorDivide(Op op, Args x) {
    Value remainder = calculate(Op::Remainder, x[0], x[1]);
    if (remainder.is(Tag::Invalid)) {
        return remainder;
    }
    const bool wasRoundedUp = remainder.asInteger() != 0 && (remainder.asInteger() < 0) != (x.integer(1) < 0);
    const Value correction = !wasRoundedUp ? Value::integer(0) : op == Op::Quotient ? Value::integer(-1) : x[1];
    return calculate(Op::Add, calculate(op, x[0], x[1]), correction);
}

/// Java takes the distance modulo 64.
unsigned distance(Args x) {
    return static_cast<unsigned>(x.integer(1) & 63);
}

Value shiftLeft(Args x) {
    const std::int64_t shifted = x.integer(0) << distance(x);
    return shifted >> distance(x) == x.integer(0) ? Value::integer(shifted) : Value::invalid(Reason::Overflow);
}

constexpr auto functions = std::to_array<LibraryFunction>({
    {Builtin::IsOne, "i", [](Args x) { return Value::boolean(x.integer(0) == 1); }},
    {Builtin::Negate, "n", [](Args x) { return negate(x[0]); }},
    {Builtin::Abs, "n", [](Args x) { return std::signbit(x.real(0)) ? negate(x[0]) : x[0]; }},
    {Builtin::Floor, "n", [](Args x) { return toWhole(x[0], std::floor(x.real(0))); }},
    {Builtin::Ceiling, "n", [](Args x) { return Value::real(std::ceil(x.real(0))); }},
    {Builtin::RealFloor, "n", [](Args x) { return Value::real(std::floor(x.real(0))); }},
    {Builtin::Truncate, "n", [](Args x) { return toWhole(x[0], std::trunc(x.real(0))); }},
    {Builtin::Round, "n", round},
    {Builtin::Max, "nn", [](Args x) { return choose(x, compare(x[0], x[1]) >= 0); }},
    {Builtin::Min, "nn", [](Args x) { return choose(x, compare(x[0], x[1]) <= 0); }},
    {Builtin::Power, "nn", [](Args x) { return checkedReal(std::pow(x.real(0), x.real(1))); }},
    {Builtin::SquareRoot, "n", [](Args x) { return checkedReal(std::sqrt(x.real(0))); }},
    {Builtin::ToReal, "a", [](Args x) { return x[0].is(Tag::Integer) ? Value::real(x.real(0)) : x[0]; }},
    {Builtin::FloorQuotient, "ii", [](Args x) { return floorDivide(Op::Quotient, x); }},
    {Builtin::FloorRemainder, "ii", [](Args x) { return floorDivide(Op::Remainder, x); }},
    {Builtin::Sign, "n", [](Args x) { return Value::integer(compare(x[0], Value::integer(0))); }},
    {Builtin::Exponential, "n", [](Args x) { return checkedReal(std::exp(x.real(0))); }},
    {Builtin::Logarithm, "n", [](Args x) { return checkedReal(std::log(x.real(0))); }},
    {Builtin::Logarithm10, "n", [](Args x) { return checkedReal(std::log10(x.real(0))); }},
    {Builtin::Sine, "n", [](Args x) { return checkedReal(std::sin(x.real(0))); }},
    {Builtin::Cosine, "n", [](Args x) { return checkedReal(std::cos(x.real(0))); }},
    {Builtin::Tangent, "n", [](Args x) { return checkedReal(std::tan(x.real(0))); }},
    {Builtin::BitAnd, "ii", [](Args x) { return Value::integer(x.integer(0) & x.integer(1)); }},
    {Builtin::BitOr, "ii", [](Args x) { return Value::integer(x.integer(0) | x.integer(1)); }},
    {Builtin::BitXor, "ii", [](Args x) { return Value::integer(x.integer(0) ^ x.integer(1)); }},
    {Builtin::BitNot, "i", [](Args x) { return Value::integer(~x.integer(0)); }},
    {Builtin::ShiftLeft, "ii", shiftLeft},
    {Builtin::ShiftRight, "ii", [](Args x) { return Value::integer(x.integer(0) >> distance(x)); }},
    {Builtin::ShiftRightUnsigned, "ii",
     [](Args x) {
         return Value::integer(static_cast<std::int64_t>(static_cast<std::uint64_t>(x.integer(0)) >> distance(x)));
     }},
});

} // namespace

std::span<const LibraryFunction> numberFunctions() {
    return functions;
}

} // namespace towtank::runtime
