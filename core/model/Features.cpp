#include "core/model/Association.h"
#include "core/model/Classifier.h"
#include "core/model/Constraint.h"
#include "core/source/Spelling.h"

#include <algorithm>

namespace towtank::model {

std::string Property::qualifiedName() const {
    return owner->name + "::" + name;
}

bool Property::isComputed() const {
    return derivation != nullptr || (opposite != nullptr && opposite->end != nullptr && opposite->end->derivation);
}

std::string Operation::qualifiedName() const {
    return owner->name + "::" + name;
}

std::string Operation::signature() const {
    const auto declare = [](const Parameter& parameter) { return parameter.name + " : " + parameter.type->name(); };
    return name + "(" + source::join(parameters, ", ", declare) + ")" + (result ? " : " + result->name() : "");
}

bool Operation::hasParametersOf(const Operation& other) const {
    return std::ranges::equal(parameters, other.parameters, {}, &Parameter::type, &Parameter::type);
}

std::vector<const Constraint*> Operation::effectiveContracts() const {
    const auto isReplaceable = [](const Constraint* contract) {
        return contract->kind == ConstraintKind::Precondition && contract->machine == nullptr;
    };
    std::vector<const Constraint*> effective = contracts;
    for (const Operation* inherited : overridden) {
        const bool hasPreconditions = std::ranges::any_of(effective, isReplaceable);
        for (const Constraint* contract : inherited->contracts) {
            if (!isReplaceable(contract) || !hasPreconditions) {
                effective.push_back(contract);
            }
        }
    }
    return effective;
}

bool Constraint::isGlobal() const {
    return operation == nullptr && (isExistential || !context->hasIdentity());
}

std::string Constraint::qualifiedName() const {
    return (operation ? operation->qualifiedName() : context->name) + "::" + name;
}

std::string AssociationEnd::roleOrDefault() const {
    return role.empty() ? source::withLowerInitial(type->name) : role;
}

std::string Association::displayName() const {
    return name.empty() ? source::join(ends, "_", [](const AssociationEnd& end) { return end.type->name; }) : name;
}

bool Association::refines(const Association& general) const {
    std::vector<const Association*> reached = {this};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        const Association& current = *reached[i];
        for (const AssociationEnd& end : current.ends) {
            for (const auto* above : {&end.subsets, &end.redefines}) {
                for (const AssociationEnd* next : *above) {
                    reached.insert(reached.end(), std::ranges::count(reached, next->property->association) == 0 ? 1 : 0,
                                   next->property->association);
                }
            }
        }
    }
    return std::ranges::count(reached, &general) > 0;
}

bool Association::isDerived() const {
    return std::ranges::any_of(ends, [](const AssociationEnd& end) { return end.isUnion || end.derivation; });
}

} // namespace towtank::model
