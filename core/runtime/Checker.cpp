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

std::vector<Value> offendersOf(World& world, const Tables::Definition& rule, Machine& machine) {
    const Value nobody = Value::null();
    std::vector<Value> offenders;
    for (const Value& object :
         rule.source == Store::noCell ? std::span(&nobody, 1) : elementsOf(world.store[rule.source])) {
        if (rule.function == nullptr) {
            if (!structureFaultsOf(world, object).empty()) {
                offenders.push_back(object);
            }
            continue;
        }
        machine.start(*rule.function, {&object, 1});
        const bool isDone = machine.runWithin(world, {.budget = world.limits.steps}) == Status::Done;
        if (!isDone || !machine.result().isTrue()) {
            offenders.push_back(object);
        }
        if (!isDone && machine.fault().kind == bytecode::FailureKind::Limit) {
            break;
        }
    }
    return offenders;
}

} // namespace

std::vector<BrokenRule> Checker::check(World& world, Detail detail) {
    return std::exchange(hasChecked_, true) ? checkChanges(world, detail) : checkFully(world);
}

std::vector<BrokenRule> Checker::checkFully(World& world) {
    std::vector<BrokenRule> broken;
    Machine machine;
    forEachRule(world.store.program(), [&](const model::Constraint* invariant, const Tables::Definition& rule) {
        if (std::vector<Value> offenders = offendersOf(world, rule, machine); !offenders.empty()) {
            broken.push_back({invariant, std::move(offenders)});
        }
    });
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
