#pragma once

#include "core/language/Compilation.h"

namespace towtank::formats {

/// The model's JAL bodies, wherever they were written, as the text of a `.jal` file.
[[nodiscard]] std::string writeJalBodies(const source::SourceSet& sources, const model::Model& model);

[[nodiscard]] std::string writeJalTests(const source::SourceSet& sources, std::span<const language::TestSource> tests);

} // namespace towtank::formats
