#include "core/formats/use/UseRestrictions.h"

#include "core/formats/Messages.h"

#include <unordered_map>

namespace towtank::formats {
namespace {

using model::Classifier;
using model::Operation;
using model::Property;

/// Whether two features first meet in this class, so that their conflict is reported once.
bool meetIn(const Classifier& classifier, const Classifier& one, const Classifier& other) {
    return std::ranges::none_of(classifier.generals, [&](const Classifier* general) {
        return general->isKindOf(one) && general->isKindOf(other);
    });
}

bool areRelated(const Property& one, const Property& other) {
    return one.association->refines(*other.association) || other.association->refines(*one.association);
}

void checkProperties(const Classifier& classifier, source::Diagnostics& diagnostics) {
    std::unordered_map<std::string_view, const Property*> nearest;
    for (const Property* property : classifier.allProperties()) {
        const Property* first = nearest.try_emplace(property->name, property).first->second;
        if (first == property || property->name.empty() || !meetIn(classifier, *first->owner, *property->owner)) {
            continue;
        }
        if (first->association != nullptr && property->association != nullptr) {
            if (!areRelated(*first, *property) && first->origin && property->origin) {
                diagnostics.error(diag::RoleConflict, first->range, {classifier.name, first->name})
                    .note(diag::DeclaredHere, property->range, {first->name});
            }
        } else if (first->owner == &classifier && !first->association && !property->association) {
            diagnostics.error(diag::DefinedTwice, (property->owner == &classifier ? property : first)->range,
                              {"the attribute", first->qualifiedName()});
        } else if (first->type != property->type && !first->association && !property->association) {
            diagnostics.error(diag::InheritanceConflict, classifier.range, {classifier.name, first->name});
        }
    }
}

void checkOperations(const Classifier& classifier, source::Diagnostics& diagnostics) {
    std::unordered_map<std::string_view, const Operation*> nearest;
    for (const Classifier* ancestor : classifier.ancestors) {
        for (const Operation* operation : ancestor->operations) {
            const Operation* first =
                operation->isDefinition ? operation : nearest.try_emplace(operation->name, operation).first->second;
            if (first == operation) {
                continue;
            }
            if (ancestor == &classifier) {
                diagnostics.error(diag::DefinedTwice, operation->range, {"the operation", operation->qualifiedName()});
            } else if (!first->owner->isKindOf(*ancestor) && meetIn(classifier, *first->owner, *ancestor) &&
                       !first->hasParametersOf(*operation)) {
                diagnostics.error(diag::InheritanceConflict, classifier.range, {classifier.name, first->name});
            }
        }
    }
}

std::string_view faultOfConstructor(const UseOperation& constructor, const Classifier& classifier) {
    if (classifier.kind != model::ClassifierKind::DataType) {
        return "is not in a data type";
    }
    if (constructor.body || constructor.heading.result != nullptr) {
        return "can have neither a body nor a result type";
    }
    const auto isGiven = [&](const Property* attribute) {
        return std::ranges::count(constructor.heading.parameters, attribute->name, &language::Syntax::text) > 0;
    };
    return std::ranges::all_of(classifier.allProperties(), isGiven) ? ""
                                                                    : "needs a parameter for each inherited attribute";
}

} // namespace

bool checkUseNames(const UseFile& file, source::Diagnostics& diagnostics) {
    std::unordered_map<std::string_view, source::Range> places;
    for (const UseDeclaration& declared : file.declarations) {
        const language::Syntax& name = *declared.name;
        if (const auto [earlier, isNew] = places.try_emplace(name.text, name.range); !isNew) {
            diagnostics
                .error(diag::DefinedTwice, name.range, {declared.kind ? "the class" : "the association", name.text})
                .note(diag::DeclaredHere, earlier->second, {name.text});
        }
    }
    return places.size() == file.declarations.size();
}

void checkUseRestrictions(const UseDeclaration& declared, const Classifier* classifier,
                          source::Diagnostics& diagnostics) {
    const bool isQualified =
        std::ranges::any_of(declared.ends, [](const UseEnd& end) { return !end.qualifiers.empty(); });
    if (declared.ends.size() > 2 && isQualified) {
        diagnostics.error(diag::OnlyBinary, declared.name->range, {"qualifiers"});
    }
    if (classifier == nullptr) {
        return;
    }
    checkProperties(*classifier, diagnostics);
    checkOperations(*classifier, diagnostics);
    for (const UseOperation& operation : declared.operations) {
        const language::Syntax& name = *operation.heading.path;
        if (const std::string_view fault =
                name.text == classifier->name ? faultOfConstructor(operation, *classifier) : "";
            !fault.empty()) {
            diagnostics.error(diag::BadConstructor, name.range, {name.text, fault});
        }
    }
}

} // namespace towtank::formats
