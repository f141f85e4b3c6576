#include "core/runtime/Checker.h"

#include "core/runtime/Structure.h"

#include <algorithm>

namespace towtank::runtime {
namespace {

template <typename Visit>
void forEachRule(const bytecode::Program& program, Visit visit) {
    visit(nullptr, Tables::Definition{.source = Store::everyObject, .isRule = true});
    for (const model::Constraint& invariant : program.model->constraints()) {
        if (invariant.kind == model::ConstraintKind::Invariant) {
            visit(&invariant, Tables::Definition{.source = invariant.isGlobal() ? Store::noCell
                                                                                : Store::extentCell(*invariant.context),
                                                 .function = &program.function(program.constraints[invariant.id]),
                                                 .isRule = true});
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
    std::deque<Inspection> inspections;
    std::vector<std::vector<Inspection*>> byContext(program.classifiers.size());
    Machine machine;
    forEachRule(program, [&](const model::Constraint* invariant, const Tables::Definition& rule) {
        Inspection& inspection = inspections.emplace_back(Inspection{{invariant}, rule.function});
        if (rule.source == Store::noCell) {
            inspection.inspect(world, Value::null(), machine);
        } else if (invariant != nullptr) {
            byContext[invariant->context->id].push_back(&inspection);
        }
    });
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
    if (rules_.empty()) {
        forEachRule(world.store.program(), [&](const model::Constraint* invariant, const Tables::Definition& rule) {
            rules_.emplace_back(invariant, tables.open(world.store, rule));
        });
    }
    std::vector<BrokenRule> broken;
    const Value failing = Value::boolean(false);
    for (const auto& [invariant, table] : rules_) {
        std::ignore = tables.answer(world, table);
        if (tables.countWith(table, failing) > 0) {
            broken.push_back(
                {invariant, detail == Detail::Objects ? tables.objectsWith(table, failing) : std::vector<Value>()});
            std::ranges::sort(broken.back().objects, {}, &Value::id);
        }
    }
    return broken;
}

} // namespace towtank::runtime
