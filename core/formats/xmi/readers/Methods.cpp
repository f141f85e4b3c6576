#include "core/formats/xmi/activities/Translation.h"
#include "core/formats/xmi/readers/Readers.h"
#include "core/formats/xmi/readers/Texts.h"
#include "core/language/syntax/JalExpressionParser.h"

namespace towtank::formats::xmi {
namespace {

using model::Language;

/// Takes off `Type Class::operation(Type name, ...)` if the body starts with it, and keeps the parameters' names.
void takeHeading(Reading& reading, const model::Operation& operation, model::Code& code) {
    language::Cursor in(reading.sources, reading.arena);
    in.open(code.range, language::Lexicon::Jal);
    while (in.isAnyOf({"public", "private", "protected", "static", "final"})) {
        in.take();
    }
    const std::size_t resultLength = in.is("void") ? 1 : language::JalExpressionParser(in).lengthOfType(0);
    in.seek(in.position() + resultLength);
    while (in.isName() && in.peek(1).is("::")) {
        in.seek(in.position() + 2);
    }
    if (resultLength == 0 || !in.accept(operation.name) || !in.accept("(")) {
        return;
    }
    std::vector<std::string> names;
    for (; !in.isAtEnd() && !in.is(")"); in.take()) {
        const bool endsParameter = in.isName() && (in.peek(1).is(",") || in.peek(1).is(")"));
        names.insert(names.end(), endsParameter ? 1 : 0, std::string(in.peek().text));
    }
    if (in.accept(")") && in.is("{") && names.size() == operation.parameters.size()) {
        code.names = std::move(names);
        code.range.begin = in.peek().begin;
    }
}

std::optional<model::Code> bodyOf(Import& import, const Element& method, const model::Operation& operation) {
    std::optional<Text> text = readText(import, method, Purpose::Statements);
    if (!text) {
        return std::nullopt;
    }
    if (!text->hasLanguage) {
        // Code that a tool keeps for generating Java or C++ often parses as JAL, but is not meant as it.
        text->code.language = Language::Other;
        text->code.obstacle = "has a body whose language is not named; name it JAL to run it";
    }
    if (text->code.language == Language::Jal) {
        takeHeading(import.reading, operation, text->code);
    }
    method.isRead = true;
    return text->code;
}

void attach(Import& import, const Element& method, model::Operation* operation) {
    if (operation == nullptr) {
        return;
    }
    if (operation->body && operation->body->language != Language::Other) {
        method.ignore("its operation has another method");
    } else if (std::optional<model::Code> body = bodyOf(import, method, *operation)) {
        operation->body = std::move(body);
    } else {
        method.ignore("it has no text");
    }
}

/// A method in text is the more exact, so an activity beside one is only drawn.
void attachActivity(Import& import, const Element& activity, model::Operation* operation) {
    if (operation != nullptr && (!operation->body || operation->body->language == Language::Other)) {
        if (std::optional<model::Code> body = translateActivity(import, activity, *operation)) {
            operation->body = std::move(body);
        }
    }
}

} // namespace

void readMethods(Import& import) {

    for (const Element* method : import.allOf({"OpaqueBehavior", "FunctionBehavior"})) {
        attach(import, *method, import.operations.of(method->one("specification")));
    }
}

void readActivityMethods(Import& import) {
    for (const Element* activity : import.allOf({"Activity"})) {
        attachActivity(import, *activity, import.operations.of(activity->one("specification")));
    }
}

} // namespace towtank::formats::xmi
