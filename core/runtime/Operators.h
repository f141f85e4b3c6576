#pragma once

#include "core/bytecode/Program.h"
#include "core/runtime/Value.h"

namespace towtank::runtime {

/// The binary instructions from `Add` to `Implies`, for any operands. An undefined result is invalid or, from the
/// logical operators, perhaps null.
[[nodiscard]] Value applyOperator(bytecode::Op op, const Value& left, const Value& right, bytecode::OnUndefined mode);

/// Invalid unless it is finite.
[[nodiscard]] Value checkedReal(double value);

/// The most specific type that the value has.
[[nodiscard]] const model::Type* typeOf(const Value& value, const bytecode::Program& program);

} // namespace towtank::runtime
