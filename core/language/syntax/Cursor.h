#pragma once

#include "core/language/Arena.h"
#include "core/language/syntax/Lexer.h"
#include "core/language/syntax/Syntax.h"
#include "core/source/Diagnostics.h"
#include "core/source/SourceSet.h"

namespace towtank::language {

/// Thrown at the first mistake in a rule, body or declaration, and caught where the next one can begin.
struct SyntaxError {
    source::Diagnostic diagnostic;
};

/// A place in a text's tokens, shared by the parsers of the languages that the text mixes.
class Cursor {
public:
    Cursor(const source::SourceSet& sources, Arena& arena) : sources_(sources), arena_(arena) {}

    void open(source::Range range, Lexicon lexicon);

    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
    }
    [[nodiscard]] const Token& previous() const { return tokens_[at_ > 0 ? at_ - 1 : 0]; }
    [[nodiscard]] bool is(std::string_view word) const { return tokens_[at_].is(word); }
    [[nodiscard]] bool isAnyOf(std::initializer_list<std::string_view> words) const {
        return std::ranges::find(words, tokens_[at_].text) != words.end();
    }
    [[nodiscard]] bool isName(std::size_t ahead = 0) const {
        return peek(ahead).kind == TokenKind::Name || peek(ahead).kind == TokenKind::QuotedName;
    }
    [[nodiscard]] bool isAtEnd() const { return tokens_[at_].kind == TokenKind::End; }
    [[nodiscard]] bool startsLine() const;

    const Token& take() { return tokens_[isAtEnd() ? at_ : at_++]; }
    bool accept(std::string_view word) {
        const bool isThere = is(word);
        at_ += isThere ? 1 : 0;
        return isThere;
    }
    void expect(std::string_view word);
    void expectEnd();
    /// `what` describes it for the message: "a class name".
    const Token& expectName(std::string_view what);
    /// Takes the first character of a symbol, as when `>>` closes two lists of type arguments.
    void splitSymbol();

    [[nodiscard]] std::size_t position() const { return at_; }
    void seek(std::size_t position) { at_ = position; }

    [[nodiscard]] source::Range rangeOf(const Token& token) const { return {file_, token.begin, token.end()}; }
    /// From the token to the last one taken.
    [[nodiscard]] source::Range from(const Token& first) const {
        return {file_, first.begin, std::max(first.begin, previous().end())};
    }
    /// A name's or a string's text, without quotes and escapes.
    [[nodiscard]] std::string_view decode(const Token& token) {
        return token.kind == TokenKind::Name ? token.text : decodeQuoted(token);
    }

    [[noreturn]] void fail(source::Message message, source::Range range,
                           std::initializer_list<std::string_view> arguments = {}) const;
    [[noreturn]] void failExpecting(std::string_view what) const;

    /// A node that runs from `first` to the last token taken, with the text of `named`.
    [[nodiscard]] Syntax* node(Form form, const Token& first, const Token* named, std::span<const Syntax* const> parts);
    [[nodiscard]] Syntax* node(Form form, const Token& first, const Token* named = nullptr,
                               std::initializer_list<const Syntax*> parts = {}) {
        return node(form, first, named, std::span(parts.begin(), parts.size()));
    }

    /// One or more of what `parse` reads, with `separator` between them.
    template <typename Parse>
    [[nodiscard]] Syntax* list(std::string_view separator, Parse parse, Form form = Form::List) {
        const Token& first = peek();
        const std::size_t start = pending_.size();
        do {
            const Syntax* item = parse();
            pending_.push_back(item);
        } while (accept(separator));
        Syntax* made = node(form, first, nullptr, std::span(pending_).subspan(start));
        pending_.resize(start);
        return made;
    }

    /// Any number of what `parse` reads, with commas between them and `close` after them.
    template <typename Parse>
    [[nodiscard]] Syntax* listUntil(std::string_view close, Parse parse) {
        Syntax* made = is(close) ? node(Form::List, peek()) : list(",", parse);
        expect(close);
        return made;
    }

    /// Keeps recursive parsers, and the passes after them, within the stack.
    class Nesting {
    public:
        explicit Nesting(Cursor& cursor);
        ~Nesting() { --cursor_.nesting_; }

    private:
        Cursor& cursor_;
    };

private:
    [[nodiscard]] std::string_view decodeQuoted(const Token& token);

    const source::SourceSet& sources_;
    Arena& arena_;
    source::FileId file_ = source::FileId::None;
    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    int nesting_ = 0;
    std::vector<const Syntax*> pending_;
};

/// Runs `parse`. If it fails, reports the mistake and returns false.
template <typename Parse>
bool attempt(source::Diagnostics& diagnostics, Parse parse) {
    try {
        parse();
        return true;
    } catch (const SyntaxError& error) {
        diagnostics.add(error.diagnostic);
        return false;
    }
}

} // namespace towtank::language
