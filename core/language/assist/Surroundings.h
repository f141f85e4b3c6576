#pragma once

#include "core/language/assist/TokenText.h"
#include "core/language/syntax/Cursor.h"
#include "core/language/typing/Typer.h"

namespace towtank::language::assist {

/// What is in scope at one place of a draft.
///
/// The body or rule around the caret seldom parses, so its heading and declarations are picked out of the tokens.
/// The pieces that are whole, such as a type or what stands before a dot, then go through the real parsers and typers.
/// Reading headings and declarations has a file of its own, Declarations.
class Surroundings {
public:
    Surroundings(const Draft& draft, std::uint32_t position);

    [[nodiscard]] const TokenText& text() const { return text_; }
    [[nodiscard]] Index index() const { return at_; }
    [[nodiscard]] Notation notation() const { return notation_; }
    /// In a JAL file it is OCL inside an oracle.
    [[nodiscard]] model::Language language() const { return languageAt(at_); }
    /// With the context and the variables of the place.
    [[nodiscard]] Typer& typer() { return typer_; }

    /// Without its quotes, if it has any.
    [[nodiscard]] std::string_view nameAt(Index index);
    /// Of the navigations and calls that end with this token. Null if they have a mistake.
    [[nodiscard]] const model::Type* typeOfPostfix(Index last);
    /// The class that the path ending with this token names, or null.
    [[nodiscard]] const model::Classifier* classEndingAt(Index last);

private:
    [[nodiscard]] model::Language languageAt(Index index) const;
    /// Runs a parser on the tokens from `first` to `last`. Null if it finds a mistake.
    template <typename Parse>
    const Syntax* parse(Index first, Index last, Parse parser);
    /// Of the type, or of the expression, that starts at `first` and ends before the place.
    const model::Type* typeNamedAt(Index first);
    const model::Type* typeOfValue(Index first, Index last);

    /// Each returns the token after the heading, where the declarations start.
    Index enterJalUnit();
    Index enterOclUnit();
    Index enterOperation(Index name);
    void enterClass(const model::Classifier* context);
    [[nodiscard]] bool isOperationHeading(Index name) const;

    void readDeclarations(Index first);
    [[nodiscard]] bool isOver(Index opener) const;
    void readJalDeclaration(Index first);
    void readOclDeclaration(Index name);
    void readIterator(Index opener);
    /// The token after `a, b, c`.
    [[nodiscard]] Index afterNames(Index first) const;
    void declare(Index name, const model::Type* type);

    Notation notation_;
    TokenText text_;
    Index at_;
    Arena arena_;
    /// A draft's mistakes are reported by compiling it, not from here.
    source::Diagnostics ignored_;
    Cursor cursor_;
    Typer typer_;
};

} // namespace towtank::language::assist
