#include "core/language/syntax/JalExpressionParser.h"

#include "core/language/Messages.h"
#include "core/language/syntax/OclParser.h"

namespace towtank::language {
namespace {

int precedenceOf(const Token& token) {
    static constexpr auto levels = std::to_array<std::pair<std::string_view, int>>({
        {"||", 1},  {"&&", 2}, {"|", 3},  {"^", 4},  {"&", 5},          {"==", 6}, {"!=", 6},
        {"<", 7},   {">", 7},  {"<=", 7}, {">=", 7}, {"instanceof", 7}, {"<<", 8}, {">>", 8},
        {">>>", 8}, {"+", 9},  {"-", 9},  {"*", 10}, {"/", 10},         {"%", 10},
    });
    const auto found = std::ranges::find(levels, token.text, &std::pair<std::string_view, int>::first);
    return found == levels.end() ? 0 : found->second;
}

} // namespace

bool isJavaReserved(std::string_view word) {
    static constexpr auto reserved =
        std::to_array<std::string_view>({"if", "else", "while", "do", "for", "switch", "case", "default", "break",
                                         "continue", "return", "new", "instanceof", "true", "false", "null"});
    return std::ranges::find(reserved, word) != reserved.end();
}

const Syntax* JalExpressionParser::expression() {
    const Cursor::Nesting nesting(in_);
    const Token& first = in_.peek();
    const Syntax* left = conditional();
    if (!in_.isAnyOf({"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>="})) {
        return left;
    }
    const Token& symbol = in_.take();
    return in_.node(Form::Assign, first, &symbol, {left, expression()});
}

const Syntax* JalExpressionParser::initializer() {
    const Token& first = in_.peek();
    if (!in_.accept("{")) {
        return expression();
    }
    return in_.node(Form::Collection, first, nullptr, {nullptr, in_.listUntil("}", [this] { return expression(); })});
}

const Syntax* JalExpressionParser::conditional() {
    const Token& first = in_.peek();
    const Syntax* condition = binary(1);
    if (!in_.accept("?")) {
        return condition;
    }
    const Cursor::Nesting nesting(in_);
    const Syntax* then = expression();
    in_.expect(":");
    return in_.node(Form::Conditional, first, nullptr, {condition, then, conditional()});
}

const Syntax* JalExpressionParser::binary(int weakest) {
    const Token& first = in_.peek();
    const Syntax* left = unary();
    for (int precedence = precedenceOf(in_.peek()); precedence >= weakest; precedence = precedenceOf(in_.peek())) {
        const Token& symbol = in_.take();
        left = symbol.is("instanceof") ? in_.node(Form::InstanceOf, first, &symbol, {left, type()})
                                       : in_.node(Form::Binary, first, &symbol, {left, binary(precedence + 1)});
    }
    return left;
}

/// `(a) - b` is a subtraction, unless `a` is a primitive type.
bool JalExpressionParser::startsCast() const {
    const std::size_t length = in_.is("(") ? lengthOfType(1) : 0;
    if (length == 0 || !in_.peek(1 + length).is(")")) {
        return false;
    }
    const Token& next = in_.peek(2 + length);
    const Token& name = in_.peek(1);
    const bool isPrimitive = name.is("int") || name.is("integer") || name.is("long") || name.is("double") ||
                             name.is("real") || name.is("float") || name.is("char");
    return next.kind == TokenKind::Symbol
               ? next.is("(") || next.is("!") || next.is("~") ||
                     (isPrimitive && (next.is("-") || next.is("+") || next.is("++") || next.is("--")))
               : next.kind != TokenKind::End && !next.is("instanceof");
}

const Syntax* JalExpressionParser::unary() {
    const Token& first = in_.peek();
    if (startsCast()) {
        const Cursor::Nesting nesting(in_);
        in_.take();
        const Syntax* target = type();
        in_.expect(")");
        return in_.node(Form::Cast, first, nullptr, {target, unary()});
    }
    if (!in_.isAnyOf({"!", "-", "+", "~", "++", "--"})) {
        return postfix();
    }
    const Cursor::Nesting nesting(in_);
    in_.take();
    Syntax* made = in_.node(first.text.size() == 2 ? Form::Increment : Form::Unary, first, &first, {unary()});
    made->isPrefix = true;
    return made;
}

const Syntax* JalExpressionParser::postfix() {
    const Token& first = in_.peek();
    const Syntax* operand = primary();
    while (true) {
        if (in_.accept(".")) {
            operand = member(first, operand);
        } else if (in_.accept("[")) {
            const Syntax* index = expression();
            in_.expect("]");
            operand = in_.node(Form::Index, first, nullptr, {operand, index});
        } else if (in_.is("++") || in_.is("--")) {
            operand = in_.node(Form::Increment, first, &in_.take(), {operand});
        } else {
            return operand;
        }
    }
}

const Syntax* JalExpressionParser::primary() {
    const Token& first = in_.peek();
    switch (first.kind) {
    case TokenKind::Integer:
        return in_.node(Form::Integer, first, &in_.take());
    case TokenKind::Real:
        return in_.node(Form::Real, first, &in_.take());
    case TokenKind::DoubleQuoted:
        return in_.node(Form::String, first, &in_.take());
    case TokenKind::SingleQuoted:
        return in_.node(Form::Char, first, &in_.take());
    default:
        break;
    }
    if (in_.accept("true") || in_.accept("false") || in_.accept("null")) {
        return in_.node(first.is("null") ? Form::Null : Form::Boolean, first, &first);
    }
    if (in_.accept("new")) {
        return creation(first);
    }
    if (in_.accept("(")) {
        const Syntax* inner = expression();
        in_.expect(")");
        return inner;
    }
    if (!in_.isName() || isJavaReserved(first.text)) {
        in_.failExpecting("an expression");
    }
    return member(first, nullptr);
}

const Syntax* JalExpressionParser::creation(const Token& first) {
    const Syntax* created = type();
    if (in_.is("[")) {
        in_.fail(diag::NotInJal, in_.from(first), {"arrays that can be changed"});
    }
    if (created->form == Form::CollectionType && in_.is("{")) {
        return in_.node(Form::Collection, first, nullptr, {created->part(0), initializer()->part(1)});
    }
    return in_.node(Form::New, first, nullptr, {created, arguments()});
}

const Syntax* JalExpressionParser::member(const Token& first, const Syntax* source) {
    const Syntax* path = OclParser(in_, model::Language::Ocl).path("a property or an operation");
    const Token& name = in_.previous();
    return in_.node(Form::Member, first, &name, {source, path->part(Qualifier), in_.is("(") ? arguments() : nullptr});
}

const Syntax* JalExpressionParser::arguments() {
    in_.expect("(");
    return in_.listUntil(")", [this] { return expression(); });
}

const Syntax* JalExpressionParser::type() {
    const Cursor::Nesting nesting(in_);
    const Token& first = in_.peek();
    const Syntax* parsed = OclParser(in_, model::Language::Ocl).path("a type");
    if (in_.accept("<")) {
        const Syntax* element = in_.is(">") ? nullptr : type();
        if (in_.is(">>") || in_.is(">>>")) {
            in_.splitSymbol();
        } else {
            in_.expect(">");
        }
        parsed = in_.node(Form::CollectionType, first, &first, {element});
    }
    while (in_.is("[") && in_.peek(1).is("]")) {
        in_.seek(in_.position() + 2);
        parsed = in_.node(Form::CollectionType, first, nullptr, {parsed});
    }
    return parsed;
}

std::size_t JalExpressionParser::lengthOfType(std::size_t ahead) const {
    std::size_t at = ahead;
    std::size_t open = 0;
    while (in_.isName(at) && !isJavaReserved(in_.peek(at).text) &&
           (in_.peek(at + 1).is("::") || in_.peek(at + 1).is("<"))) {
        open += in_.peek(at + 1).is("<") ? 1 : 0;
        at += 2;
    }
    if (!in_.isName(at) || isJavaReserved(in_.peek(at).text)) {
        return 0;
    }
    ++at;
    while (open > 0 && (in_.peek(at).is(">") || in_.peek(at).is(">>") || in_.peek(at).is(">>>"))) {
        open -= std::min(open, in_.peek(at++).text.size());
    }
    while (in_.peek(at).is("[") && in_.peek(at + 1).is("]")) {
        at += 2;
    }
    return open == 0 ? at - ahead : 0;
}

} // namespace towtank::language
