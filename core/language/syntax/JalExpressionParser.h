#pragma once

#include "core/language/syntax/Cursor.h"

namespace towtank::language {

/// Java's expressions and types.
class JalExpressionParser {
public:
    explicit JalExpressionParser(Cursor& cursor) : in_(cursor) {}

    [[nodiscard]] const Syntax* expression();
    /// An expression, or the `{a, b}` of an array.
    [[nodiscard]] const Syntax* initializer();
    [[nodiscard]] const Syntax* type();
    /// How many tokens from `ahead` on spell a type; 0 if they do not.
    [[nodiscard]] std::size_t lengthOfType(std::size_t ahead) const;

private:
    [[nodiscard]] const Syntax* conditional();
    [[nodiscard]] const Syntax* binary(int weakest);
    [[nodiscard]] const Syntax* unary();
    [[nodiscard]] const Syntax* postfix();
    [[nodiscard]] const Syntax* primary();
    [[nodiscard]] const Syntax* creation(const Token& first);
    [[nodiscard]] const Syntax* member(const Token& first, const Syntax* source);
    [[nodiscard]] const Syntax* arguments();
    [[nodiscard]] bool startsCast() const;

    Cursor& in_;
};

[[nodiscard]] bool isJavaReserved(std::string_view word);

} // namespace towtank::language
