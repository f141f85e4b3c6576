#include "core/debug/Lookout.h"

#include "core/debug/Activation.h"
#include "core/debug/Writes.h"
#include "core/runtime/Printing.h"
#include "core/source/Spelling.h"

#include <fmt/core.h>

#include <algorithm>

namespace towtank::debug {
namespace {

using bytecode::Instruction;
using runtime::Change;
using runtime::Mark;
using runtime::Tag;
using runtime::Value;

/// The stored properties that change when this one does.
std::vector<const model::Property*> storageOf(const model::Property& property) {
    std::vector<const model::Property*> stored = property.contributors;
    stored.push_back(property.kind == model::PropertyKind::Across ? property.toLinks
                     : property.redefined                         ? property.redefined
                                                                  : &property);
    return stored;
}

std::string describe(const runtime::Store& store, const Change& change, const model::Property& property) {
    const Value owner = store.ownerOf(change.cell);
    const std::string place = fmt::format("{}.{}", owner.is(Tag::Object) ? store.nameOf(owner) : property.owner->name,
                                          property.name.empty() ? property.association->displayName() : property.name);
    const std::string other = runtime::toBriefLiteral(change.value, store);
    if (change.kind != Change::Kind::Write) {
        return fmt::format("{} {} {}", place, change.kind == Change::Kind::Insert ? "gains" : "loses", other);
    }
    return store[change.cell].is(Tag::Invalid)
               ? fmt::format("{} is destroyed with its object", place)
               : fmt::format("{} goes from {} to {}", place, other, runtime::toBriefLiteral(store[change.cell], store));
}

} // namespace

Lookout::Lookout(const project::Project& project, Replay& replay, Breakpoints breakpoints)
    : project_(project), replay_(replay), breakpoints_(std::move(breakpoints)) {
    for (std::size_t i = 0; i < breakpoints_.size(); ++i) {
        const Breakpoint& breakpoint = breakpoints_[i];
        conditions_.push_back(source::trim(breakpoint.condition).empty()
                                  ? nullptr
                                  : std::make_unique<Question>(project, breakpoint.condition));
        if (!breakpoint.isEnabled) {
            continue;
        }
        if (breakpoint.kind == Breakpoint::Kind::Line) {
            placeOnLine(i);
        }
        for (const model::Property& property : project.model().properties()) {
            if (breakpoint.kind == Breakpoint::Kind::Write && property.qualifiedName() == breakpoint.name) {
                for (const model::Property* stored : storageOf(property)) {
                    watches_.push_back({i, stored});
                }
            }
        }
        for (const model::Constraint& constraint : project.model().constraints()) {
            const bool isInvariant = constraint.kind == model::ConstraintKind::Invariant;
            if (breakpoint.kind == Breakpoint::Kind::Constraint &&
                (breakpoint.name.empty() ? isInvariant : constraint.qualifiedName() == breakpoint.name)) {
                isInvariant ? invariants_.push_back({i, &constraint}) : placeOnContract(i, constraint);
            }
        }
    }
    held_.resize(invariants_.size());
}

void Lookout::placeOnContract(std::size_t index, const model::Constraint& contract) {
    for (const bytecode::Function& function : project_.program().functions) {
        for (const Instruction& instruction :
             function.role == bytecode::Role::Glue ? std::span(function.code) : std::span<const Instruction>()) {
            if (instruction.op == bytecode::Op::Assert && instruction.c == contract.id) {
                sites_[&instruction].push_back(index);
            }
        }
    }
}

/// On a line where no statement starts, it stands for the one that runs over the line, or else the function's next.
void Lookout::placeOnLine(std::size_t index) {
    const Breakpoint& wanted = breakpoints_[index];
    const source::SourceSet& sources = project_.sources();
    const auto isInFile = [&](source::Range range) {
        return range.isKnown() && sources.path(range.file) == wanted.file;
    };
    for (const model::Constraint& contract : project_.model().constraints()) {
        if (contract.operation != nullptr && isInFile(contract.code.range)) {
            const source::Location place = sources.locate(contract.code.range);
            if (place.line <= wanted.line && wanted.line <= place.endLine) {
                placeOnContract(index, contract);
            }
        }
    }
    for (const bytecode::Function& function : project_.program().functions) {
        if (function.statements.empty() || !isInFile(function.range) ||
            sources.locate(function.range).line > wanted.line) {
            continue;
        }
        std::multimap<int, const Instruction*> byDistance;
        for (const bytecode::StatementInfo& statement : function.statements) {
            const source::Location place = sources.locate(statement.range);
            if (place.endLine >= wanted.line) {
                const int distance = place.line - wanted.line;
                byDistance.emplace(distance < 0 ? 1 : 2 * distance, &function.code[statement.firstInstruction]);
            }
        }
        for (const auto& [distance, instruction] : byDistance) {
            if (distance == byDistance.begin()->first) {
                sites_[instruction].push_back(index);
            }
        }
    }
}

void Lookout::begin() {
    seen_ = replay_.world().store.journal().mark();
    std::ignore = seeInvariants();
}

std::optional<Hit> Lookout::lookBehind() {
    const Mark now = replay_.world().store.journal().mark();
    const Mark before = std::exchange(seen_, now);
    if (now == before) {
        return std::nullopt;
    }
    // A rollback is no action, but the invariants are judged afresh after it.
    std::optional<Stop> stop = seeInvariants();
    if (now < before) {
        return std::nullopt;
    }
    stop = stop ? stop : seeWrites(before);
    return stop ? std::optional(Hit{replay_.step() - 1, *stop}) : std::nullopt;
}

std::optional<Stop> Lookout::seeWrites(Mark since) {
    const runtime::Store& store = replay_.world().store;
    for (const Watch& watch : watches_) {
        const std::string& name = breakpoints_[watch.breakpoint].object;
        for (const Change& change : store.journal().since(since)) {
            const Value owner = store.ownerOf(change.cell);
            if (propertyIn(store, change.cell) != watch.property ||
                (!name.empty() && owner.is(Tag::Object) && store.nameOf(owner) != name)) {
                continue;
            }
            testing::Bindings names(store);
            names.bind("self", owner, &(owner.is(Tag::Object) ? store.classOf(owner) : *watch.property->owner).type);
            if (std::optional<Stop> stop = weigh({Stop::Cause::Breakpoint, watch.breakpoint}, names)) {
                stop->detail = stop->detail.empty() ? describe(store, change, *watch.property) : stop->detail;
                return stop;
            }
        }
    }
    return std::nullopt;
}

std::optional<Stop> Lookout::seeInvariants() {
    if (invariants_.empty()) {
        return std::nullopt;
    }
    std::optional<Stop> stop;
    const std::vector<runtime::BrokenRule> broken =
        runtime::Checker::checkChanges(replay_.world(), runtime::Checker::Detail::Rules);
    for (std::size_t i = 0; i < invariants_.size(); ++i) {
        const auto [breakpoint, invariant] = invariants_[i];
        const bool holds = std::ranges::count(broken, invariant, &runtime::BrokenRule::invariant) == 0;
        if (held_[i] && !holds && !stop) {
            stop = weigh({Stop::Cause::Breakpoint, breakpoint, invariant->qualifiedName() + " stops holding"},
                         testing::Bindings(replay_.world().store));
        }
        held_[i] = holds;
    }
    return stop;
}

std::optional<Hit> Lookout::lookHere() {
    if (sites_.empty() || replay_.kind() == StepKind::End) {
        return std::nullopt;
    }
    const runtime::Frame& frame = replay_.machine().frames().back();
    const Instruction& instruction = frame.function->code[frame.next];
    const auto site = sites_.find(&instruction);
    if (site == sites_.end()) {
        return std::nullopt;
    }
    for (const std::size_t index : site->second) {
        Stop stop = {Stop::Cause::Breakpoint, index};
        if (breakpoints_[index].kind == Breakpoint::Kind::Constraint) {
            if (replay_.machine().registersOf(frame)[instruction.a].isTrue()) {
                continue;
            }
            stop.detail = breakpoints_[index].name + " does not hold";
        }
        const std::optional<Stop> weighed =
            conditions_[index] ? weigh(stop, activationsOf(replay_, 1)[0].bindings(replay_.world().store)) : stop;
        if (weighed) {
            return Hit{replay_.step(), *weighed};
        }
    }
    return std::nullopt;
}

std::optional<Stop> Lookout::weigh(Stop stop, const testing::Bindings& names) {
    Question* condition = conditions_[stop.breakpoint].get();
    if (condition == nullptr) {
        return stop;
    }
    const Question::Answer answer = condition->ask(replay_.world(), names, model::basicType(model::TypeKind::Boolean));
    if (!answer.error.empty()) {
        return Stop{Stop::Cause::BadCondition, stop.breakpoint, answer.error};
    }
    return answer.value.isTrue() ? std::optional(std::move(stop)) : std::nullopt;
}

} // namespace towtank::debug
