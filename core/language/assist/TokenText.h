#pragma once

#include "core/language/assist/Assistance.h"
#include "core/language/assist/Tokens.h"

namespace towtank::language::assist {

/// Of a token. It is signed, so that looking back from the first one is as safe as looking past the last.
using Index = std::ptrdiff_t;

/// A draft as tokens with matched brackets: all the structure that a half-written text can be trusted to have.
class TokenText {
public:
    explicit TokenText(const Draft& draft);

    /// The project's texts, and the draft.
    [[nodiscard]] const source::SourceSet& sources() const { return sources_; }
    /// `End` outside the text.
    [[nodiscard]] const Token& operator[](Index index) const {
        return index >= 0 && index < std::ssize(tokens_) ? tokens_[index] : tokens_.back();
    }
    [[nodiscard]] source::Range rangeOf(Index index) const {
        return {file_, (*this)[index].begin, (*this)[index].end()};
    }
    /// The name that the position touches, or else the first token after it.
    [[nodiscard]] Index indexAt(std::uint32_t position) const;
    [[nodiscard]] bool startsLine(Index index) const;

    /// The bracket that goes with this one; the index of `End` if none does.
    [[nodiscard]] Index partner(Index index) const;
    /// The first token of the chain of navigations and calls that ends with `last`.
    [[nodiscard]] Index startOfPostfix(Index last) const;

private:
    source::SourceSet sources_;
    source::FileId file_;
    std::vector<Token> tokens_;
    std::vector<Index> partners_;
};

} // namespace towtank::language::assist
