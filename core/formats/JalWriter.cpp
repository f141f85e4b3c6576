#include "core/formats/JalWriter.h"

#include "core/language/syntax/JalExpressionParser.h"
#include "core/source/Spelling.h"

#include <fmt/core.h>

namespace towtank::formats {
std::string jalName(std::string_view name) {
    std::vector<language::Token> tokens;
    language::tokenize(name, 0, language::Lexicon::Jal, tokens);
    const bool isPlain =
        tokens[0].kind == language::TokenKind::Name && tokens[0].text == name && !language::isJavaReserved(name);
    return isPlain ? std::string(name) : fmt::format("`{}`", name);
}

std::string jalType(const model::Type* type) {
    if (type == nullptr) {
        return "void";
    }
    switch (type->kind) {
    case model::TypeKind::Integer:
        return "int";
    case model::TypeKind::Real:
        return "real";
    case model::TypeKind::Boolean:
        return "boolean";
    case model::TypeKind::Collection:
        return fmt::format("{}<{}>", model::nameOf(type->collection), jalType(type->element));
    case model::TypeKind::Char:
        return "char";
    case model::TypeKind::Classifier:
        return jalName(type->name());
    default:
        return type->name();
    }
}

std::string writeJalBody(const source::SourceSet& sources, const model::Operation& operation) {
    const auto declare = [&operation](const model::Parameter& parameter) {
        const auto index = static_cast<std::size_t>(&parameter - operation.parameters.data());
        return jalType(parameter.type) + " " +
               (index < operation.body->names.size() ? operation.body->names[index] : parameter.name);
    };
    const std::string_view text = source::trim(sources.text(operation.body->range));
    const bool isBlock =
        text.starts_with('{') && text.ends_with('}') && sources.inHost(operation.body->range) == operation.body->range;
    return fmt::format("{} {}({}) {}\n\n", jalType(operation.result),
                       jalName(operation.owner->name) + "::" + jalName(operation.name),
                       source::join(operation.parameters, ", ", declare),
                       isBlock ? std::string(text) : fmt::format("{{\n{}\n}}", text));
}

std::string writeJalTests(const source::SourceSet& sources, std::span<const language::TestSource> tests) {
    return source::join(tests, "\n", [&sources](const language::TestSource& test) {
        return fmt::format("test {} {}\n", sources.text(test.nameRange), sources.text(test.block));
    });
}

} // namespace towtank::formats
