#pragma once

#include "core/language/Compilation.h"

namespace towtank::formats {

/// In JAL's quotes, if it needs them.
[[nodiscard]] std::string jalName(std::string_view name);
/// `void` for null.
[[nodiscard]] std::string jalType(const model::Type* type);

/// An operation's JAL body, wherever it was written, as it stands in a `.jal` file.
[[nodiscard]] std::string writeJalBody(const source::SourceSet& sources, const model::Operation& operation);

[[nodiscard]] std::string writeJalTests(const source::SourceSet& sources, std::span<const language::TestSource> tests);

} // namespace towtank::formats
