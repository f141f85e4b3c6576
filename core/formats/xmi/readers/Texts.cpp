#include "core/formats/xmi/readers/Texts.h"

#include "core/formats/xmi/document/TagScanner.h"
#include "core/language/syntax/JalParser.h"
#include "core/language/syntax/OclParser.h"
#include "core/source/Spelling.h"

namespace towtank::formats::xmi {
namespace {

using model::Language;

/// Nothing if the name says nothing.
std::optional<Language> languageNamed(std::string_view name, Purpose purpose) {
    const auto is = [name](std::string_view known) { return source::equalIgnoringCase(name, known); };
    // Some tools call every expression Java, and JAL's expressions are Java's.
    if (name.empty() || (is("java") && purpose != Purpose::Statements)) {
        return std::nullopt;
    }
    return source::equalIgnoringCase(name.substr(0, 3), "OCL") ? Language::Ocl
           : is("JAL")                                         ? Language::Jal
           : is("USE OCL")                                     ? Language::UseOcl
           : is("SOIL")                                        ? Language::Soil
                                                               : Language::Other;
}

bool parsesAs(Reading& reading, source::Range range, Language language, Purpose purpose) {
    language::Arena arena;
    language::Cursor in(reading.sources, arena);
    in.open(range, language == Language::Jal ? language::Lexicon::Jal : language::Lexicon::Ocl);
    const bool hasHeading =
        (in.is("context") && in.isName(1)) || (in.isAnyOf({"inv", "pre", "post", "body", "def", "derive", "init"}) &&
                                               (in.peek(1).is(":") || in.peek(2).is(":")));
    if (purpose == Purpose::Constraint && hasHeading) {
        return true;
    }
    source::Diagnostics ignored;
    return language::attempt(ignored, [&] {
        std::ignore = language == Language::Ocl        ? language::OclParser(in, language).expression()
                      : purpose == Purpose::Statements ? language::JalParser(in).body()
                                                       : language::JalExpressionParser(in).expression();
        in.accept(";");
        in.expectEnd();
    });
}

Language guessLanguage(Reading& reading, source::Range range, Purpose purpose) {
    using enum Language;
    const std::vector<Language> candidates = purpose == Purpose::Constraint   ? std::vector{Ocl}
                                             : purpose == Purpose::Statements ? std::vector{Jal}
                                             : purpose == Purpose::Expression ? std::vector{Ocl, Jal}
                                                                              : std::vector{Jal, Ocl};
    const auto found = std::ranges::find_if(
        candidates, [&](Language candidate) { return parsesAs(reading, range, candidate, purpose); });
    return found == candidates.end() ? Other : *found;
}

Text readBody(Import& import, const Element& holder, const Value& body, std::string_view languageName,
              Purpose purpose) {
    Reading& reading = import.reading;
    const Document& document = *holder.document;
    const source::Range range =
        body.offset == 0 ? addTextAt(import, holder, std::string(body.text))
                         : reading.sources.whole(reading.sources.addFragment(document.file, std::string(body.text),
                                                                             anchorsOf(body, document.text)));
    const std::optional<Language> named = languageNamed(languageName, purpose);
    Text text = {.code = {.range = range, .language = named ? *named : guessLanguage(reading, range, purpose)},
                 .label = source::trim(reading.sources.text(range)),
                 .hasLanguage = named.has_value()};
    const bool isForStatements = text.code.language == Language::Soil;
    if (text.code.language == Language::Other || (isForStatements && purpose != Purpose::Statements)) {
        text.code.language = Language::Other;
        text.code.obstacle = holder.find("obstacle") ? std::string(holder.value("obstacle"))
                             : languageName.empty()  ? "is prose, or in a language that is not named"
                                                     : "is written in " + std::string(languageName);
    }
    for (const Value& value : holder.values) {
        text.code.names.insert(text.code.names.end(), value.name == "variableName" ? 1 : 0, std::string(value.text));
    }
    text.code.selfName = holder.value("selfName");
    return text;
}

/// Languages and bodies pair up by position.
std::optional<Text> readBodies(Import& import, const Element& holder, std::string_view feature, Purpose purpose) {
    std::vector<std::string_view> languages;
    for (const Value& value : holder.values) {
        languages.insert(languages.end(), value.name == "language" ? 1 : 0, source::trim(value.text));
    }
    std::optional<Text> best;
    std::size_t position = 0;
    for (const Value& body : holder.values) {
        if (body.name != feature) {
            continue;
        }
        const std::string_view languageName = position < languages.size() ? languages[position] : "";
        ++position;
        // A body of JAL may well do nothing.
        const bool isEmptyBody =
            purpose == Purpose::Statements && languageNamed(languageName, purpose) == Language::Jal;
        if ((isEmptyBody || !source::trim(body.text).empty()) && (!best || best->code.language == Language::Other)) {
            Text text = readBody(import, holder, body, languageName, purpose);
            best = !best || text.code.language != Language::Other ? std::move(text) : best;
        }
    }
    return best;
}

/// Empty unless it is a literal other than a string.
std::string literalText(const Element& element) {
    if (element.is("LiteralBoolean")) {
        return element.flag("value") ? "true" : "false";
    }
    if (element.isAny({"LiteralInteger", "LiteralReal", "LiteralUnlimitedNatural"})) {
        return std::string(element.value("value").empty() ? "0" : element.value("value"));
    }
    if (const Element* instance = element.is("InstanceValue") ? element.one("instance") : nullptr) {
        return instance->label();
    }
    return element.is("LiteralNull") ? "null" : "";
}

} // namespace

std::optional<Text> readText(Import& import, const Element& element, Purpose purpose) {
    if (element.isAny({"Constraint", "InteractionConstraint"})) {
        const Element* specification = element.child("specification");
        return specification ? readText(import, *specification, purpose)
                             : readBodies(import, element, "specification", purpose);
    }
    if (const Element* inner = element.child("expr")) {
        return readText(import, *inner, purpose);
    }
    if (const std::string literal = literalText(element); !literal.empty()) {
        return readBody(import, element, {.text = literal}, {}, purpose);
    }
    return readBodies(import, element,
                      element.find("body")     ? "body"
                      : element.find("symbol") ? "symbol"
                                               : "value",
                      purpose);
}

std::optional<model::Condition> readCondition(Import& import, const Element* element, Purpose purpose) {
    if (element == nullptr) {
        return std::nullopt;
    }
    element->isRead = true;
    const std::optional<Text> text = readText(import, *element, purpose);
    if (!text || text->label == "true") {
        return std::nullopt;
    }
    if (source::equalIgnoringCase(text->label, "else") || text->label == "[else]") {
        return model::Condition{"else"};
    }
    return model::Condition{std::string(text->label), text->code};
}

std::vector<source::SourceSet::Anchor> anchorsAt(const Element& place, std::size_t length) {
    std::vector<source::SourceSet::Anchor> anchors;
    for (std::uint32_t offset = 0; offset <= length; offset += std::max(place.end - place.begin, 1U)) {
        anchors.push_back({offset, place.begin});
    }
    return anchors;
}

source::Range addTextAt(Import& import, const Element& place, std::string text) {
    source::SourceSet& sources = import.reading.sources;
    std::vector<source::SourceSet::Anchor> anchors = anchorsAt(place, text.size());
    return sources.whole(sources.addFragment(place.document->file, std::move(text), std::move(anchors)));
}

source::Range surround(source::SourceSet& sources, const std::string& before, source::Range text,
                       std::string_view after) {
    std::vector<source::SourceSet::Anchor> anchors;
    for (std::uint32_t offset = 0; offset <= before.size(); ++offset) {
        anchors.push_back({offset, text.begin});
    }
    return sources.whole(sources.addFragment(text.file, std::string(before).append(sources.text(text)).append(after),
                                             std::move(anchors)));
}

bool isOnlyAWord(const Text& text) {
    const bool isLiteral =
        isAnyOf(text.label, {"true", "false", "null", "this", "self"}) || text.label.find_first_of("0123456789") == 0;
    return !text.hasLanguage && !isLiteral && text.label.find_first_of(" .(<>=:!+-*/'\"") == std::string_view::npos;
}

std::string inQuotes(std::string_view text, char quote) {
    std::string result(1, quote);
    for (const char c : text) {
        result += c == quote || c == '\\' || c == '\n' || c == '\r' ? "\\" : "";
        result += c == '\n' ? 'n' : c == '\r' ? 'r' : c;
    }
    return result + quote;
}

} // namespace towtank::formats::xmi
