#include "core/language/syntax/SoilParser.h"

namespace towtank::language {

const Syntax* SoilParser::block() {
    in_.expect("begin");
    const Syntax* body = sequence();
    in_.expect("end");
    return body;
}

const Syntax* SoilParser::command() {
    isCommand_ = true;
    const Token& first = in_.peek();
    const Syntax* parsed = nullptr;
    if (in_.accept("openter")) {
        const Syntax* target = ocl_.expression();
        const Token& operation = in_.expectName("an operation");
        parsed = in_.node(Form::EnterCall, first, &operation, {target, ocl_.arguments()});
    } else if (in_.accept("opexit")) {
        parsed = in_.node(Form::ExitCall, first, nullptr, {in_.isAtEnd() || in_.is(";") ? nullptr : ocl_.expression()});
    } else {
        parsed = sequence();
        // The older commands need nothing between them.
        while (startsOlderCommand() || in_.isAnyOf({"insert", "delete", "destroy"})) {
            parsed = in_.node(Form::Block, first, nullptr, {parsed, sequence()});
        }
    }
    in_.accept(";");
    in_.expectEnd();
    return parsed;
}

const Syntax* SoilParser::sequence() {
    return in_.list(";", [this] { return statement(); }, Form::Block);
}

bool SoilParser::startsOlderCommand() const {
    return isCommand_ && in_.isAnyOf({"create", "set", "assign", "let", "execute"}) &&
           (in_.isName(1) || in_.peek(1).is("@") || in_.peek(1).is("("));
}

const Syntax* SoilParser::statement() {
    const Cursor::Nesting nesting(in_);
    const Token& first = in_.peek();
    if (in_.isAtEnd() || in_.is(";") || in_.is("end") || in_.is("else")) {
        return in_.node(Form::Block, first);
    }
    if (in_.peek(1).is(".") || in_.peek(1).is(":=")) {
        return assignmentOrCall();
    }
    if (in_.is("insert") || in_.is("delete")) {
        return linkChange(in_.take());
    }
    if (in_.accept("destroy")) {
        return in_.node(Form::Destroy, first, nullptr, in_.list(",", [this] { return ocl_.expression(); })->parts);
    }
    if (in_.accept("declare")) {
        return in_.node(Form::Declare, first, nullptr, in_.list(",", [this] { return ocl_.declaration(); })->parts);
    }
    if (in_.is("begin")) {
        return block();
    }
    if (in_.is("if") || in_.is("while") || in_.is("for")) {
        return control(in_.take());
    }
    return startsOlderCommand() ? olderCommand(in_.take()) : assignmentOrCall();
}

const Syntax* SoilParser::control(const Token& first) {
    const Syntax* variable = nullptr;
    if (first.is("for")) {
        const Token& name = in_.expectName("a variable's name");
        variable = in_.node(Form::Declaration, name, &name);
        in_.expect("in");
    }
    const Syntax* head = ocl_.expression();
    in_.expect(first.is("if") ? "then" : "do");
    const Syntax* body = sequence();
    const Syntax* otherwise = first.is("if") && in_.accept("else") ? sequence() : nullptr;
    if (!in_.accept("end")) {
        in_.failExpecting("';' or 'end'");
    }
    return variable ? in_.node(Form::ForEach, first, nullptr, {variable, head, body})
                    : in_.node(first.is("if") ? Form::If : Form::While, first, nullptr, {head, body, otherwise});
}

const Syntax* SoilParser::olderCommand(const Token& first) {
    if (first.is("let")) {
        return in_.node(Form::Declare, first, nullptr, {ocl_.declaration()});
    }
    return first.is("set") || first.is("execute") ? assignmentOrCall() : creations(first);
}

/// `create a, b : C` names the objects after the variables; `assign a, b := create C` does not.
const Syntax* SoilParser::creations(const Token& first) {
    const Syntax* names = in_.list(",", [this] { return ocl_.path("an object's name"); });
    in_.expect(first.is("create") ? ":" : ":=");
    if (first.is("assign")) {
        in_.expect("create");
    }
    const Syntax* type = ocl_.path("a class");
    const Syntax* between = in_.accept("between") ? participants() : nullptr;
    std::vector<const Syntax*> statements;
    for (const Syntax* name : names->parts) {
        Syntax* literal = in_.node(Form::String, first);
        literal->text = name->text;
        const Syntax* created =
            in_.node(Form::New, first, nullptr, {type, first.is("create") ? literal : nullptr, between});
        statements.push_back(in_.node(Form::Assign, first, nullptr, {name, created}));
    }
    return in_.node(Form::Block, first, nullptr, statements);
}

const Syntax* SoilParser::linkChange(const Token& first) {
    const Syntax* linked = participants();
    in_.expect(first.is("insert") ? "into" : "from");
    const Token& association = in_.expectName("an association");
    return in_.node(first.is("insert") ? Form::Insert : Form::Delete, first, &association, {linked});
}

const Syntax* SoilParser::assignmentOrCall() {
    const Token& first = in_.peek();
    const Syntax* left = value();
    return in_.accept(":=") ? in_.node(Form::Assign, first, nullptr, {left, value()})
                            : in_.node(Form::Evaluate, first, nullptr, {left});
}

const Syntax* SoilParser::value() {
    const Token& first = in_.peek();
    if (!in_.isName(1) || !in_.accept("new")) {
        return ocl_.expression();
    }
    const Cursor::Nesting nesting(in_);
    const Syntax* type = ocl_.path("a class");
    const Syntax* name = nullptr;
    if (in_.accept("(")) {
        name = in_.is(")") ? nullptr : ocl_.expression();
        in_.expect(")");
    }
    return in_.node(Form::New, first, nullptr, {type, name, in_.accept("between") ? participants() : nullptr});
}

const Syntax* SoilParser::participants() {
    in_.expect("(");
    return in_.listUntil(")", [this] {
        const Token& first = in_.peek();
        const Syntax* object = value();
        const Syntax* qualifiers = in_.accept("{") ? in_.listUntil("}", [this] { return value(); }) : nullptr;
        return qualifiers ? in_.node(Form::Participant, first, nullptr, {object, qualifiers}) : object;
    });
}

} // namespace towtank::language
