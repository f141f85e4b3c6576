#include "core/language/assist/Tokens.h"

#include "core/language/assist/PlantUmlLexer.h"

namespace towtank::language::assist {

std::vector<Token> tokensOf(std::string_view text, Notation notation, Comments comments) {
    if (notation == Notation::PlantUml) {
        return tokenizePlantUml(text, comments);
    }
    if (!isCode(notation)) {
        return {{.begin = static_cast<std::uint32_t>(text.size())}};
    }
    std::vector<Token> tokens;
    tokenize(text, 0, notation == Notation::Jal ? Lexicon::Jal : Lexicon::Ocl, tokens, comments);
    return tokens;
}

bool isAmong(const Token& token, std::string_view words) {
    const std::string_view word = token.text;
    for (std::size_t at = words.find(word, 1); !word.empty() && at != std::string_view::npos;
         at = words.find(word, at + 1)) {
        if (words[at - 1] == ' ' && words.substr(at + word.size()).starts_with(' ')) {
            return true;
        }
    }
    return false;
}

} // namespace towtank::language::assist
