#pragma once

#include "core/language/assist/Notation.h"
#include "core/language/syntax/Lexer.h"

namespace towtank::language::assist {

/// The tokens of any text, however broken. The last is `End`.
[[nodiscard]] std::vector<Token> tokensOf(std::string_view text, Notation notation, Comments comments);

/// Whether the token is one of `words`, each of which has a space on both sides.
[[nodiscard]] bool isAmong(const Token& token, std::string_view words);

[[nodiscard]] inline bool isName(const Token& token) {
    return token.kind == TokenKind::Name || token.kind == TokenKind::QuotedName;
}

} // namespace towtank::language::assist
