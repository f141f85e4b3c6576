#pragma once

#include "core/language/syntax/Cursor.h"
#include "core/model/Code.h"

namespace towtank::language {

/// OCL's expressions and types, in the OMG's spelling or USE's. Each function leaves the cursor after what it read.
class OclParser {
public:
    OclParser(Cursor& cursor, model::Language language) : in_(cursor), isUse_(language != model::Language::Ocl) {}

    [[nodiscard]] const Syntax* expression();
    [[nodiscard]] const Syntax* type();
    /// `a::b::c`
    [[nodiscard]] const Syntax* path(std::string_view what);
    /// `name [: type] [= expression]`
    [[nodiscard]] const Syntax* declaration();
    /// `(name : type, ...)`, as a list of declarations.
    [[nodiscard]] const Syntax* parameters();
    /// `(expression, ...)`
    [[nodiscard]] const Syntax* arguments();

private:
    [[nodiscard]] int precedenceOf(const Token& token) const;
    [[nodiscard]] const Syntax* binary(int weakest);
    [[nodiscard]] const Syntax* unary();
    [[nodiscard]] const Syntax* postfix();
    [[nodiscard]] const Syntax* primary();
    [[nodiscard]] const Syntax* word();
    [[nodiscard]] const Syntax* string();
    [[nodiscard]] const Syntax* let(const Token& first);
    [[nodiscard]] const Syntax* conditional(const Token& first);
    [[nodiscard]] const Syntax* collection();
    [[nodiscard]] const Syntax* tuplePart();
    [[nodiscard]] const Syntax* member(const Token& first, const Syntax* source, bool isArrow);
    /// Reads `a::b::`, if it is there.
    [[nodiscard]] const Syntax* qualifier();
    [[nodiscard]] bool startsIteratorVariables() const;

    Cursor& in_;
    bool isUse_;
};

[[nodiscard]] bool isCollectionKind(std::string_view word);

} // namespace towtank::language
