#pragma once

#include <string_view>

namespace towtank::language::assist {

/// What a file in an editor is written in.
enum class Notation { Plain, Jal, Ocl, Use, Soil, PlantUml, Xmi };

/// What starts a comment that runs to the end of the line; empty if nothing does.
[[nodiscard]] constexpr std::string_view lineCommentOf(Notation notation) {
    switch (notation) {
    case Notation::Jal:
        return "//";
    case Notation::Ocl:
    case Notation::Use:
    case Notation::Soil:
        return "--";
    case Notation::PlantUml:
        return "'";
    default:
        return {};
    }
}

/// Whether it is read with the lexer of OCL and JAL.
[[nodiscard]] constexpr bool isCode(Notation notation) {
    return notation >= Notation::Jal && notation <= Notation::Soil;
}

} // namespace towtank::language::assist
