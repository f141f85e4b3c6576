#include "core/formats/Headings.h"

#include "core/formats/Messages.h"
#include "core/source/Spelling.h"

namespace towtank::formats {
namespace {

using language::Syntax;
using model::Operation;
using model::Type;
using model::TypeKind;

/// Diagrams are often vaguer than code: they leave types out, and have no `char` or kinds of collection.
bool agrees(const Type* written, const Type* declared) {
    if (written == nullptr || written == declared || written->is(TypeKind::Error) || declared->is(TypeKind::Error) ||
        declared->is(TypeKind::Any)) {
        return true;
    }
    return written->isCollection() && declared->isCollection()
               ? agrees(written->element, declared->element)
               : written->is(TypeKind::Char) && declared->is(TypeKind::String);
}

} // namespace

const Operation& declaredIn(model::Model& model, const model::Classifier& owner, const Operation& operation,
                            source::Range range) {
    for (const Operation* declared : owner.operations) {
        if (declared == &operation || (operation.owner != &owner && declared->name == operation.name &&
                                       !declared->derives && declared->hasParametersOf(operation))) {
            return *declared;
        }
    }
    Operation& own = model.addOperation(owner, operation.name, range);
    own.parameters = operation.parameters;
    own.result = operation.result;
    own.isQuery = operation.isQuery;
    own.isStatic = operation.isStatic;
    own.isDefinition = true;
    return own;
}

std::vector<std::string> OperationHeading::parameterNames() const {
    std::vector<std::string> names;
    for (const Syntax* parameter : parameters) {
        names.emplace_back(parameter->text);
    }
    return names;
}

std::vector<model::Parameter> resolveParameters(const language::TypeNames& types,
                                                std::span<const Syntax* const> declarations) {
    std::vector<model::Parameter> parameters;
    for (const Syntax* declared : declarations) {
        parameters.push_back({std::string(declared->text),
                              declared->part(0) ? types.resolve(*declared->part(0)) : nullptr, declared->textRange});
    }
    return parameters;
}

NamedOperation findOperation(Reading& reading, const language::TypeNames& types, const OperationHeading& heading) {
    const Syntax& path = *heading.path;
    const model::Classifier* owner = types.resolveClassifier(*path.part(language::Qualifier));
    if (owner == nullptr) {
        return {};
    }
    const std::vector<const Operation*> candidates = owner->findOperations(path.text);
    if (candidates.empty()) {
        std::vector<std::string_view> known;
        for (const model::Classifier* ancestor : owner->ancestors) {
            std::ranges::transform(ancestor->operations, std::back_inserter(known), &Operation::name);
        }
        reading.diagnostics.error(diag::NotInModel, path.textRange, {owner->name, path.text}).suggestion =
            source::nearestName(path.text, known);
        return {};
    }
    const std::size_t errorsBefore = reading.diagnostics.errorCount();
    const std::vector<model::Parameter> parameters = resolveParameters(types, heading.parameters);
    const Type* result = heading.result ? types.resolve(*heading.result) : nullptr;
    const auto fits = [&](const Operation* candidate) {
        if (heading.ignoresTypes) {
            return parameters.size() == candidate->parameters.size();
        }
        return std::ranges::equal(parameters, candidate->parameters, agrees, &model::Parameter::type,
                                  &model::Parameter::type) &&
               (candidate->result ? !heading.returnsNothing && agrees(result, candidate->result)
                                  : result == nullptr || result->is(TypeKind::Void));
    };
    const auto found = std::ranges::find_if(candidates, fits);
    if (found == candidates.end() && reading.diagnostics.errorCount() == errorsBefore) {
        const std::string declared =
            source::join(candidates, " and ", [](const Operation* one) { return one->signature(); });
        reading.diagnostics.error(diag::SignatureMismatch, path.range, {declared})
            .note(diag::DeclaredHere, candidates[0]->range, {path.text});
    }
    const Operation& named = **(found == candidates.end() ? candidates.begin() : found);
    return {&declaredIn(reading.model, *owner, named, path.textRange),
            reading.diagnostics.errorCount() == errorsBefore};
}

} // namespace towtank::formats
