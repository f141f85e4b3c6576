#include "core/language/assist/Highlighting.h"

#include "core/language/assist/Tokens.h"

#include <algorithm>

namespace towtank::language::assist {
namespace {

constexpr std::string_view fragmentWords = " alt opt loop par break critical group box ";
constexpr std::string_view diagramWords =
    " @startuml @enduml title participant actor boundary control entity database collections queue as else end ref "
    "over of note rnote hnote left right activate deactivate create destroy return autonumber skinparam hide ";
constexpr std::string_view sectionWords =
    " model import package endpackage context constraints class abstract dataType enum association associationclass "
    "aggregation composition ";

Style styleOfName(const Token& token, const Token& before, Notation notation) {
    if (notation == Notation::PlantUml) {
        return isAmong(token, fragmentWords) || isAmong(token, diagramWords) ? Style::Keyword : Style::Plain;
    }
    if (token.lexicon == Lexicon::Jal && token.text.starts_with('_')) {
        return Style::Action;
    }
    if (before.is(".") || before.is("->")) {
        return Style::Plain;
    }
    if (token.text[0] >= 'A' && token.text[0] <= 'Z') {
        return Style::Type;
    }
    return isAmong(token, keywordsOf(token.lexicon)) ? Style::Keyword : Style::Plain;
}

Style styleOf(const Token& token, const Token& before, Notation notation) {
    switch (token.kind) {
    case TokenKind::Name:
        return styleOfName(token, before, notation);
    case TokenKind::Integer:
    case TokenKind::Real:
        return Style::Number;
    case TokenKind::SingleQuoted:
    case TokenKind::DoubleQuoted:
    case TokenKind::UnclosedString:
        return Style::String;
    case TokenKind::Comment:
    case TokenKind::UnclosedComment:
        return Style::Comment;
    case TokenKind::Stray:
        return Style::Mistake;
    default:
        return notation == Notation::PlantUml && isAmong(token, " -> --> ->> -->> <- <-- <<- <<-- ") ? Style::Action
                                                                                                     : Style::Plain;
    }
}

/// JAL folds at its braces and PlantUML at its fragments. The others fold at their sections, and by indentation.
class Folding {
public:
    explicit Folding(Notation notation) : notation_(notation) {}

    [[nodiscard]] int levelOfLine(const Token& first, int indentation) const {
        if (notation_ == Notation::Jal || notation_ == Notation::PlantUml) {
            return depth_;
        }
        const bool isOutermost = isAmong(first, sectionWords) || (first.kind == TokenKind::Comment && indentation == 0);
        return isOutermost ? 0 : 1 + indentation;
    }

    void pass(const Token& token, bool startsLine) {
        if (notation_ == Notation::Jal) {
            depth_ += token.is("{") ? 1 : token.is("}") ? -1 : 0;
        } else if (notation_ == Notation::PlantUml && startsLine) {
            depth_ += isAmong(token, fragmentWords) ? 1 : token.is("end") ? -1 : 0;
        }
        depth_ = std::max(depth_, 0);
    }

private:
    Notation notation_;
    int depth_ = 0;
};

std::vector<FoldLine> foldLines(std::string_view text, const std::vector<Token>& tokens, Notation notation) {
    constexpr int blank = -1;
    std::vector<FoldLine> lines = {{blank}};
    Folding folding(notation);
    std::uint32_t at = 0;
    std::uint32_t lineStart = 0;
    const auto advance = [&](std::uint32_t to, int levelOfNewLines) {
        for (; at < to; ++at) {
            if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at + 1).starts_with('\n'))) {
                lines.push_back({levelOfNewLines});
                lineStart = at + 1;
            }
        }
    };
    for (const Token& token : tokens) {
        advance(token.begin, blank);
        const bool startsLine = lines.back().level == blank && token.kind != TokenKind::End;
        if (startsLine) {
            lines.back().level = folding.levelOfLine(token, static_cast<int>(token.begin - lineStart));
        }
        folding.pass(token, startsLine);
        advance(token.end(), lines.back().level + 1);
    }
    int next = 0;
    std::for_each(lines.rbegin(), lines.rend(), [&next](FoldLine& line) {
        line.level = line.level == blank ? next : line.level;
        line.isHeader = next > line.level;
        next = line.level;
    });
    return lines;
}

} // namespace

Highlighting highlight(std::string_view text, Notation notation) {
    const std::vector<Token> tokens = tokensOf(text, notation, Comments::Keep);
    Highlighting result = {std::vector(text.size(), Style::Plain), foldLines(text, tokens, notation)};
    Token before;
    for (const Token& token : tokens) {
        std::fill_n(result.styles.begin() + token.begin, token.text.size(), styleOf(token, before, notation));
        before = token;
    }
    return result;
}

} // namespace towtank::language::assist
