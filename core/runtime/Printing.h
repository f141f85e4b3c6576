#pragma once

#include "core/runtime/Value.h"

#include <string>

namespace towtank::runtime {

class Store;

/// As an OCL literal, with objects by name and unordered collections sorted. Elements past `mostElements` in any one
/// collection are counted instead of shown.
[[nodiscard]] std::string toLiteral(const Value& value, const Store& store, std::size_t mostElements = SIZE_MAX);
/// Short enough for a message or a diagram.
[[nodiscard]] std::string toBriefLiteral(const Value& value, const Store& store);
/// As Java prints a double.
[[nodiscard]] std::string formatReal(double value);
[[nodiscard]] std::string_view describe(Reason reason);

} // namespace towtank::runtime
