#include "core/runtime/Checker.h"

#include "core/runtime/Structure.h"

#include <algorithm>

namespace towtank::runtime {
namespace {

/// Null stands for the class diagram.
Tables::Definition definitionOf(const bytecode::Program& program, const model::Constraint* invariant) {
    if (invariant == nullptr) {
        return {.source = Store::everyObject, .isRule = true};
    }
    return {.source = invariant->isGlobal() ? Store::noCell : Store::extentCell(*invariant->context),
            .function = &program.function(program.constraints[invariant->id]),
            .isRule = true};
}

void open(World& world, const model::Constraint* invariant) {
    Tables& tables = world.indexes.tables();
    tables.rules.invariants[tables.open(world.store, definitionOf(world.store.program(), invariant))] = invariant;
}

void openRules(World& world) {
    const bytecode::Program& program = world.store.program();
    absl::flat_hash_set<std::uint32_t> classes = world.indexes.tables().takeNewClasses();
    Tables::Rules& rules = world.indexes.tables().rules;
    const bool isFirst = rules.invariants.empty();
    if (isFirst) {
        open(world, nullptr);
        for (const Value& object : elementsOf(world.store[Store::everyObject])) {
            classes.insert(object.classifier());
        }
    }
    absl::flat_hash_set<const model::Classifier*> contexts;
    for (const std::uint32_t id : classes) {
        for (const model::Classifier* ancestor : program.classifiers[id]->ancestors) {
            if (rules.knownClasses.insert(ancestor->id).second) {
                contexts.insert(ancestor);
            }
        }
    }
    if (!isFirst && contexts.empty()) {
        return;
    }
    for (const model::Constraint& invariant : program.model->constraints()) {
        if (invariant.kind == model::ConstraintKind::Invariant &&
            (invariant.isGlobal() ? isFirst : contexts.contains(invariant.context))) {
            open(world, &invariant);
        }
    }
}

/// One rule's share of a full check.
struct Inspection {
    BrokenRule found;
    const bytecode::Function* function = nullptr;
    /// It has run into a limit, as it would again for each other object.
    bool isAbandoned = false;

    void inspect(World& world, const Value& object, Machine& machine) {
        bool holds = isAbandoned;
        if (function == nullptr) {
            holds = structureFaultsOf(world, object).empty();
        } else if (!isAbandoned) {
            machine.start(*function, {&object, 1});
            const bool isDone = machine.runWithin(world, {.budget = world.limits.steps}) == Status::Done;
            holds = isDone && machine.result().isTrue();
            isAbandoned = !isDone && machine.fault().kind == bytecode::FailureKind::Limit;
        }
        if (!holds) {
            found.objects.push_back(object);
        }
    }
};

} // namespace

std::vector<BrokenRule> Checker::check(World& world, Detail detail) {
    return std::exchange(hasChecked_, true) ? checkChanges(world, detail) : checkFully(world);
}

std::vector<BrokenRule> Checker::checkFully(World& world) {
    const bytecode::Program& program = world.store.program();
    std::deque<Inspection> inspections = {Inspection()};
    std::vector<std::vector<Inspection*>> byContext(program.classifiers.size());
    Machine machine;
    for (const model::Constraint& invariant : program.model->constraints()) {
        if (invariant.kind != model::ConstraintKind::Invariant) {
            continue;
        }
        Inspection& inspection =
            inspections.emplace_back(Inspection{{&invariant}, definitionOf(program, &invariant).function});
        if (invariant.isGlobal()) {
            inspection.inspect(world, Value::null(), machine);
        } else {
            byContext[invariant.context->id].push_back(&inspection);
        }
    }
    // Object by object, so that each is fetched from memory once and not for every rule.
    for (const Value& object : elementsOf(world.store[Store::everyObject])) {
        inspections.front().inspect(world, object, machine);
        for (const model::Classifier* ancestor : world.store.classOf(object).ancestors) {
            for (Inspection* inspection : byContext[ancestor->id]) {
                inspection->inspect(world, object, machine);
            }
        }
    }
    std::vector<BrokenRule> broken;
    for (Inspection& inspection : inspections) {
        if (!inspection.found.objects.empty()) {
            broken.push_back(std::move(inspection.found));
        }
    }
    return broken;
}

bool Checker::hasVerdict(World& world, const BrokenRule& rule) {
    const bytecode::Program& program = world.store.program();
    Machine machine;
    return std::ranges::any_of(rule.objects, [&](const Value& object) {
        if (rule.invariant == nullptr) {
            return std::ranges::any_of(structureFaultsOf(world, object), [](const StructureFault& fault) {
                return fault.kind != StructureFault::Kind::Unavailable;
            });
        }
        machine.start(program.function(program.constraints[rule.invariant->id]), {&object, 1});
        return machine.runWithin(world, {.budget = world.limits.steps}) == Status::Done;
    });
}

std::vector<BrokenRule> Checker::checkChanges(World& world, Detail detail) {
    Tables& tables = world.indexes.tables();
    tables.catchUp(world.store);
    openRules(world);
    const Value isFalse = Value::boolean(false);
    tables.refreshRules(world, [&](Tables::Id table) {
        const model::Constraint* invariant = tables.rules.invariants.at(table);
        const std::int64_t place = invariant ? std::int64_t{invariant->id} : -1;
        if (tables.countWith(table, isFalse) > 0) {
            tables.rules.failing[place] = table;
        } else {
            tables.rules.failing.erase(place);
        }
    });
    std::vector<BrokenRule> broken;
    for (const auto& [place, table] : tables.rules.failing) {
        broken.push_back({tables.rules.invariants.at(table),
                          detail == Detail::Objects ? tables.objectsWith(table, isFalse) : std::vector<Value>()});
        std::ranges::sort(broken.back().objects, {}, &Value::id);
    }
    return broken;
}

} // namespace towtank::runtime
