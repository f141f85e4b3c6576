#include "core/formats/Rules.h"
#include "core/formats/xmi/Messages.h"
#include "core/formats/xmi/readers/Readers.h"
#include "core/formats/xmi/readers/Texts.h"
#include "core/source/Spelling.h"

#include <QRegularExpression>

namespace towtank::formats::xmi {
namespace {

using model::Language;
using model::Property;
using model::TypeKind;

bool isNumber(std::string_view text, bool mayHaveFraction) {
    static const QRegularExpression whole("^-?\\d{1,18}$");
    static const QRegularExpression any("^-?\\d{1,18}(\\.\\d+)?([eE][-+]?\\d{1,2})?$");
    return (mayHaveFraction ? any : whole)
        .match(QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())))
        .hasMatch();
}

std::string literalOf(const model::Model& model, const model::Classifier& enumeration, std::string_view text) {
    const std::string_view name = std::ranges::count(enumeration.literals, text) > 0 ? text : afterLast(text, ":.");
    std::vector<std::string> path =
        model.classifiersNamed(enumeration.name).size() > 1 ? enumeration.package : std::vector<std::string>();
    path.insert(path.end(), {enumeration.name, std::string(name)});
    return std::ranges::count(enumeration.literals, name) == 0
               ? ""
               : source::join(path, "::", [](const std::string& part) { return "_" + inQuotes(part); });
}

/// Tools keep a default as the text that was typed, so the property's type says what it means. Empty if it is no
/// literal of that type.
std::string asOclLiteral(const model::Model& model, const model::Type& type, std::string_view text) {
    const bool isQuoted = text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    const bool isTruth = source::equalIgnoringCase(text, "true");
    const std::string_view bare = isQuoted ? text.substr(1, text.size() - 2) : text;
    if (isAnyOf(text, {"null", "NULL", "nullptr"})) {
        return "null";
    }
    if (type.classifier != nullptr) {
        return literalOf(model, *type.classifier, bare);
    }
    if ((type.is(TypeKind::Boolean) || type.is(TypeKind::Any)) &&
        (isTruth || source::equalIgnoringCase(text, "false"))) {
        return isTruth ? "true" : "false";
    }
    const std::string_view digits = text.substr(0, text.find_last_not_of("fFdDlL.") + 1);
    if ((type.isNumber() || type.is(TypeKind::Any)) && isNumber(digits, !type.is(TypeKind::Integer))) {
        return std::string(digits);
    }
    return type.is(TypeKind::String) || type.is(TypeKind::Any) ? inQuotes(bare) : "";
}

void readDefault(Import& import, const Element& element, const Element& written, const Property& property) {
    const std::optional<Text> text = readText(import, written, Purpose::Expression);
    written.isRead = true;
    if (!text || property.type->is(TypeKind::Error)) {
        return;
    }
    Clause clause = {
        .keyword = element.flag("isDerived") ? "derive" : "init", .range = written.range(), .code = text->code};
    const bool runs = text->code.language != Language::Other;
    if (!runs || !(text->hasLanguage || (element.flag("isDerived") && written.is("OpaqueExpression")))) {
        const model::Type& each = property.type->isCollection() ? *property.type->element : *property.type;
        const std::string_view typed =
            written.is("LiteralString") && each.is(TypeKind::String) ? written.value("value") : text->label;
        const std::string literal = asOclLiteral(import.reading.model, each, typed);
        if (literal.empty()) {
            const std::string why = text->hasLanguage ? text->code.obstacle : "is not a literal of " + each.name();
            written.ignore("it " + why);
            import.reading.diagnostics.warning(diag::DefaultNotUsed, written.range(), {element.label(), why});
            return;
        }
        clause = {.keyword = "init", .range = written.range(), .code = {addTextAt(import, written, literal)}};
    }
    addPropertyClause(import.reading, *property.owner, property, clause);
}

void redefine(const Import& import, const Element& element, Property& attribute) {
    for (const Element* target : element.all("redefinedProperty")) {
        const Property* inherited = import.attributes.of(target);
        if (inherited != nullptr && inherited->owner != attribute.owner &&
            attribute.owner->isKindOf(*inherited->owner) && inherited->isStatic == attribute.isStatic &&
            model::conforms(attribute.type, inherited->type)) {
            attribute.redefined = inherited;
            return;
        }
    }
}

} // namespace

void readPropertyRules(Import& import) {
    for (const Element* element : import.allOf({"Property", "Port"})) {
        if (Property* attribute = import.attributes.of(element)) {
            redefine(import, *element, *attribute);
            if (const Element* written = element->child("defaultValue")) {
                readDefault(import, *element, *written, *attribute);
            }
        }
    }
}

} // namespace towtank::formats::xmi
