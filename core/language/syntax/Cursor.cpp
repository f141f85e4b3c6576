#include "core/language/syntax/Cursor.h"

#include "core/language/Messages.h"
#include "core/source/Spelling.h"

#include <unicode/unistr.h>

#include <charconv>

namespace towtank::language {
namespace {

constexpr int deepestNesting = 500;
constexpr int deepestTree = 2000;

std::string inQuotes(std::string_view text) {
    return "'" + source::abridge(text, 40) + "'";
}

std::string_view plainFormOf(std::string_view typographic) {
    static constexpr auto replacements = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"‘’´`", "'"}, {"“”„", "\""}, {"–—−", "-"}, {"→", "->"}, {"≤", "<="}, {"≥", ">="}, {"≠", "<>"}, {"…", ".."}});
    const auto found = std::ranges::find_if(
        replacements, [&](const auto& entry) { return entry.first.find(typographic) != std::string_view::npos; });
    return found == replacements.end() ? "" : found->second;
}

/// Appends what the escape sequence at the start of `rest` (after its backslash) means. Returns its length, or 0.
std::size_t appendEscape(std::string_view rest, icu::UnicodeString& units) {
    constexpr std::string_view letters = "btnfrs\"'\\`";
    constexpr std::u16string_view meanings = u"\b\t\n\f\r \"'\\`";
    if (const std::size_t which = letters.find(rest[0]); which != std::string_view::npos) {
        units.append(meanings[which]);
        return 1;
    }
    const bool isOctal = rest[0] != 'u' && rest[0] != 'x';
    const std::size_t width = isOctal ? (rest[0] <= '3' ? 3 : 2) : rest[0] == 'u' ? 4 : 2;
    const std::string_view digits = rest.substr(isOctal ? 0 : 1, width);
    std::uint16_t unit = 0;
    const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), unit, isOctal ? 8 : 16);
    if (problem != std::errc() || (!isOctal && end != digits.data() + width)) {
        return 0;
    }
    units.append(static_cast<char16_t>(unit));
    return end - rest.data();
}

} // namespace

void Cursor::open(source::Range range, Lexicon lexicon) {
    file_ = range.file;
    at_ = 0;
    pending_.clear();
    tokenize(sources_.text(range), range.begin, lexicon, tokens_);
}

bool Cursor::startsLine() const {
    return at_ == 0 ||
           sources_.text({file_, previous().end(), peek().begin}).find_first_of("\r\n") != std::string_view::npos;
}

void Cursor::expect(std::string_view word) {
    if (accept(word)) {
        return;
    }
    // What is missing at the end of a line is missing there, not on the next one.
    if (at_ > 0 && startsLine() && (word == ";" || word == ")") && peek().kind < TokenKind::UnclosedString) {
        fail(diag::ExpectedAfter, {file_, previous().end(), previous().end()},
             {inQuotes(word), inQuotes(previous().text)});
    }
    failExpecting(inQuotes(word));
}

void Cursor::expectEnd() {
    if (!isAtEnd()) {
        failExpecting("an operator or the end");
    }
}

const Token& Cursor::expectName(std::string_view what) {
    if (!isName()) {
        failExpecting(what);
    }
    return take();
}

void Cursor::splitSymbol() {
    ++tokens_[at_].begin;
    tokens_[at_].text.remove_prefix(1);
}

void Cursor::fail(source::Message message, source::Range range,
                  std::initializer_list<std::string_view> arguments) const {
    source::Diagnostics one;
    throw SyntaxError{one.error(message, range, arguments)};
}

void Cursor::failExpecting(std::string_view what) const {
    const Token& found = peek();
    switch (found.kind) {
    case TokenKind::UnclosedString:
        fail(diag::UnclosedString, rangeOf(found));
    case TokenKind::UnclosedComment:
        fail(diag::UnclosedComment, {file_, found.begin, found.begin + 2});
    case TokenKind::Stray: {
        const std::string_view plain = plainFormOf(found.text);
        const source::Message message =
            found.is("\ufffd") || found.text[0] == '\0' ? diag::NotUtf8 : diag::StrayCharacter;
        fail(plain.empty() ? message : diag::TypographicCharacter, rangeOf(found), {found.text, plain});
    }
    case TokenKind::End:
        if (at_ > 0) {
            fail(diag::ExpectedAfter, {file_, previous().end(), previous().end()}, {what, inQuotes(previous().text)});
        }
        fail(diag::Expected, rangeOf(found), {what, "nothing"});
    default:
        fail(diag::Expected, rangeOf(found), {what, inQuotes(found.text)});
    }
}

std::string_view Cursor::decodeQuoted(const Token& token) {
    if (token.kind != TokenKind::QuotedName && token.kind != TokenKind::SingleQuoted &&
        token.kind != TokenKind::DoubleQuoted) {
        return token.text;
    }
    const std::size_t opening = token.text[0] == '_' ? 2 : 1;
    std::string_view rest = token.text.substr(opening, token.text.size() - opening - 1);
    if (rest.find("\ufffd") != std::string_view::npos) {
        fail(diag::NotUtf8, rangeOf(token));
    }
    if (std::ranges::none_of(rest, [](char c) { return c == '\\' || c == '\r'; })) {
        return rest;
    }
    icu::UnicodeString units;
    while (!rest.empty()) {
        std::size_t length = std::min(rest.find_first_of("\\\r"), rest.size());
        if (length > 0) {
            units += icu::UnicodeString::fromUTF8(rest.substr(0, length));
        } else if (rest[0] == '\r') {
            // A string that spans lines is the same whichever way they end.
            units.append(u'\n');
            length = rest.starts_with("\r\n") ? 2 : 1;
        } else if (length = 1 + appendEscape(rest.substr(1), units); length == 1) {
            const auto begin = token.begin + static_cast<std::uint32_t>(rest.data() - token.text.data());
            fail(diag::BadEscape, {file_, begin, begin + 2}, {rest.substr(0, rest[1] < 0 ? 1 : 2)});
        }
        rest.remove_prefix(length);
    }
    std::string decoded;
    return arena_.copy(units.toUTF8String(decoded));
}

Syntax* Cursor::node(Form form, const Token& first, const Token* named, std::span<const Syntax* const> parts) {
    while (!parts.empty() && parts.back() == nullptr) {
        parts = parts.first(parts.size() - 1);
    }
    Syntax* made = arena_.make(Syntax{.form = form, .range = from(first), .parts = arena_.copy(parts)});
    made->textRange = named ? rangeOf(*named) : made->range;
    made->text = named ? decode(*named) : "";
    for (const Syntax* part : parts) {
        made->depth = std::max<std::uint16_t>(made->depth, part ? part->depth + 1 : 0);
    }
    if (made->depth > deepestTree) {
        fail(diag::NestedTooDeeply, rangeOf(previous()), {std::to_string(deepestTree)});
    }
    return made;
}

Cursor::Nesting::Nesting(Cursor& cursor) : cursor_(cursor) {
    if (cursor.nesting_ >= deepestNesting) {
        cursor.fail(diag::NestedTooDeeply, cursor.rangeOf(cursor.peek()), {std::to_string(deepestNesting)});
    }
    ++cursor.nesting_;
}

} // namespace towtank::language
