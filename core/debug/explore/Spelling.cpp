#include "core/debug/explore/Spelling.h"

#include "core/language/syntax/Lexer.h"
#include "core/model/Model.h"

#include <fmt/core.h>

#include <algorithm>

namespace towtank::debug {

namespace {

using language::Lexicon;

/// What stands before its name, if another class has the same.
std::string packagesOf(const model::Model& model, const model::Classifier& classifier,
                       std::string (*spell)(std::string_view)) {
    std::string path;
    if (model.classifiersNamed(classifier.name).size() > 1) {
        for (const std::string& package : classifier.package) {
            path += spell(package) + "::";
        }
    }
    return path;
}

} // namespace

std::string plainName(std::string_view name) {
    std::string plain(name);
    std::ranges::replace_if(plain, [](char c) { return c >= 0 && std::isalnum(c) == 0; }, '_');
    return plain.empty() || std::isdigit(static_cast<unsigned char>(plain[0])) != 0 ? "_" + plain : plain;
}

std::string oclName(std::string_view name) {
    return plainName(name) == name && !language::isKeyword(name, Lexicon::Ocl) ? std::string(name)
                                                                               : "_" + quoted(name, '\'');
}

std::string jalName(std::string_view name) {
    return plainName(name) == name && !language::isKeyword(name, Lexicon::Jal) ? std::string(name)
                                                                               : fmt::format("`{}`", name);
}

std::string quoted(std::string_view text, char quote) {
    std::string literal(1, quote);
    for (const char c : text) {
        literal += c == quote || c == '\\' ? std::string{'\\', c}
                   : c == '\n'             ? "\\n"
                   : c >= 0 && c < ' '     ? fmt::format("\\u{:04x}", static_cast<int>(c))
                                           : std::string(1, c);
    }
    return literal + quote;
}

std::string oclType(const model::Model& model, const model::Classifier& classifier) {
    return packagesOf(model, classifier, oclName) + oclName(classifier.name);
}

std::string jalCreation(const model::Model& model, const model::Classifier& classifier) {
    return packagesOf(model, classifier, jalName) + jalName("_create_object_" + classifier.name) + "()";
}

std::vector<const model::Property*> nameablePropertiesOf(const model::Classifier& classifier) {
    const std::vector<const model::Property*> all = classifier.allProperties();
    std::vector<const model::Property*> nameable;
    std::ranges::copy_if(all, std::back_inserter(nameable), [&all](const model::Property* property) {
        return !property->name.empty() && !property->derivation && !property->isStatic &&
               std::ranges::count(all, property->name, &model::Property::name) == 1;
    });
    std::ranges::sort(nameable, {}, &model::Property::id);
    return nameable;
}

std::string jalType(const model::Model& model, const model::Type& type) {
    switch (type.kind) {
    case model::TypeKind::Boolean:
        return "boolean";
    case model::TypeKind::Integer:
        return "int";
    case model::TypeKind::Real:
        return "real";
    case model::TypeKind::Classifier:
        return packagesOf(model, *type.classifier, jalName) + jalName(type.classifier->name);
    case model::TypeKind::Collection: {
        const std::string element = jalType(model, *type.element);
        return element.empty() ? "" : fmt::format("{}<{}>", model::nameOf(type.collection), element);
    }
    case model::TypeKind::Tuple:
        return {};
    default:
        return type.name();
    }
}

} // namespace towtank::debug
