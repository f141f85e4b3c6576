#include "core/formats/xmi/readers/Types.h"

#include "core/formats/xmi/Messages.h"
#include "core/formats/xmi/readers/Libraries.h"
#include "core/language/syntax/JalExpressionParser.h"
#include "core/language/syntax/OclParser.h"
#include "core/language/typing/TypeNames.h"
#include "core/source/Spelling.h"

#include <charconv>

namespace towtank::formats::xmi {
namespace {

using model::Multiplicity;
using model::Type;
using model::TypeKind;

bool isFeatureless(const Element& classifier) {
    return classifier.childrenOf({"Property", "Operation", "EnumerationLiteral"}).empty();
}

/// Null unless the text is a type in OCL's or Java's spelling.
const Type* parseType(Import& import, std::string_view text, const Element& site) {
    Reading& reading = import.reading;
    const auto spelling = text.ends_with(')') ? model::Language::Ocl : model::Language::Jal;
    const source::FileId fragment =
        reading.sources.addFragment(site.document->file, std::string(text), {{0, site.begin}});
    language::Cursor in(reading.sources, reading.arena);
    in.open(reading.sources.whole(fragment), text.ends_with(')') ? language::Lexicon::Ocl : language::Lexicon::Jal);
    source::Diagnostics problems;
    const Type* type = nullptr;
    language::attempt(problems, [&] {
        const language::Syntax* written = spelling == model::Language::Ocl ? language::OclParser(in, spelling).type()
                                                                           : language::JalExpressionParser(in).type();
        in.expectEnd();
        type = language::TypeNames(reading.model, problems, spelling, packageOf(site)).resolve(*written);
    });
    return problems.hasErrors() ? nullptr : type;
}

bool looksComposed(std::string_view name) {
    return name.ends_with(')') || name.ends_with('>') || name.ends_with("[]");
}

/// A type that is known only by its name is a data type without features.
const Type* typeNamed(Import& import, std::string_view name, const Element& site) {
    if (const Type* basic = name.empty() ? model::basicType(TypeKind::Any) : basicTypeNamed(name)) {
        return basic;
    }
    if (const Type* composed = looksComposed(name) ? parseType(import, name, site) : nullptr) {
        return composed;
    }
    const Type*& known = import.libraryTypes[std::string(name)];
    if (known == nullptr) {
        // Where a type is typed in as text, it means the model's class of that name.
        const std::span<const model::Classifier* const> namesakes = import.reading.model.classifiersNamed(name);
        if (namesakes.size() == 1) {
            return known = &namesakes[0]->type;
        }
        model::Classifier& added =
            import.reading.model.addClassifier(model::ClassifierKind::DataType, std::string(name), site.range());
        added.isImported = true;
        known = &added.type;
    }
    return known;
}

const Type* typeOfClassifier(Import& import, const Element& classifier) {
    if (const model::Classifier* own = import.classifiers.of(&classifier)) {
        return &own->type;
    }
    const Type*& known = import.types[&classifier];
    if (known == nullptr) {
        known = basicTypeOf(classifier);
    }
    if (known == nullptr) {
        const bool isNamedOnly = classifier.isAny({"DataType", "PrimitiveType"}) || classifier.isToolData;
        // An actor, a node or a template's parameter is no type of ours, so nothing is known of its values.
        known = isNamedOnly ? typeNamed(import, classifier.name, classifier) : model::basicType(TypeKind::Any);
    }
    return known;
}

std::optional<std::int64_t> parseBound(std::string_view text) {
    text = source::trim(text);
    if (isAnyOf(text, {"*", "-1", "n", "N", "m", "M", "many"})) {
        return Multiplicity::many;
    }
    std::int64_t bound = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), bound);
    return problem == std::errc() && end == text.data() + text.size() && bound >= 0 ? std::optional(bound)
                                                                                    : std::nullopt;
}

/// `1`, `*`, `0..1` or `1..3, 5`
std::optional<Multiplicity> parseMultiplicity(std::string_view text) {
    Multiplicity parsed;
    parsed.intervals.clear();
    while (!text.empty()) {
        const std::string_view interval = text.substr(0, text.find(','));
        text.remove_prefix(std::min(text.size(), interval.size() + 1));
        const auto lower = parseBound(interval.substr(0, interval.find("..")));
        const auto upper = parseBound(afterLast(interval, "."));
        if (!lower || !upper) {
            return std::nullopt;
        }
        parsed.intervals.push_back({*lower == Multiplicity::many ? 0 : *lower, std::max(*lower, *upper)});
    }
    return parsed;
}

/// A bound that is not there is 1, but a literal without a value is 0. Empty if it is not there.
std::string_view boundText(const Element& typed, std::string_view feature, std::string_view shortFeature) {
    const Element* bound = typed.child(feature);
    if (bound == nullptr) {
        return typed.value(shortFeature);
    }
    const Value* written = bound->find("value") ? bound->find("value") : bound->find("body");
    return written ? written->text : bound->is("LiteralString") ? "" : "0";
}

std::string multiplicityText(const Element& typed) {
    if (const std::string_view whole = source::trim(typed.value("multiplicity")); !whole.empty()) {
        return whole == "Unspecified" ? "1" : std::string(whole);
    }
    const std::string lower(boundText(typed, "lowerValue", "lower"));
    const std::string upper(boundText(typed, "upperValue", "upper"));
    // Some tools put all of it into one bound.
    if (lower.find("..") != std::string::npos || upper.find("..") != std::string::npos) {
        return lower.size() > upper.size() ? lower : upper;
    }
    return (lower.empty() ? "1" : lower) + ".." + (upper.empty() ? "1" : upper);
}

} // namespace

const Type* basicTypeOf(const Element& classifier) {
    constexpr int longestChain = 10;
    const Element* named = &classifier;
    for (int i = 0; i < longestChain && named->isAny({"DataType", "PrimitiveType"}) && isFeatureless(*named); ++i) {
        const Element* generalization = named->child("generalization");
        const std::vector<Link> generals = generalization ? generalization->links("general") : std::vector<Link>();
        if (const Type* basic = basicTypeNamed(named->name); basic != nullptr || generals.empty()) {
            return basic;
        }
        if (generals[0].target == nullptr) {
            return basicTypeNamed(nameInLibrary(generals[0]));
        }
        named = generals[0].target;
    }
    // Models that were made from code have classes for Java's types.
    const bool isJavaType = isAnyOf(classifier.name, {"String", "string", "Integer", "int", "long", "Boolean",
                                                      "boolean", "bool", "Real", "double", "float", "char", "void"});
    return isJavaType && classifier.isAny({"Class", "Enumeration"}) &&
                   (classifier.is("Enumeration") ? classifier.name == "Boolean" : isFeatureless(classifier))
               ? basicTypeNamed(classifier.name)
               : nullptr;
}

bool spellsType(const Element& classifier) {
    return classifier.isAny({"DataType", "PrimitiveType"}) && isFeatureless(classifier) &&
           (classifier.name.empty() || looksComposed(classifier.name));
}

const Type* valueTypeOf(Import& import, const Element& typed) {
    const std::vector<Link> links = typed.links("type");
    if (links.empty()) {
        return typeNamed(import, source::trim(typed.value("typeName")), typed);
    }
    if (links[0].target != nullptr) {
        return typeOfClassifier(import, *links[0].target);
    }
    if (const std::string_view name = nameInLibrary(links[0]); !name.empty()) {
        const Type* type = typeNamed(import, name, typed);
        if (type->classifier != nullptr) {
            typed.document->noteUnresolved(typed, "type", links[0]);
        }
        return type;
    }
    // An attribute's type is asked for more than once.
    if (import.types.emplace(&typed, nullptr).second) {
        import.reportUnresolved(typed, "type", links[0]);
    }
    return model::basicType(TypeKind::Error);
}

Multiplicity multiplicityOf(Import& import, const Element& typed) {
    const std::string text = multiplicityText(typed);
    if (std::optional<Multiplicity> parsed = parseMultiplicity(text)) {
        return std::move(*parsed);
    }
    import.reading.diagnostics.warning(diag::BoundNotUnderstood, typed.range(), {text, typed.label()});
    return Multiplicity::between(0, Multiplicity::many);
}

const Type* typeOf(Import& import, const Element& typed, const Multiplicity& multiplicity) {
    const Type* each = valueTypeOf(import, typed);
    const auto kind = model::collectionKind(typed.flag("isOrdered"), typed.flag("isUnique", true));
    return multiplicity.upper() > 1 ? import.reading.model.types().collection(kind, each) : each;
}

model::Parameter readParameter(Import& import, const Element& parameter) {
    parameter.isRead = true;
    const Multiplicity multiplicity = multiplicityOf(import, parameter);
    return {.name = std::string(parameter.name),
            .type = typeOf(import, parameter, multiplicity),
            .range = parameter.range(),
            .isOptional = multiplicity.lower() == 0 && multiplicity.upper() == 1};
}

bool isResult(const Element& parameter) {
    return parameter.value("direction") == "return" || parameter.feature == "returnResult";
}

bool isOutput(const Element& parameter) {
    return isResult(parameter) || parameter.value("direction") == "out";
}

std::vector<std::string> packageOf(const Element& element) {
    std::vector<std::string> names;
    for (const Element* outer = element.parent; outer != nullptr; outer = outer->parent) {
        const bool isModel = isPackage(*outer) && outer->enclosing({"Package", "Model"}) == nullptr;
        if (isModel || (!outer->name.empty() && !outer->is(toolData))) {
            names.emplace(names.begin(), outer->name);
        }
    }
    return names;
}

} // namespace towtank::formats::xmi
