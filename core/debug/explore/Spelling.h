#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace towtank::model {
struct Classifier;
class Model;
struct Property;
struct Type;
} // namespace towtank::model

namespace towtank::debug {

// Diagrams may name things in ways that OCL and JAL can only quote.

/// With an underscore for each character that a name cannot have.
[[nodiscard]] std::string plainName(std::string_view name);
[[nodiscard]] std::string oclName(std::string_view name);
[[nodiscard]] std::string jalName(std::string_view name);
/// As a string literal between these quotes.
[[nodiscard]] std::string quoted(std::string_view text, char quote);
/// Empty for a type that JAL cannot name.
[[nodiscard]] std::string jalType(const model::Model& model, const model::Type& type);
[[nodiscard]] std::string jalCreation(const model::Model& model, const model::Classifier& classifier);
[[nodiscard]] std::string oclType(const model::Model& model, const model::Classifier& classifier);
/// The stored properties that a name alone stands for, in the model's order. Two ends may have the same role.
[[nodiscard]] std::vector<const model::Property*> nameablePropertiesOf(const model::Classifier& classifier);

} // namespace towtank::debug
