#include "core/language/syntax/JalParser.h"

#include "core/language/Messages.h"
#include "core/language/syntax/OclParser.h"

namespace towtank::language {

const Syntax* JalParser::body() {
    const Token& first = in_.peek();
    std::vector<const Syntax*> statements;
    while (!in_.isAtEnd()) {
        statements.push_back(statement());
    }
    const bool isOneBlock = statements.size() == 1 && statements[0]->form == Form::Block;
    return isOneBlock ? statements[0] : in_.node(Form::Block, first, nullptr, statements);
}

const Syntax* JalParser::block(Form form, const Token& first) {
    in_.expect("{");
    std::vector<const Syntax*> statements;
    while (!in_.is("}") && !in_.isAtEnd()) {
        statements.push_back(statement());
    }
    in_.expect("}");
    return in_.node(form, first, nullptr, statements);
}

const Syntax* JalParser::statement() {
    const Cursor::Nesting nesting(in_);
    const Token& first = in_.peek();
    if (in_.is("{")) {
        return block(Form::Block, first);
    }
    if (in_.accept(";")) {
        return in_.node(Form::Block, first);
    }
    if (in_.peek(1).is("{") && (in_.accept("prefix") || in_.accept("reject") || in_.accept("oracle"))) {
        return first.is("oracle") ? oracle(first) : block(first.is("prefix") ? Form::Prefix : Form::Reject, first);
    }
    if (in_.isName() && in_.peek(1).is(":") && !isJavaReserved(first.text)) {
        in_.seek(in_.position() + 2);
        return in_.node(Form::Labeled, first, &first, {statement()});
    }
    if (in_.isAnyOf({"try", "throw", "class", "synchronized"})) {
        in_.fail(diag::NotInJal, in_.rangeOf(first), {first.text});
    }
    if (in_.isAnyOf({"if", "while", "do", "for", "switch"})) {
        return keywordStatement();
    }
    const Syntax* simple = simpleStatement();
    in_.expect(";");
    return simple;
}

const Syntax* JalParser::keywordStatement() {
    const Token& first = in_.take();
    if (first.is("for") || first.is("switch")) {
        return first.is("for") ? forLoop(first) : switchStatement(first);
    }
    if (first.is("do")) {
        const Syntax* repeated = statement();
        in_.expect("while");
        const Syntax* condition = parenthesized();
        in_.expect(";");
        return in_.node(Form::DoWhile, first, nullptr, {condition, repeated});
    }
    const Syntax* condition = parenthesized();
    const Syntax* then = statement();
    const Syntax* otherwise = first.is("if") && in_.accept("else") ? statement() : nullptr;
    return in_.node(first.is("if") ? Form::If : Form::While, first, nullptr, {condition, then, otherwise});
}

const Syntax* JalParser::simpleStatement() {
    const Token& first = in_.peek();
    if (in_.accept("return")) {
        return in_.node(Form::Return, first, nullptr, {in_.is(";") ? nullptr : expressions_.expression()});
    }
    if (in_.accept("break") || in_.accept("continue")) {
        return in_.node(first.is("break") ? Form::Break : Form::Continue, first,
                        in_.isName() && !in_.startsLine() ? &in_.take() : nullptr);
    }
    return startsDeclaration() ? declarations() : evaluation();
}

bool JalParser::startsDeclaration() const {
    const std::size_t length = expressions_.lengthOfType(0);
    return length > 0 && in_.isName(length) && !in_.peek(length).is("instanceof");
}

const Syntax* JalParser::declarations() {
    const Token& first = in_.peek();
    in_.accept("final");
    const Syntax* type = expressions_.type();
    const Syntax* declared = in_.list(",", [&] {
        const Token& name = in_.expectName("a variable's name");
        return in_.node(Form::Declaration, name, &name, {type, in_.accept("=") ? expressions_.initializer() : nullptr});
    });
    return in_.node(Form::Declare, first, nullptr, declared->parts);
}

const Syntax* JalParser::evaluation() {
    const Token& first = in_.peek();
    return in_.node(Form::Evaluate, first, nullptr, {expressions_.expression()});
}

const Syntax* JalParser::forLoop(const Token& first) {
    in_.expect("(");
    const auto evaluations = [this] { return in_.list(",", [this] { return evaluation(); }, Form::Block); };
    const Syntax* start = in_.is(";")           ? in_.node(Form::Block, in_.peek())
                          : startsDeclaration() ? declarations()
                                                : evaluations();
    if (start->form == Form::Declare && start->parts.size() == 1 && in_.accept(":")) {
        const Syntax* collection = expressions_.expression();
        in_.expect(")");
        return in_.node(Form::ForEach, first, nullptr, {start->parts[0], collection, statement()});
    }
    in_.expect(";");
    const Syntax* condition = in_.is(";") ? nullptr : expressions_.expression();
    in_.expect(";");
    const Syntax* updates = in_.is(")") ? in_.node(Form::Block, in_.peek()) : evaluations();
    in_.expect(")");
    return in_.node(Form::For, first, nullptr, {start, condition, updates, statement()});
}

const Syntax* JalParser::switchStatement(const Token& first) {
    std::vector<const Syntax*> parts = {parenthesized()};
    in_.expect("{");
    while (!in_.accept("}")) {
        parts.push_back(switchCase());
    }
    return in_.node(Form::Switch, first, nullptr, parts);
}

const Syntax* JalParser::switchCase() {
    const Token& first = in_.peek();
    if (!in_.accept("case") && !in_.accept("default")) {
        in_.failExpecting("'case', 'default' or '}'");
    }
    const Syntax* values =
        first.is("case") ? in_.list(",", [this] { return expressions_.expression(); }) : in_.node(Form::List, first);
    const Token& separator = in_.peek();
    if (!in_.accept("->")) {
        in_.expect(":");
    }
    std::vector<const Syntax*> statements;
    while (!in_.isAnyOf({"case", "default", "}"})) {
        statements.push_back(statement());
    }
    return in_.node(Form::Case, first, &separator, {values, in_.node(Form::List, first, nullptr, statements)});
}

const Syntax* JalParser::oracle(const Token& first) {
    in_.expect("{");
    const Syntax* expected = OclParser(in_, model::Language::Ocl).expression();
    in_.accept(";");
    in_.expect("}");
    return in_.node(Form::Oracle, first, nullptr, {expected});
}

const Syntax* JalParser::parenthesized() {
    in_.expect("(");
    const Syntax* inner = expressions_.expression();
    in_.expect(")");
    return inner;
}

} // namespace towtank::language
