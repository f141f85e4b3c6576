#include "core/language/typing/TypeNames.h"

#include "core/language/Messages.h"
#include "core/source/Spelling.h"

#include <algorithm>
#include <array>

namespace towtank::language {
namespace {

using model::basicType;
using model::Classifier;
using model::Type;
using model::TypeKind;
using BasicName = std::pair<std::string_view, TypeKind>;

constexpr auto oclNames = std::to_array<BasicName>({{"Integer", TypeKind::Integer},
                                                    {"Real", TypeKind::Real},
                                                    {"String", TypeKind::String},
                                                    {"Boolean", TypeKind::Boolean},
                                                    {"UnlimitedNatural", TypeKind::Integer},
                                                    {"OclAny", TypeKind::Any},
                                                    {"OclVoid", TypeKind::Void},
                                                    {"OclInvalid", TypeKind::Invalid}});
constexpr auto javaNames = std::to_array<BasicName>({{"int", TypeKind::Integer},
                                                     {"integer", TypeKind::Integer},
                                                     {"long", TypeKind::Integer},
                                                     {"short", TypeKind::Integer},
                                                     {"byte", TypeKind::Integer},
                                                     {"real", TypeKind::Real},
                                                     {"double", TypeKind::Real},
                                                     {"float", TypeKind::Real},
                                                     {"boolean", TypeKind::Boolean},
                                                     {"char", TypeKind::Char},
                                                     {"Long", TypeKind::Integer},
                                                     {"Double", TypeKind::Real},
                                                     {"Character", TypeKind::Char},
                                                     {"Object", TypeKind::Any}});

const Type* lookUp(std::span<const BasicName> names, std::string_view name) {
    const auto found = std::ranges::find(names, name, &BasicName::first);
    return found == names.end() ? nullptr : basicType(found->second);
}

/// Whether the qualifiers are the innermost of its packages. Tools differ on whether the model is one, so a path may
/// start with one name more.
bool liesIn(const Classifier& classifier, const Syntax* qualifier) {
    for (auto package = classifier.package.rbegin(); qualifier && package != classifier.package.rend(); ++package) {
        if (*package != qualifier->text) {
            return false;
        }
        qualifier = qualifier->part(Qualifier);
    }
    return qualifier == nullptr || (qualifier->part(Qualifier) == nullptr && qualifier->text == "root");
}

} // namespace

const Type* TypeNames::findBasic(std::string_view name) const {
    const Type* basic = lookUp(oclNames, name);
    // A model may have a class named Object or Character.
    return basic || !isJal_ || !model_.classifiersNamed(name).empty() ? basic : lookUp(javaNames, name);
}

const Classifier* TypeNames::findClassifier(const Syntax& path) const {
    const std::span<const Classifier* const> named = model_.classifiersNamed(path.text);
    if (named.size() == 1) {
        return liesIn(*named[0], path.part(Qualifier)) ? named[0] : nullptr;
    }
    const auto nearness = [this](const Classifier* classifier) {
        const auto [own, asked] = std::ranges::mismatch(classifier->package, package_);
        return 2 * (asked - package_.begin()) + (own == classifier->package.end() ? 1 : 0);
    };
    std::vector<const Classifier*> nearest;
    for (const Classifier* classifier : named) {
        if (liesIn(*classifier, path.part(Qualifier)) &&
            (nearest.empty() || nearness(classifier) >= nearness(nearest[0]))) {
            std::erase_if(nearest, [&](const Classifier* other) { return nearness(other) < nearness(classifier); });
            nearest.push_back(classifier);
        }
    }
    if (nearest.size() > 1) {
        diagnostics_.error(
            diag::AmbiguousName, path.range,
            {path.text, source::join(nearest, " or ", [](const Classifier* c) { return c->qualifiedName(); })});
    }
    return nearest.empty() ? nullptr : nearest[0];
}

const Classifier* TypeNames::resolveClassifier(const Syntax& path) const {
    const Classifier* found = path.isPath() ? findClassifier(path) : nullptr;
    if (found == nullptr) {
        std::vector<std::string_view> known = {"Integer", "Real", "String", "Boolean"};
        for (const Classifier& classifier : model_.classifiers()) {
            known.push_back(classifier.name);
        }
        std::string written(path.text);
        for (const Syntax* outer = path.isPath() ? path.part(Qualifier) : nullptr; outer;
             outer = outer->part(Qualifier)) {
            written.insert(0, std::string(outer->text) + "::");
        }
        const std::span<const Classifier* const> elsewhere = model_.classifiersNamed(path.text);
        const Type* inJava = lookUp(javaNames, path.text);
        diagnostics_.error(diag::UnknownType, path.range, {written}).suggestion =
            !elsewhere.empty()                                 ? elsewhere[0]->qualifiedName()
            : inJava && !isJal_ && !inJava->is(TypeKind::Char) ? inJava->name()
                                                               : std::string(source::nearestName(path.text, known));
    }
    return found;
}

const Type* TypeNames::resolve(const Syntax& type) const {
    if (type.form == Form::CollectionType) {
        return resolveCollection(type);
    }
    if (type.form == Form::TupleType) {
        std::vector<model::TuplePart> parts;
        for (const Syntax* part : type.parts) {
            if (std::ranges::count(parts, part->text, &model::TuplePart::name) > 0) {
                diagnostics_.error(diag::DefinedTwice, part->textRange, {"the part", part->text});
                return basicType(TypeKind::Error);
            }
            parts.push_back({std::string(part->text), resolve(*part->part(0))});
        }
        return model_.types().tuple(std::move(parts));
    }
    if (const Type* basic = type.isSimpleName() ? findBasic(type.text) : nullptr) {
        return basic;
    }
    const Classifier* classifier = resolveClassifier(type);
    return classifier ? &classifier->type : basicType(TypeKind::Error);
}

const Type* TypeNames::resolveCollection(const Syntax& type) const {
    const model::CollectionKind kind = collectionKindNamed(type.text);
    if (kind == model::CollectionKind::Collection && type.text != "Collection") {
        diagnostics_.error(diag::UnknownType, type.textRange, {type.text});
        return basicType(TypeKind::Error);
    }
    return model_.types().collection(kind, type.part(0) ? resolve(*type.part(0)) : basicType(TypeKind::Void));
}

model::CollectionKind collectionKindNamed(std::string_view word) {
    using enum model::CollectionKind;
    for (const model::CollectionKind kind : {Set, OrderedSet, Bag, Sequence}) {
        if (word == model::nameOf(kind)) {
            return kind;
        }
    }
    return word.empty() || word == "List" || word == "ArrayList" ? Sequence : word == "HashSet" ? Set : Collection;
}

} // namespace towtank::language
