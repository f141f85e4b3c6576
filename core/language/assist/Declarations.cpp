// Finds the heading of the body or rule around a place, and the variables declared between the two.
#include "core/language/assist/Surroundings.h"
#include "core/language/syntax/JalExpressionParser.h"
#include "core/language/typing/OclTyper.h"

namespace towtank::language::assist {
namespace {

/// Enough of a text to type a variable by its first value.
constexpr Index longestValue = 200;

const model::Type* elementOf(const model::Type* type) {
    return type != nullptr && type->isCollection() ? type->element : type;
}

} // namespace

void Surroundings::enterClass(const model::Classifier* context) {
    typer_.begin(context, ignored_);
    if (context != nullptr) {
        typer_.self =
            typer_.scope.declare(language() == model::Language::Jal ? "this" : "self", &context->type, context->range);
        typer_.scope.implicit.push_back(*typer_.self);
    }
}

Index Surroundings::enterJalUnit() {
    for (Index index = at_ - 1; index >= 0; --index) {
        const bool isTest = text_[index].is("test") && isName(text_[index + 1]) && text_[index + 2].is("{");
        const Index block = isTest ? index + 2 : text_.partner(index + 2) + 1;
        if (isTest || (text_[index].is("::") && text_[index + 2].is("(") && text_[block].is("{"))) {
            if (text_.partner(block) < at_) {
                break;
            }
            enterClass(isTest ? nullptr : classEndingAt(index - 1));
            return index + 3;
        }
    }
    return at_;
}

Index Surroundings::enterOclUnit() {
    const std::string_view openers =
        notation_ == Notation::Use ? " context class associationclass dataType " : " context ";
    Index start = at_ - 1;
    while (start >= 0 && (!isAmong(text_[start], openers) || isAmong(text_[start - 1], " . -> :: "))) {
        --start;
    }
    if (start < 0) {
        return 0;
    }
    const bool isContext = text_[start].is("context");
    const bool namesObjects = isContext && text_[afterNames(start + 1)].is(":");
    Index last = namesObjects ? afterNames(start + 1) + 1 : start + 1;
    while (text_[last + 1].is("::")) {
        last += 2;
    }
    const bool namesFeature = isContext && text_[last - 1].is("::") && isAmong(text_[last + 1], " ( : init derive ");
    enterClass(classEndingAt(namesFeature ? last - 2 : last));
    for (Index name = start + 1; namesObjects && name < afterNames(start + 1); name += 2) {
        declare(name, typer_.context() ? &typer_.context()->type : nullptr);
    }
    Index operation = namesFeature && text_[last + 1].is("(") ? last : 0;
    Index clause = last + 1;
    for (Index index = last + 1; index < at_; ++index) {
        if (isOperationHeading(index)) {
            operation = index;
        } else if (isAmong(text_[index], " inv pre post def body init derive ") &&
                   !isAmong(text_[index - 1], " @ . ")) {
            operation = isAmong(text_[index], " inv def ") ? 0 : operation;
            clause = index;
        }
    }
    return operation > 0 ? std::max(clause, enterOperation(operation)) : clause;
}

bool Surroundings::isOperationHeading(Index name) const {
    const bool hasParameters = text_[name + 1].is("(") && (text_[name + 2].is(")") || text_[name + 3].is(":"));
    if (!hasParameters || !isName(text_[name])) {
        return false;
    }
    if (text_[name - 1].is(":") && (text_[name - 2].is("def") || text_[name - 3].is("def"))) {
        return true;
    }
    // In a class of a .use file, where only its place tells it from a call.
    const bool continuesRule = (text_[name - 1].kind == TokenKind::Symbol && !isAmong(text_[name - 1], " ) } ; ")) ||
                               isAmong(text_[name - 1], " and or not implies then else in begin do ");
    return notation_ == Notation::Use && !continuesRule && (text_.startsLine(name) || text_[name - 1].is("operations"));
}

Index Surroundings::enterOperation(Index name) {
    const Index close = text_.partner(name + 1);
    for (Index index = name + 2; index < close && index <= at_; ++index) {
        readOclDeclaration(index);
    }
    if (const model::Type* result = text_[close + 1].is(":") ? typeNamedAt(close + 2) : nullptr) {
        typer_.scope.declare("result", result, text_.rangeOf(close + 2));
    }
    return close + 1;
}

void Surroundings::readDeclarations(Index first) {
    for (Index index = first; index <= at_; ++index) {
        if (isAmong(text_[index], " ( [ { ") && isOver(index)) {
            index = text_.partner(index);
        } else if (languageAt(index) == model::Language::Jal) {
            readJalDeclaration(index);
        } else if (text_[index].is("(")) {
            readIterator(index);
        } else {
            readOclDeclaration(index);
        }
    }
}

/// Whether what is declared in these brackets is out of scope at the place.
bool Surroundings::isOver(Index opener) const {
    Index end = text_.partner(opener);
    if (notation_ == Notation::Jal && text_[opener - 1].is("for")) {
        while (end < at_ && !isAmong(text_[end], " { ; ")) {
            ++end;
        }
        end = text_[end].is("{") ? text_.partner(end) : end;
    }
    return end < at_ && !text_[opener - 1].is("prefix");
}

void Surroundings::readJalDeclaration(Index first) {
    if (!isAmong(text_[first - 1], " { } ; ( , : final ") || !isName(text_[first]) || first >= at_) {
        return;
    }
    constexpr Index longestType = 32;
    cursor_.open(text_.rangeOf(first).through(text_.rangeOf(first + longestType)), Lexicon::Jal);
    Index name = first + static_cast<Index>(JalExpressionParser(cursor_).lengthOfType(0));
    if (name == first || !isName(text_[name]) || (!isAmong(text_[name + 1], " = ; , ) : ") && name != at_)) {
        return;
    }
    const model::Type* type = nullptr;
    if (text_[first].is("var")) {
        type = typeOfValue(name + 2, name + longestValue);
        type = text_[name + 1].is(":") ? elementOf(type) : type;
    } else {
        type = typeNamedAt(first);
    }
    declare(name, type);
    // The others of `int a = f(x, y), b;`
    for (; name < at_ && !isAmong(text_[name], " ; ) } "); ++name) {
        if (isAmong(text_[name], " ( [ { ")) {
            name = text_.partner(name);
        } else if (text_[name].is(",") && isName(text_[name + 1]) && isAmong(text_[name + 2], " = , ; ")) {
            declare(name + 1, type);
        }
    }
}

void Surroundings::readOclDeclaration(Index name) {
    const Token& before = text_[name - 1];
    const Token& after = text_[name + 1];
    if (!isName(text_[name])) {
        return;
    }
    if (isAmong(before, " let declare create ( , ; ") && text_[afterNames(name)].is(":")) {
        declare(name, typeNamedAt(afterNames(name) + 1));
    } else if ((isAmong(before, " let , ") && after.is("=")) || (after.is(":=") && !before.is("."))) {
        const bool isKnown = !before.is("let") && typer_.scope.isDeclared(text_[name].text);
        declare(name, isKnown ? nullptr : typeOfValue(name + 2, name + longestValue));
    } else if (before.is("for") && after.is("in")) {
        declare(name, elementOf(typeOfValue(name + 2, name + longestValue)));
    } else if (before.is("new") && after.is("(") && text_[name + 2].kind == TokenKind::SingleQuoted) {
        declare(name + 2, typeNamedAt(name));
    }
}

void Surroundings::readIterator(Index opener) {
    if (opener >= at_ || !text_[opener - 2].is("->") || !isIteratorName(text_[opener - 1].text)) {
        return;
    }
    const model::Type* element = elementOf(typeOfPostfix(opener - 3));
    const Index end = afterNames(opener + 1);
    if (isAmong(text_[end], " | ; ")) {
        for (Index name = opener + 1; name < end; name += 2) {
            declare(name, element);
        }
    } else if (element != nullptr && !text_[end].is(":")) {
        typer_.scope.implicit.push_back(typer_.scope.temporary(element));
    }
}

Index Surroundings::afterNames(Index first) const {
    Index last = first;
    while (text_[last + 1].is(",") && isName(text_[last + 2])) {
        last += 2;
    }
    return last + 1;
}

void Surroundings::declare(Index name, const model::Type* type) {
    if (type != nullptr) {
        typer_.scope.declare(nameAt(name), type, text_.rangeOf(name));
    }
}

} // namespace towtank::language::assist
