#include "core/language/Compilation.h"

#include "core/language/lowering/Glue.h"
#include "core/language/lowering/Indexing.h"
#include "core/language/typing/UnitTyper.h"

namespace towtank::language {
namespace {

using bytecode::FunctionId;
using bytecode::Role;
using model::Classifier;
using model::Language;
using model::Operation;

bool isOcl(const model::Code& code) {
    return code.language == Language::Ocl || code.language == Language::UseOcl;
}

bool hasText(const Operation& operation) {
    return operation.body ? operation.body->language != Language::Other
                          : operation.isConstructor || operation.derives != nullptr;
}

/// Diagrams often repeat an inherited operation without meaning to change it, so it keeps the inherited body.
const Operation& implementationOf(const Operation& operation) {
    const auto found = std::ranges::find_if(operation.overridden,
                                            [](const Operation* inherited) { return inherited->body.has_value(); });
    return operation.body || operation.isAbstract || found == operation.overridden.end() ? operation : **found;
}

bool initialisesObjects(const Classifier* classifier) {
    return std::ranges::any_of(classifier->initialValues,
                               [](const model::InitialValue& initial) { return !initial.property->isStatic; });
}

} // namespace

Compilation::Compilation(const source::SourceSet& sources, const model::Model& model, std::span<const TestSource> tests,
                         source::Diagnostics& diagnostics)
    : model_(model), program_(model) {
    UnitTyper typer(sources, model, arena_, diagnostics);
    reserveFunctions();
    compileBodies(typer, diagnostics);
    compileConstraints(typer, diagnostics);
    compileComputedEnds(typer);
    compileInitialValues(typer, diagnostics);
    for (const TestSource& test : tests) {
        Unit unit = typer.test(test.block);
        bool isSound = true;
        forEachNode(unit.body, [&](const Node& node) {
            isSound = (node.kind != Kind::Oracle || purity_.expectNoChange(&node, diagnostics)) && isSound;
        });
        unit.body = isSound ? unit.body : nullptr;
        program_.tests.push_back(
            {test.name, test.nameRange, declare("test " + test.name, Role::Actions, test.nameRange)});
        define(program_.tests.back().function, std::move(unit), "the test");
    }
}

const Unit* Compilation::unitOf(const bytecode::Function& function) const {
    const auto found = units_.find(&function);
    return found == units_.end() ? nullptr : &found->second;
}

FunctionId Compilation::declare(std::string name, Role role, source::Range range, const Operation* operation) {
    const FunctionId id = program_.reserve();
    program_.edit(id) = {.name = std::move(name), .role = role, .operation = operation, .range = range};
    return id;
}

void Compilation::reserveFunctions() {
    for (const model::Constraint& constraint : model_.constraints()) {
        program_.constraints.push_back(
            declare(constraint.qualifiedName(), Role::Constraint, constraint.code.range, constraint.operation));
    }
    for (const Operation& operation : model_.operations()) {
        const Role role = operation.body && !isOcl(*operation.body) ? Role::Actions : Role::Query;
        program_.bodies.push_back(declare(operation.qualifiedName(), role,
                                          operation.body ? operation.body->range : operation.range, &operation));
    }
    for (const Operation& operation : model_.operations()) {
        program_.bodies[operation.id] = program_.bodies[implementationOf(operation).id];
        program_.entries.push_back(program_.bodies[operation.id]);
        if (!operation.effectiveContracts().empty()) {
            program_.entries.back() = declare(operation.qualifiedName(), Role::Glue, operation.range, &operation);
            lowerContracts(program_, operation, program_.edit(program_.entries.back()));
        }
    }
    for (const Classifier& classifier : model_.classifiers()) {
        const bool hasInitializer = std::ranges::any_of(classifier.ancestors, initialisesObjects);
        program_.initializers.push_back(hasInitializer ? declare(classifier.name, Role::Glue, classifier.range)
                                                       : FunctionId::None);
    }
}

void Compilation::define(FunctionId id, Unit unit, const std::string& what, bool hoists) {
    bytecode::Function& function = program_.edit(id);
    if (unit.body == nullptr) {
        lowerUnavailable(what + " does not compile", unit.variables.size(), function);
        return;
    }
    Indexing indexing(program_, arena_, unit.variables, hoists);
    const Node* rewritten = indexing.rewrite(unit.body);
    Lowering(program_).lower(indexing.variables(), rewritten, function);
    for (const Variable& variable : unit.variables) {
        if (!variable.name.empty()) {
            function.variables.push_back({std::string(variable.name), variable.type,
                                          static_cast<bytecode::Register>(&variable - unit.variables.data()),
                                          variable.scope});
        }
    }
    unit.variables = indexing.variables();
    unit.indexed = rewritten == unit.body ? nullptr : rewritten;
    units_.emplace(&function, std::move(unit));
}

void Compilation::compileBodies(UnitTyper& typer, source::Diagnostics& diagnostics) {
    std::vector<Unit> units;
    std::vector<const Node*> bodies;
    for (const Operation& operation : model_.operations()) {
        bodies.push_back(units.emplace_back(hasText(operation) ? typer.body(operation) : Unit()).body);
    }
    for (const Operation& operation : model_.operations()) {
        bodies[operation.id] = bodies[implementationOf(operation).id];
    }
    purity_ = Purity(model_, bodies);
    for (const Operation& operation : model_.operations()) {
        const FunctionId id = program_.bodies[operation.id];
        if (&implementationOf(operation) != &operation) {
            continue;
        }
        if (!hasText(operation)) {
            const std::string why = operation.body ? operation.body->obstacle : "has no body";
            lowerUnavailable(operation.qualifiedName() + " " + why, 1 + operation.parameters.size(), program_.edit(id));
            continue;
        }
        Unit& unit = units[operation.id];
        if (operation.body && (operation.isQuery || isOcl(*operation.body)) &&
            !purity_.expectNoChange(unit.body, diagnostics, &operation)) {
            unit.body = nullptr;
        }
        define(id, std::move(unit),
               (operation.derives ? "the derivation of " : "the body of ") + operation.qualifiedName());
    }
}

void Compilation::compileConstraints(UnitTyper& typer, source::Diagnostics& diagnostics) {
    for (const model::Constraint& constraint : model_.constraints()) {
        const FunctionId id = program_.constraints[constraint.id];
        const std::string what = "the constraint " + constraint.qualifiedName();
        if (constraint.code.language == Language::Other) {
            lowerUnavailable(what + " " + constraint.code.obstacle,
                             2 + (constraint.operation ? constraint.operation->parameters.size() : 0),
                             program_.edit(id));
            continue;
        }
        Unit unit = typer.constraint(constraint);
        unit.body = purity_.expectNoChange(unit.body, diagnostics) ? unit.body : nullptr;
        define(id, std::move(unit), what, constraint.operation == nullptr && !constraint.isGlobal());
    }
}

void Compilation::compileComputedEnds(UnitTyper& typer) {
    for (const model::Property& end : model_.properties()) {
        const bool isComputed =
            end.joinsTwoEnds() &&
            (end.isComputed() || std::ranges::any_of(end.contributors, &model::Property::isComputed));
        program_.computedEnds.push_back(isComputed ? declare(end.qualifiedName(), Role::Glue, end.range)
                                                   : FunctionId::None);
        if (isComputed) {
            define(program_.computedEnds.back(), typer.computedEnd(end), "the end " + end.qualifiedName());
        }
    }
}

void Compilation::compileInitialValues(UnitTyper& typer, source::Diagnostics& diagnostics) {
    std::unordered_map<const model::InitialValue*, FunctionId> functions;
    std::vector<FunctionId> statics;
    for (const Classifier& classifier : model_.classifiers()) {
        for (const model::InitialValue& initial : classifier.initialValues) {
            const std::string what = "the initial value of " + initial.property->qualifiedName();
            Unit unit = typer.initialValue(classifier, initial);
            unit.body = unit.body && purity_.expectNoChange(unit.body->operands[1], diagnostics) ? unit.body : nullptr;
            const FunctionId id = functions[&initial] = declare(what, Role::Query, initial.code.range);
            define(id, std::move(unit), what);
            statics.insert(statics.end(), initial.property->isStatic ? 1 : 0, id);
        }
    }
    if (!statics.empty()) {
        program_.staticInitializer = declare("static attributes", Role::Glue, {});
        lowerChain(statics, program_.edit(program_.staticInitializer));
    }
    // Generals come first, so that a subclass's value for an inherited property is the one that stays.
    for (const Classifier& classifier : model_.classifiers()) {
        std::vector<FunctionId> steps;
        for (auto ancestor = classifier.ancestors.rbegin(); ancestor != classifier.ancestors.rend(); ++ancestor) {
            for (const model::InitialValue& initial : (*ancestor)->initialValues) {
                steps.insert(steps.end(), initial.property->isStatic ? 0 : 1, functions[&initial]);
            }
        }
        if (!steps.empty()) {
            lowerChain(steps, program_.edit(program_.initializers[classifier.id]));
        }
    }
}

} // namespace towtank::language
