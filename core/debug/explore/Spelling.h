#pragma once

#include <string>
#include <string_view>

namespace towtank::model {
struct Type;
}

namespace towtank::debug {

// Diagrams may name things in ways that OCL and JAL can only quote.

/// With an underscore for each character that a name cannot have.
[[nodiscard]] std::string plainName(std::string_view name);
[[nodiscard]] std::string oclName(std::string_view name);
[[nodiscard]] std::string jalName(std::string_view name);
/// As a string literal between these quotes.
[[nodiscard]] std::string quoted(std::string_view text, char quote);
/// Empty for a type that JAL cannot name.
[[nodiscard]] std::string jalType(const model::Type& type);

} // namespace towtank::debug
