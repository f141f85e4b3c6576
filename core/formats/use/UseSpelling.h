#pragma once

#include "core/model/Model.h"
#include "core/source/SourceSet.h"

#include <optional>

namespace towtank::formats {

/// The name as USE can read it: ASCII letters, digits and underscores, and no keyword.
[[nodiscard]] std::string useName(std::string_view name);

/// OCL or SOIL in USE's spelling and precedence. Nothing if it is in another language or does not parse.
[[nodiscard]] std::optional<std::string> useText(const source::SourceSet& sources, const model::Model& model,
                                                 const model::Code& code);

} // namespace towtank::formats
