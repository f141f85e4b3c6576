#include "core/language/syntax/Lexer.h"

#include "core/source/Spelling.h"

#include <algorithm>
#include <array>
#include <span>

namespace towtank::language {
namespace {

using namespace std::string_view_literals;

// Longest first.
constexpr std::array oclSymbols = {"->"sv, "::"sv, ":="sv, ".."sv, "<>"sv, "<="sv, ">="sv, "^^"sv};
constexpr std::array jalSymbols = {">>>="sv, ">>>"sv, "<<="sv, ">>="sv, "::"sv, "->"sv, "=="sv, "!="sv,
                                   "<="sv,   ">="sv,  "&&"sv,  "||"sv,  "++"sv, "--"sv, "+="sv, "-="sv,
                                   "*="sv,   "/="sv,  "%="sv,  "&="sv,  "|="sv, "^="sv, "<<"sv, ">>"sv};

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

constexpr std::array<bool, 256> asciiNameCharacters = [] {
    std::array<bool, 256> table = {};
    for (const char c : "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$"sv) {
        table.at(c) = true;
    }
    return table;
}();

bool isAsciiNameCharacter(char c) {
    return asciiNameCharacters[static_cast<unsigned char>(c)];
}

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    [[nodiscard]] std::size_t position() const { return at_; }

    /// Also the spaces that come with text pasted from a page, and the mark left by joining files.
    void skipSpace() {
        while (true) {
            if (source::isSpace(peek()) || peek() == '\x1a') {
                ++at_;
            } else if (peek() >= 0 ||
                       !(take("\u00a0") || take("\ufeff") || take("\u200b") || take("\u202f") || take("\u3000"))) {
                return;
            }
        }
    }

    TokenKind scan(Lexicon lexicon) {
        const char c = peek();
        const bool isJal = lexicon == Lexicon::Jal;
        if (at_ >= text_.size()) {
            return TokenKind::End;
        }
        if (isDigit(c) || (isJal && c == '.' && isDigit(peek(1)))) {
            return number(isJal);
        }
        if ((!isJal && c == '_' && peek(1) == '\'') || (isJal && c == '`')) {
            at_ += isJal ? 0 : 1;
            return quoted(TokenKind::QuotedName, false);
        }
        if (isAsciiNameCharacter(c) || (c < 0 && isAtOtherLetter())) {
            while (isAsciiNameCharacter(peek()) || (peek() < 0 && isAtOtherLetter())) {
                ++at_;
            }
            return TokenKind::Name;
        }
        if (c == '(' || c == ')' || c == ',' || c == ';') {
            ++at_;
            return TokenKind::Symbol;
        }
        if (c == '\'' || c == '"') {
            return quoted(c == '"' ? TokenKind::DoubleQuoted : TokenKind::SingleQuoted, !isJal);
        }
        if (take("//") || (!isJal && take("--"))) {
            at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
            return TokenKind::Comment;
        }
        if (take("/*")) {
            const std::size_t close = text_.find("*/", at_);
            at_ = close == std::string_view::npos ? text_.size() : close + 2;
            return close == std::string_view::npos ? TokenKind::UnclosedComment : TokenKind::Comment;
        }
        return symbol(isJal ? std::span<const std::string_view>(jalSymbols) : oclSymbols);
    }

private:
    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
    }

    bool take(std::string_view wanted) {
        const bool isThere = peek() == wanted[0] && text_.substr(at_).starts_with(wanted);
        at_ += isThere ? wanted.size() : 0;
        return isThere;
    }

    /// Any script's letters may be in a name, but not the blocks of punctuation, symbols and arrows.
    [[nodiscard]] bool isAtOtherLetter() const {
        const std::string_view rest = text_.substr(at_);
        return !(rest[0] == '\xe2' || (rest[0] == '\xc2' && !rest.starts_with("\u00b5")) ||
                 rest.starts_with("\ufffd") || rest.starts_with("\ufeff") || rest.starts_with("\u3000"));
    }

    TokenKind number(bool isJal) {
        const auto skipDigits = [&] {
            while (isDigit(peek()) || (isJal && peek() == '_')) {
                ++at_;
            }
        };
        const bool hasRadix = isJal && peek() == '0' && "xXbB"sv.find(peek(1)) != std::string_view::npos;
        const std::size_t start = at_;
        skipDigits();
        if (peek() == '.' && (isDigit(peek(1)) || (isJal && !isAsciiNameCharacter(peek(1))))) {
            ++at_;
            skipDigits();
        }
        const std::size_t sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
        if ((peek() == 'e' || peek() == 'E') && isDigit(peek(1 + sign))) {
            at_ += 1 + sign;
            skipDigits();
        }
        while (isJal && isAsciiNameCharacter(peek())) {
            ++at_;
        }
        const bool isReal =
            !hasRadix && text_.substr(start, at_ - start).find_first_of(".eEfFdD") != std::string_view::npos;
        return isReal ? TokenKind::Real : TokenKind::Integer;
    }

    TokenKind quoted(TokenKind kind, bool maySpanLines) {
        const std::size_t start = at_;
        const char quote = text_[at_++];
        while (at_ < text_.size() && (maySpanLines || (peek() != '\n' && peek() != '\r'))) {
            if (text_[at_++] == quote) {
                return kind;
            }
            at_ += text_[at_ - 1] == '\\' ? 1 : 0;
        }
        at_ = std::min(text_.find_first_of("\r\n", start), text_.size());
        return TokenKind::UnclosedString;
    }

    TokenKind symbol(std::span<const std::string_view> compounds) {
        if (std::ranges::any_of(compounds, [this](std::string_view compound) { return take(compound); })) {
            return TokenKind::Symbol;
        }
        const char c = text_[at_++];
        while (c < 0 && (static_cast<unsigned char>(peek()) & 0xC0U) == 0x80U) {
            ++at_;
        }
        return c > ' ' && c < '\x7f' && c != '\\' && c != '`' ? TokenKind::Symbol : TokenKind::Stray;
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

} // namespace

void tokenize(std::string_view text, std::uint32_t offset, Lexicon lexicon, std::vector<Token>& tokens,
              Comments comments) {
    tokens.clear();
    Scanner scanner(text);
    int oracleDepth = 0;
    bool followsOracle = false;
    while (tokens.empty() || tokens.back().kind != TokenKind::End) {
        scanner.skipSpace();
        const std::size_t start = scanner.position();
        const Lexicon current = oracleDepth > 0 ? Lexicon::Ocl : lexicon;
        const TokenKind kind = scanner.scan(current);
        const Token token = {kind, current, offset + static_cast<std::uint32_t>(start),
                             text.substr(start, scanner.position() - start)};
        if (kind != TokenKind::Comment || comments == Comments::Keep) {
            tokens.push_back(token);
        }
        if (lexicon == Lexicon::Jal && kind != TokenKind::Comment) {
            oracleDepth += token.is("{") && (followsOracle || oracleDepth > 0) ? 1
                           : token.is("}") && oracleDepth > 0                  ? -1
                                                                               : 0;
            followsOracle = token.is("oracle");
        }
    }
}

std::string_view keywordsOf(Lexicon lexicon) {
    constexpr std::string_view ocl =
        " abstract aggregation and association associationclass attributes begin between body class composition "
        "constraints context create dataType declare def delete derive derived destroy div do else end endif "
        "endpackage enum existential false for from if implies import in init insert into inv invalid let model new "
        "not null openter operations opexit or ordered package post pre redefines result role self set static subsets "
        "then true while xor Bag Boolean Collection Integer OclAny OrderedSet Real Sequence Set String Tuple ";
    constexpr std::string_view jal =
        " boolean break case char continue default do double else false final float for if instanceof int integer "
        "long new null oracle prefix real reject return static super switch test this true var void while String ";
    return lexicon == Lexicon::Ocl ? ocl : jal;
}

bool isKeyword(std::string_view word, Lexicon lexicon) {
    return keywordsOf(lexicon).find(" " + std::string(word) + " ") != std::string_view::npos;
}

} // namespace towtank::language
