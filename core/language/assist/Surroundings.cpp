#include "core/language/assist/Surroundings.h"

#include "core/language/syntax/JalExpressionParser.h"
#include "core/language/syntax/OclParser.h"
#include "core/language/typing/JalTyper.h"
#include "core/language/typing/OclTyper.h"

namespace towtank::language::assist {
namespace {

using model::Language;

const model::Type* unlessErroneous(const model::Type* type) {
    return type == nullptr || type->is(model::TypeKind::Error) ? nullptr : type;
}

} // namespace

Surroundings::Surroundings(const Draft& draft, std::uint32_t position)
    : notation_(draft.notation),
      text_(draft),
      at_(text_.indexAt(position)),
      cursor_(text_.sources(), arena_),
      typer_(draft.model, arena_, ignored_) {
    enterClass(nullptr);
    if (isCode(notation_)) {
        readDeclarations(notation_ == Notation::Jal ? enterJalUnit() : enterOclUnit());
    }
}

Language Surroundings::languageAt(Index index) const {
    if (notation_ == Notation::Use || notation_ == Notation::Soil) {
        return Language::UseOcl;
    }
    return text_[index].lexicon == Lexicon::Jal ? Language::Jal : Language::Ocl;
}

template <typename Parse>
const Syntax* Surroundings::parse(Index first, Index last, Parse parser) {
    const Syntax* parsed = nullptr;
    if (first >= 0 && first <= last) {
        cursor_.open(text_.rangeOf(first).through(text_.rangeOf(last)), text_[first].lexicon);
        attempt(ignored_, [&] { parsed = parser(); });
    }
    return parsed;
}

std::string_view Surroundings::nameAt(Index index) {
    std::string_view name = text_[index].text;
    if (text_[index].kind == TokenKind::QuotedName || text_[index].kind == TokenKind::SingleQuoted) {
        attempt(ignored_, [&] { name = cursor_.decode(text_[index]); });
    }
    return name;
}

const model::Type* Surroundings::typeNamedAt(Index first) {
    constexpr Index longestType = 64;
    const Language language = languageAt(first);
    const Syntax* type = parse(first, first + longestType, [&] {
        return language == Language::Jal ? JalExpressionParser(cursor_).type() : OclParser(cursor_, language).type();
    });
    return type ? unlessErroneous(typer_.typeNames(language).resolve(*type)) : nullptr;
}

const model::Type* Surroundings::typeOfValue(Index first, Index last) {
    const Language language = languageAt(first);
    if (language == Language::UseOcl && text_[first].is("new")) {
        return typeNamedAt(first + 1);
    }
    const Syntax* value = parse(first, last, [&] {
        return language == Language::Jal ? JalExpressionParser(cursor_).expression()
                                         : OclParser(cursor_, language).expression();
    });
    if (value == nullptr) {
        return nullptr;
    }
    // As in a postcondition, so that `@pre` has a type.
    return unlessErroneous(language == Language::Jal ? JalTyper(typer_, false).value(*value)->type
                                                     : OclTyper(typer_, language, true).value(*value)->type);
}

const model::Type* Surroundings::typeOfPostfix(Index last) {
    return typeOfValue(text_.startOfPostfix(last), last);
}

const model::Classifier* Surroundings::classEndingAt(Index last) {
    Index first = last;
    while (text_[first - 1].is("::")) {
        first -= 2;
    }
    if (isAmong(text_[first - 1], " . -> ") || typer_.scope.isDeclared(text_[first].text)) {
        return nullptr;
    }
    const Syntax* path = parse(first, last, [this] { return OclParser(cursor_, Language::Ocl).path("a class"); });
    return path ? typer_.typeNames(languageAt(last)).findClassifier(*path) : nullptr;
}

} // namespace towtank::language::assist
