#pragma once

#include "core/language/syntax/Lexer.h"

namespace towtank::language::assist {

/// The tokens of a sequence diagram, for showing it. `@startuml` is a name, and a whole arrow is one symbol.
[[nodiscard]] std::vector<Token> tokenizePlantUml(std::string_view text, Comments comments);

} // namespace towtank::language::assist
