#include "core/formats/xmi/activities/Script.h"

#include "core/formats/JalWriter.h"
#include "core/language/syntax/JalParser.h"
#include "core/language/typing/TypeNames.h"
#include "core/source/Spelling.h"

namespace towtank::formats::xmi {

using language::Form;
using language::Syntax;
using model::Language;

void Script::Piece::append(const Piece& next) {
    for (const auto& [offset, hostOffset] : next.anchors) {
        anchors.push_back({static_cast<std::uint32_t>(text.size()) + offset, hostOffset});
    }
    text += next.text;
}

Script::Script(Import& shared, const model::Operation& method, const Element& activity)
    : import(shared), operation(method), activity_(activity), variables_(method.parameters) {
    for (std::size_t i = 0; i < variables_.size(); ++i) {
        variables_[i].name = variables_[i].name.empty() ? "_parameter" + std::to_string(i) : variables_[i].name;
    }
}

Script::Piece Script::pieceAt(const Element& place, std::string_view text) {
    return {std::string(text), anchorsAt(place, text.size())};
}

void Script::copy(const Element& place, source::Range range) {
    const source::SourceSet& sources = import.reading.sources;
    Piece piece = {std::string(sources.text(range))};
    for (std::uint32_t offset = 0; offset <= piece.text.size(); ++offset) {
        const source::Range host = sources.inHost({range.file, range.begin + offset, range.begin + offset});
        const std::uint32_t hostOffset = host.file == activity_.document->file ? host.begin : place.begin;
        if (offset == 0 || hostOffset - piece.anchors.back().hostOffset != offset - piece.anchors.back().offset) {
            piece.anchors.push_back({offset, hostOffset});
        }
    }
    body_.append(piece);
}

void Script::declare(const Element& place, const model::Type* type, const std::string& name, std::string_view value) {
    if (std::ranges::count(variables_, name, &model::Parameter::name) == 0) {
        variables_.push_back({name, type, place.range()});
        const std::string start = value.empty() ? "" : " = " + std::string(value);
        declarations_.append(pieceAt(place, jalType(type) + " " + jalName(name) + start + ";\n"));
    }
}

void Script::putStatements(const Element& place, const model::Code& code) {
    Reading& reading = import.reading;
    // A last statement may lack its semicolon, as it does on a diagram.
    const source::Range whole = surround(reading.sources, {}, code.range, "\n;");
    language::Cursor in(reading.sources, reading.arena);
    in.open(whole, language::Lexicon::Jal);
    const Syntax* block = nullptr;
    if (!language::attempt(reading.diagnostics, [&] { block = language::JalParser(in).body(); })) {
        putUnavailable(place, "does not compile");
        line(place, ";");
        return;
    }
    source::Diagnostics unknownTypes;
    const language::TypeNames types(reading.model, unknownTypes, Language::Jal, operation.owner->package);
    for (const Syntax* statement : block->parts) {
        const model::Type* type =
            statement->form == Form::Declare ? types.resolve(*statement->parts[0]->part(0)) : nullptr;
        if (type == nullptr || type->is(model::TypeKind::Error)) {
            copy(place, statement->range);
            line(place, statement->form == Form::Block ? "" : ";");
            continue;
        }
        for (const Syntax* declaration : statement->parts) {
            const Syntax* value = declaration->part(1);
            declare(place, type, std::string(declaration->text));
            if (value != nullptr && value->form == Form::Collection) {
                put(place, "{ " + jalType(type) + " _listed = ");
                copy(place, value->range);
                line(place, "; " + jalName(declaration->text) + " = _listed; }");
            } else if (value != nullptr) {
                copy(place, declaration->range);
                line(place, ";");
            }
        }
    }
}

model::Operation& Script::addHelper(const Element& place, const model::Type* result, model::Code body) {
    const std::string name = operation.name + "::" + std::string(place.name.empty() ? place.kind : place.name);
    std::string unique = name;
    for (int count = 2; !operation.owner->findOperations(unique).empty(); ++count) {
        unique = name + " " + std::to_string(count);
    }
    model::Operation& helper = import.reading.model.addOperation(*operation.owner, unique, place.range());
    helper.result = result;
    helper.isQuery = helper.isDefinition = true;
    helper.isStatic = operation.isStatic;
    helper.body = std::move(body);
    return helper;
}

void Script::putUnavailable(const Element& place, const std::string& obstacle, const model::Type* type) {
    const model::Code body = {.range = place.range(), .language = Language::Other, .obstacle = obstacle};
    put(place, jalName(addHelper(place, type, body).name) + "()");
}

void Script::putExpression(const Element& place, const Text& text, const model::Type* type) {
    const auto isVariable = [this](std::string_view name) {
        return std::ranges::count(variables_, name, &model::Parameter::name) > 0;
    };
    if (text.code.language == Language::Other) {
        putUnavailable(place, "has the text '" + std::string(text.label) + "', which " + text.code.obstacle, type);
    } else if (isOnlyAWord(text) && !isVariable(text.label) && operation.owner->findProperty(text.label) == nullptr) {
        putUnavailable(place, "has the text '" + std::string(text.label) + "', which is prose", type);
    } else if (text.code.language == Language::Jal) {
        put(place, "(");
        copy(place, text.code.range);
        put(place, "\n)");
    } else {
        // OCL becomes a query, which is handed the variables that it mentions.
        model::Operation& query = addHelper(place, type, text.code);
        std::vector<language::Token> tokens;
        language::tokenize(text.label, 0, language::Lexicon::Ocl, tokens);
        std::ranges::copy_if(variables_, std::back_inserter(query.parameters), [&](const model::Parameter& variable) {
            return std::ranges::count(tokens, variable.name, &language::Token::text) > 0;
        });
        const auto nameOf = [](const model::Parameter& variable) { return jalName(variable.name); };
        put(place, jalName(query.name) + "(" + source::join(query.parameters, ", ", nameOf) + ")");
    }
}

model::Code Script::finish() {
    Piece whole = pieceAt(activity_, "\n");
    whole.append(declarations_);
    whole.append(body_);
    source::SourceSet& sources = import.reading.sources;
    model::Code code = {.range =
                            sources.whole(sources.addFragment(activity_.document->file, whole.text, whole.anchors)),
                        .language = Language::Jal};
    for (std::size_t i = 0; i < operation.parameters.size(); ++i) {
        code.names.push_back(variables_[i].name);
    }
    return code;
}

} // namespace towtank::formats::xmi
