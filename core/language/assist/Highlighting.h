#pragma once

#include "core/language/assist/Notation.h"

#include <cstdint>
#include <vector>

namespace towtank::language::assist {

enum class Style : std::uint8_t { Plain, Keyword, Type, Action, Number, String, Comment, Mistake };

/// A line folds away the lines after it that have a higher level.
struct FoldLine {
    int level = 0;
    bool isHeader = false;
};

struct Highlighting {
    /// One for each byte.
    std::vector<Style> styles;
    std::vector<FoldLine> lines;
};

[[nodiscard]] Highlighting highlight(std::string_view text, Notation notation);

} // namespace towtank::language::assist
