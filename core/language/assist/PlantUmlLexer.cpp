#include "core/language/assist/PlantUmlLexer.h"

#include "core/source/Spelling.h"

#include <algorithm>

namespace towtank::language::assist {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool continuesWord(char c) {
    return c < 0 || c == '_' || isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// The kind and the length of the token that `rest` starts with.
std::pair<TokenKind, std::size_t> scan(std::string_view rest, bool startsLine) {
    const auto lineEnd = [rest] { return rest.find_first_of("\r\n"); };
    if (rest.starts_with("/'")) {
        const std::size_t close = rest.find("'/", 2);
        return close == std::string_view::npos ? std::pair(TokenKind::UnclosedComment, close)
                                               : std::pair(TokenKind::Comment, close + 2);
    }
    // Later in a line an apostrophe is part of the prose, or quotes a string of OCL.
    if (rest[0] == '\'' && startsLine) {
        return {TokenKind::Comment, lineEnd()};
    }
    if (rest[0] == '"') {
        const std::size_t close = rest.find('"', 1);
        return close < lineEnd() ? std::pair(TokenKind::DoubleQuoted, close + 1)
                                 : std::pair(TokenKind::UnclosedString, lineEnd());
    }
    if (continuesWord(rest[0]) || rest[0] == '@') {
        return {isDigit(rest[0]) ? TokenKind::Integer : TokenKind::Name,
                std::find_if_not(rest.begin() + 1, rest.end(), continuesWord) - rest.begin()};
    }
    return {TokenKind::Symbol, std::max<std::size_t>(1, rest.find_first_not_of("<->"))};
}

} // namespace

std::vector<Token> tokenizePlantUml(std::string_view text, Comments comments) {
    std::vector<Token> tokens;
    bool startsLine = true;
    for (std::uint32_t at = 0; at < text.size();) {
        if (source::isSpace(text[at])) {
            startsLine = startsLine || text[at] == '\n' || text[at] == '\r';
            ++at;
            continue;
        }
        const auto [kind, length] = scan(text.substr(at), startsLine);
        const Token token = {.kind = kind, .begin = at, .text = text.substr(at, length)};
        if (kind != TokenKind::Comment || comments == Comments::Keep) {
            tokens.push_back(token);
        }
        at = token.end();
        startsLine = false;
    }
    tokens.push_back({.begin = static_cast<std::uint32_t>(text.size())});
    return tokens;
}

} // namespace towtank::language::assist
