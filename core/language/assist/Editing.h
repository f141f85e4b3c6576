#pragma once

#include "core/language/assist/Notation.h"

#include <string>

namespace towtank::language::assist {

/// Whether the line after this one is indented further.
[[nodiscard]] bool opensBlock(std::string_view line, Notation notation);
/// Whether this line is indented less than the one before.
[[nodiscard]] bool closesBlock(std::string_view line, Notation notation);

/// Whole lines, commented out; or back in, if all of them are comments. Blank lines stay as they are.
[[nodiscard]] std::string toggleComments(std::string_view lines, Notation notation);

} // namespace towtank::language::assist
