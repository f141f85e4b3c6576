#include "core/language/assist/Outline.h"

#include "core/bytecode/Program.h"

namespace towtank::language::assist {

std::vector<Symbol> outlineOf(const bytecode::Program& program) {
    const model::Model& model = *program.model;
    std::vector<Symbol> symbols;
    const auto add = [&symbols](SymbolKind kind, const std::string& name, source::Range place) {
        if (place.isKnown() && !name.empty() && !name.ends_with("::")) {
            symbols.push_back({.kind = kind, .name = name, .declaration = place});
        }
    };
    for (const bytecode::Test& test : program.tests) {
        add(SymbolKind::Test, test.name, test.range);
    }
    for (const model::Classifier& classifier : model.classifiers()) {
        if (classifier.kind != model::ClassifierKind::Link) {
            add(SymbolKind::Class, classifier.name, classifier.range);
        }
    }
    for (const model::Operation& operation : model.operations()) {
        if (operation.derives == nullptr) {
            add(SymbolKind::Operation, operation.qualifiedName(),
                operation.body ? operation.body->range : operation.range);
        }
    }
    for (const model::Constraint& constraint : model.constraints()) {
        add(SymbolKind::Constraint, constraint.qualifiedName(), constraint.range);
    }
    for (const model::Association& association : model.associations()) {
        add(SymbolKind::Association, association.displayName(), association.range);
    }
    for (const model::Property& property : model.properties()) {
        add(SymbolKind::Property, property.qualifiedName(), property.range);
    }
    return symbols;
}

} // namespace towtank::language::assist
