#pragma once

#include "core/language/syntax/JalExpressionParser.h"

namespace towtank::language {

/// JAL's statements: Java's, and the three of tests.
class JalParser {
public:
    explicit JalParser(Cursor& cursor) : in_(cursor), expressions_(cursor) {}

    /// All of the text, which is a block or the statements of one.
    [[nodiscard]] const Syntax* body();

private:
    [[nodiscard]] const Syntax* block(Form form, const Token& first);
    [[nodiscard]] const Syntax* statement();
    [[nodiscard]] const Syntax* keywordStatement();
    [[nodiscard]] const Syntax* simpleStatement();
    [[nodiscard]] const Syntax* declarations();
    [[nodiscard]] const Syntax* evaluation();
    [[nodiscard]] const Syntax* forLoop(const Token& first);
    [[nodiscard]] const Syntax* switchStatement(const Token& first);
    [[nodiscard]] const Syntax* switchCase();
    [[nodiscard]] const Syntax* oracle(const Token& first);
    [[nodiscard]] const Syntax* parenthesized();
    [[nodiscard]] bool startsDeclaration() const;

    Cursor& in_;
    JalExpressionParser expressions_;
};

} // namespace towtank::language
