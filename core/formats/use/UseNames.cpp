#include "core/formats/use/UseNames.h"

#include "core/formats/Messages.h"
#include "core/formats/use/UseSpelling.h"
#include "core/source/Spelling.h"

#include <algorithm>
#include <set>

namespace towtank::formats {
namespace {

using model::AssociationEnd;
using model::Classifier;

template <typename IsFree>
std::string freeName(std::string_view wanted, IsFree isFree) {
    std::string name = useName(wanted);
    for (int number = 2; !isFree(name); ++number) {
        name = useName(wanted) + std::to_string(number);
    }
    return name;
}

/// The names of the features that each class has, inherited ones included.
class FeatureNames {
public:
    explicit FeatureNames(const model::Model& model)
        : taken_(model.classifiers().size()), heirs_(model.classifiers().size()) {
        for (const Classifier& classifier : model.classifiers()) {
            for (const Classifier* ancestor : classifier.ancestors) {
                heirs_[ancestor->id].push_back(classifier.id);
            }
            classifier.forEachProperty([&](const model::Property& property) {
                if (!property.joinsTwoEnds() && property.end == nullptr) {
                    taken_[classifier.id].insert(useName(property.name));
                }
            });
        }
    }

    [[nodiscard]] bool isFree(const Classifier& owner, const std::string& name) const {
        return std::ranges::none_of(heirs_[owner.id], [&](std::uint32_t heir) { return taken_[heir].contains(name); });
    }

    void take(const Classifier& owner, const std::string& name) {
        for (const std::uint32_t heir : heirs_[owner.id]) {
            taken_[heir].insert(name);
        }
    }

private:
    std::vector<std::set<std::string>> taken_;
    std::vector<std::vector<std::uint32_t>> heirs_;
};

} // namespace

UseNames::UseNames(const model::Model& model, source::Diagnostics& diagnostics) {
    const auto report = [&diagnostics](const std::string& old, const std::string& name, source::Range range) {
        if (name != old && !old.empty()) {
            diagnostics.warning(diag::UseCannotHold, range,
                                {"the name '" + old + "' here", "it becomes '" + name + "'"});
        }
        return name;
    };
    std::set<std::string> types = {"Integer", "Real", "String", "Boolean", "OclAny", "OclVoid", "UnlimitedNatural"};
    const auto claim = [&types](const std::string& name) { return types.insert(name).second; };
    for (const Classifier& classifier : model.classifiers()) {
        const bool isHidden = classifier.kind == model::ClassifierKind::Link;
        classifiers_.push_back(isHidden ? ""
                                        : report(classifier.name, freeName(classifier.name, claim), classifier.range));
    }
    for (const model::Association& association : model.associations()) {
        const bool isClass =
            association.linkClass != nullptr && association.linkClass->kind != model::ClassifierKind::Link;
        associations_.push_back(
            isClass ? of(*association.linkClass)
                    : report(association.name, freeName(association.displayName(), claim), association.range));
    }
    // The ends that rules are likely to use get first choice.
    FeatureNames features(model);
    for (const bool isProminent : {true, false}) {
        for (const model::Association& association : model.associations()) {
            for (const AssociationEnd& end : association.ends) {
                if ((end.isNavigable && !end.hasImplicitRole) != isProminent) {
                    continue;
                }
                const auto isFree = [&](const std::string& name) {
                    return std::ranges::all_of(association.ends, [&](const AssociationEnd& other) {
                        const auto named = roles_.find(&other);
                        return &other == &end ||
                               (features.isFree(*other.type, name) && (named == roles_.end() || named->second != name));
                    });
                };
                const std::string role = association.followsUse ? end.role : freeName(end.role, isFree);
                roles_[&end] = report(end.hasImplicitRole ? "" : end.role, role, end.range);
                for (const AssociationEnd& other : association.ends) {
                    if (&other != &end) {
                        features.take(*other.type, role);
                    }
                }
            }
        }
    }
}

std::string UseNames::of(const model::Type& type) const {
    if (type.isCollection()) {
        return std::string(model::nameOf(type.collection)) + "(" + of(*type.element) + ")";
    }
    if (type.is(model::TypeKind::Tuple)) {
        return "Tuple(" +
               source::join(
                   type.parts, ", ",
                   [this](const model::TuplePart& part) { return useName(part.name) + " : " + of(*part.type); }) +
               ")";
    }
    return type.classifier ? of(*type.classifier) : type.is(model::TypeKind::Error) ? "OclAny" : type.name();
}

} // namespace towtank::formats
