#include "core/language/syntax/OclParser.h"

#include "core/language/Messages.h"

namespace towtank::language {
namespace {

bool isReserved(std::string_view word) {
    static constexpr auto reserved = std::to_array<std::string_view>(
        {"and", "or", "xor", "implies", "then", "else", "endif", "in", "inv", "pre", "post", "endpackage"});
    return std::ranges::find(reserved, word) != reserved.end();
}

bool takesType(std::string_view operation) {
    return operation == "oclAsType" || operation == "oclIsKindOf" || operation == "oclIsTypeOf" ||
           operation == "selectByKind" || operation == "selectByType";
}

} // namespace

bool isCollectionKind(std::string_view word) {
    return word == "Set" || word == "Sequence" || word == "Bag" || word == "OrderedSet" || word == "Collection";
}

const Syntax* OclParser::expression() {
    return binary(1);
}

int OclParser::precedenceOf(const Token& token) const {
    if (token.kind == TokenKind::Symbol) {
        switch (token.text[0]) {
        case '*':
        case '/':
            return 8;
        case '+':
        case '-':
            return 7;
        case '<':
        case '>':
            return token.is("<>") ? 5 : 6;
        case '=':
            return 5;
        default:
            return 0;
        }
    }
    if (token.is("or") || token.is("xor")) {
        return token.is("xor") == isUse_ ? 3 : 2;
    }
    return token.is("and") ? 4 : token.is("implies") ? 1 : token.is("div") || (!isUse_ && token.is("mod")) ? 8 : 0;
}

const Syntax* OclParser::binary(int weakest) {
    const Token& first = in_.peek();
    const Syntax* left = unary();
    for (int precedence = precedenceOf(in_.peek()); precedence >= weakest; precedence = precedenceOf(in_.peek())) {
        const Token& symbol = in_.take();
        left = in_.node(Form::Binary, first, &symbol, {left, binary(precedence + 1)});
    }
    return left;
}

const Syntax* OclParser::unary() {
    const Cursor::Nesting nesting(in_);
    if (in_.is("not") || in_.is("-") || in_.is("+")) {
        const Token& symbol = in_.take();
        return in_.node(Form::Unary, symbol, &symbol, {unary()});
    }
    return postfix();
}

const Syntax* OclParser::postfix() {
    const Token& first = in_.peek();
    const Syntax* source = primary();
    while (in_.is(".") || in_.is("->")) {
        const bool isArrow = in_.take().is("->");
        source = member(first, source, isArrow);
    }
    if (in_.is("^") || in_.is("^^")) {
        in_.fail(diag::MessageExpression, in_.rangeOf(in_.peek()));
    }
    return source;
}

const Syntax* OclParser::primary() {
    const Token& first = in_.peek();
    switch (first.kind) {
    case TokenKind::Integer:
    case TokenKind::Real:
        return in_.node(first.kind == TokenKind::Real ? Form::Real : Form::Integer, first, &in_.take());
    case TokenKind::SingleQuoted:
        return string();
    case TokenKind::Name:
        return word();
    case TokenKind::QuotedName:
        return member(first, nullptr, false);
    case TokenKind::DoubleQuoted:
        in_.fail(diag::Expected, in_.rangeOf(first), {"a string in single quotes", first.text});
    default:
        break;
    }
    if (in_.accept("(")) {
        const Syntax* inner = expression();
        in_.expect(")");
        return inner;
    }
    if (in_.accept("*")) {
        return in_.node(Form::Unlimited, first);
    }
    if (in_.accept("#") || (isUse_ && in_.accept("@"))) {
        return in_.node(first.is("#") ? Form::HashLiteral : Form::ObjectName, first, &in_.expectName("a name"));
    }
    in_.failExpecting("an expression");
}

/// Literals that stand side by side are one string.
const Syntax* OclParser::string() {
    const Token& first = in_.take();
    const Syntax* joined = in_.node(Form::String, first, &first);
    while (!isUse_ && in_.peek().kind == TokenKind::SingleQuoted) {
        const Token& next = in_.take();
        Syntax* both = in_.node(Form::Binary, first, nullptr, {joined, in_.node(Form::String, next, &next)});
        both->text = "+";
        joined = both;
    }
    return joined;
}

const Syntax* OclParser::word() {
    const Token& first = in_.peek();
    const Token& second = in_.peek(1);
    if (first.is("true") || first.is("false")) {
        return in_.node(Form::Boolean, first, &in_.take());
    }
    if (in_.accept("let")) {
        return let(first);
    }
    if (in_.accept("if")) {
        return conditional(first);
    }
    if (!isUse_ && in_.accept("invalid")) {
        return in_.node(Form::Invalid, first);
    }
    if (isUse_ && second.is("(") && (in_.accept("null") || in_.accept("oclUndefined") || in_.accept("oclEmpty"))) {
        in_.expect("(");
        const Syntax* declared = type();
        in_.expect(")");
        if (!first.is("oclEmpty")) {
            return in_.node(Form::Null, first, nullptr, {declared});
        }
        if (declared->form != Form::CollectionType) {
            in_.fail(diag::Expected, declared->range, {"a collection type", declared->text});
        }
        Syntax* empty = in_.node(Form::Collection, first, nullptr, {declared->part(0)});
        empty->text = declared->text;
        return empty;
    }
    if (in_.accept("null") || (isUse_ && in_.accept("Undefined"))) {
        return in_.node(Form::Null, first);
    }
    if ((second.is("{") || second.is("(")) && isCollectionKind(first.text)) {
        return collection();
    }
    if (first.is("Tuple") && second.is("{")) {
        in_.seek(in_.position() + 2);
        const Syntax* parts = in_.list(",", [this] { return tuplePart(); });
        in_.expect("}");
        return in_.node(Form::Tuple, first, nullptr, parts->parts);
    }
    if (isReserved(first.text) || (isUse_ && (first.is("end") || first.is("context")))) {
        in_.failExpecting("an expression");
    }
    return member(first, nullptr, false);
}

const Syntax* OclParser::let(const Token& first) {
    const Cursor::Nesting nesting(in_);
    const Syntax* variable = declaration();
    if (variable->part(1) == nullptr) {
        in_.failExpecting("'='");
    }
    if (in_.accept(",")) {
        return in_.node(Form::Let, first, nullptr, {variable, let(first)});
    }
    in_.expect("in");
    return in_.node(Form::Let, first, nullptr, {variable, expression()});
}

const Syntax* OclParser::conditional(const Token& first) {
    const Syntax* condition = expression();
    in_.expect("then");
    const Syntax* then = expression();
    in_.expect("else");
    const Syntax* otherwise = expression();
    in_.expect("endif");
    return in_.node(Form::Conditional, first, nullptr, {condition, then, otherwise});
}

const Syntax* OclParser::collection() {
    const Token& first = in_.peek();
    const Syntax* element = (in_.peek(1).is("(") ? type() : path("a kind of collection"))->part(0);
    in_.expect("{");
    const Syntax* items = in_.listUntil("}", [this] {
        const Token& start = in_.peek();
        const Syntax* item = expression();
        return in_.accept("..") ? in_.node(Form::Interval, start, nullptr, {item, expression()}) : item;
    });
    return in_.node(Form::Collection, first, &first, {element, items});
}

/// USE also writes `name : value`, which only a following `=` tells from `name : type = value`.
const Syntax* OclParser::tuplePart() {
    const std::size_t start = in_.position();
    if (isUse_ && in_.peek(1).is(":")) {
        in_.seek(start + 2);
        source::Diagnostics ignored;
        const bool isTyped = attempt(ignored, [this] { std::ignore = type(); }) && in_.is("=");
        in_.seek(start);
        if (!isTyped) {
            const Token& name = in_.expectName("a part's name");
            in_.take();
            return in_.node(Form::Declaration, name, &name, {nullptr, expression()});
        }
    }
    const Syntax* part = declaration();
    if (part->part(1) == nullptr) {
        in_.failExpecting("'='");
    }
    return part;
}

const Syntax* OclParser::qualifier() {
    const Token& first = in_.peek();
    const Syntax* outer = nullptr;
    while (in_.isName() &&
           (in_.peek(1).is("::") || (isUse_ && in_.peek(1).is("#") && in_.peek(1).begin == in_.peek().end()))) {
        outer = in_.node(Form::Member, first, &in_.take(), {nullptr, outer});
        in_.take();
    }
    return outer;
}

const Syntax* OclParser::path(std::string_view what) {
    const Token& first = in_.peek();
    const Syntax* outer = qualifier();
    return in_.node(Form::Member, first, &in_.expectName(what), {nullptr, outer});
}

bool OclParser::startsIteratorVariables() const {
    std::size_t ahead = 0;
    while (in_.isName(ahead) && in_.peek(ahead + 1).is(",")) {
        ahead += 2;
    }
    const Token& after = in_.peek(ahead + 1);
    return in_.isName(ahead) && (after.is("|") || after.is(":") || after.is(";"));
}

const Syntax* OclParser::member(const Token& first, const Syntax* source, bool isArrow) {
    std::array<const Syntax*, MoreSelectors + 1> parts = {source, qualifier()};
    const Token& name = in_.expectName("a property or an operation");
    for (const MemberPart selectors : {Selectors, MoreSelectors}) {
        parts[selectors] = in_.accept("[") ? in_.listUntil("]", [this] { return expression(); }) : nullptr;
    }
    const auto acceptAtPre = [this] {
        return in_.is("@") && in_.peek(1).is("pre") && in_.accept("@") && in_.accept("pre");
    };
    bool isAtPre = acceptAtPre();
    if (in_.accept("(")) {
        if (startsIteratorVariables()) {
            parts[Variables] = in_.list(",", [this] { return declaration(); });
            if (in_.accept(";")) {
                parts[Accumulator] = declaration();
            } else if (name.is("iterate")) {
                parts[Accumulator] = std::exchange(parts[Variables], nullptr)->parts[0];
            }
            in_.expect("|");
        }
        parts[Arguments] = in_.listUntil(")", [&] {
            if (takesType(name.text) && in_.peek(1).is(".")) {
                in_.fail(diag::NeedsTypeName, in_.rangeOf(in_.peek()), {name.text});
            }
            return takesType(name.text) ? type() : expression();
        });
        isAtPre = acceptAtPre() || isAtPre;
    }
    Syntax* made = in_.node(Form::Member, first, &name, parts);
    made->isArrow = isArrow;
    made->isAtPre = isAtPre;
    return made;
}

const Syntax* OclParser::type() {
    const Cursor::Nesting nesting(in_);
    const Token& first = in_.peek();
    if (first.is("Tuple") && in_.peek(1).is("(")) {
        in_.take();
        const Syntax* parts = parameters();
        return in_.node(Form::TupleType, first, nullptr, parts->parts);
    }
    if (!isCollectionKind(first.text) || !in_.peek(1).is("(")) {
        return path("a type");
    }
    in_.seek(in_.position() + 2);
    const Syntax* element = type();
    in_.expect(")");
    return in_.node(Form::CollectionType, first, &first, {element});
}

const Syntax* OclParser::declaration() {
    const Token& name = in_.expectName("a variable's name");
    const Syntax* declared = in_.accept(":") ? type() : nullptr;
    return in_.node(Form::Declaration, name, &name, {declared, in_.accept("=") ? expression() : nullptr});
}

const Syntax* OclParser::parameters() {
    in_.expect("(");
    return in_.listUntil(")", [this] {
        const Token& name = in_.expectName("a parameter's name");
        in_.expect(":");
        return in_.node(Form::Declaration, name, &name, {type()});
    });
}

const Syntax* OclParser::arguments() {
    in_.expect("(");
    return in_.listUntil(")", [this] { return expression(); });
}

} // namespace towtank::language
