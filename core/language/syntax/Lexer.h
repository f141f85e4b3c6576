#pragma once

#include "core/source/Range.h"

#include <string_view>
#include <vector>

namespace towtank::language {

/// OCL's tokens also serve SOIL and USE's model files. JAL's turn into OCL's inside an `oracle` block.
enum class Lexicon { Ocl, Jal };

enum class TokenKind : std::uint8_t {
    End,
    /// Keywords too: each parser knows its own.
    Name,
    /// `_'a name'`, or JAL's `` `a name` ``
    QuotedName,
    Integer,
    Real,
    SingleQuoted,
    DoubleQuoted,
    Symbol,
    Comment,
    // Mistakes, reported if a parser gets that far
    UnclosedString,
    UnclosedComment,
    Stray,
};

struct Token {
    TokenKind kind = TokenKind::End;
    /// The lexicon that it was read with.
    Lexicon lexicon = Lexicon::Ocl;
    /// Its offset in the file.
    std::uint32_t begin = 0;
    std::string_view text;

    [[nodiscard]] std::uint32_t end() const { return begin + static_cast<std::uint32_t>(text.size()); }
    /// Whether it is this keyword or symbol.
    [[nodiscard]] bool is(std::string_view word) const { return text == word; }
};

enum class Comments { Drop, Keep };

/// Replaces `tokens` by those of `text`, which starts at `offset` in its file. The last is `End`.
void tokenize(std::string_view text, std::uint32_t offset, Lexicon lexicon, std::vector<Token>& tokens,
              Comments comments = Comments::Drop);

/// The words that editors show as keywords, each with a space on both sides.
[[nodiscard]] std::string_view keywordsOf(Lexicon lexicon);
[[nodiscard]] bool isKeyword(std::string_view word, Lexicon lexicon);

} // namespace towtank::language
