#include "core/debug/Activation.h"

#include <algorithm>

namespace towtank::debug {
namespace {

using bytecode::Function;
using runtime::Tag;
using runtime::Value;

/// The innermost statement around an instruction, or else the instruction's own text.
source::Range statementAround(const Function& function, std::uint32_t instruction) {
    const source::Range own = function.ranges[instruction];
    auto statement =
        std::ranges::upper_bound(function.statements, instruction, {}, &bytecode::StatementInfo::firstInstruction);
    if (statement == function.statements.begin()) {
        return own;
    }
    --statement;
    const bool isMarker = function.code[instruction].op == bytecode::Op::Yield;
    return statement->firstInstruction == instruction || (!isMarker && statement->range.contains(own))
               ? statement->range
               : own;
}

} // namespace

std::vector<const bytecode::VariableInfo*> Activation::variables() const {
    std::vector<const bytecode::VariableInfo*> visible;
    for (const bytecode::VariableInfo& variable : function->variables) {
        if (variable.scope.contains({place.file, position, position}) && variable.place < registers.size()) {
            std::erase_if(visible, [&variable](const auto* hidden) { return hidden->name == variable.name; });
            visible.push_back(&variable);
        }
    }
    return visible;
}

testing::Bindings Activation::bindings(const runtime::Store& store) const {
    testing::Bindings names(store);
    for (const bytecode::VariableInfo* variable : variables()) {
        const Value& held = registers[variable->place];
        names.bind(variable->name, held.is(Tag::Unset) ? Value::null() : held, variable->type);
        if (variable->name == "self") {
            names.bind("this", held, variable->type);
        }
    }
    return names;
}

Value Activation::self() const {
    return !function->variables.empty() && function->variables[0].name == "self" && function->operation != nullptr
               ? registers[0]
               : Value::null();
}

const model::Constraint* contractAt(Replay& replay) {
    if (replay.kind() != StepKind::Assertion) {
        return nullptr;
    }
    const runtime::Frame& frame = replay.machine().frames().back();
    const bytecode::Instruction& assertion = frame.function->code[frame.next];
    return assertion.has(bytecode::Flag::Oracle) ? nullptr
                                                 : &replay.world().store.program().model->constraints()[assertion.c];
}

std::vector<Activation> activationsOf(Replay& replay, std::size_t most) {
    const bytecode::Program& program = replay.world().store.program();
    const std::span<const runtime::Frame> frames = replay.machine().frames();
    std::vector<Activation> found;
    for (std::size_t i = frames.size(); i-- > 0 && found.size() < most;) {
        const runtime::Frame& frame = frames[i];
        const bool isPaused = i + 1 == frames.size() && replay.kind() != StepKind::End;
        Activation activation = {frame.function, i, replay.machine().registersOf(frame), frame.entered, frame.viewed};
        if (const model::Constraint* contract = isPaused ? contractAt(replay) : nullptr) {
            // The frame that checks contracts has their arguments in the same registers.
            activation.function = &program.function(program.constraints[contract->id]);
            activation.place = contract->code.range;
            activation.position = contract->code.range.begin;
        } else if (frame.function->role != bytecode::Role::Glue) {
            const std::uint32_t at = isPaused || frame.next == 0 ? frame.next : frame.next - 1;
            activation.place = statementAround(*frame.function, at);
            const bool isAfter = frame.function->code[at].op == bytecode::Op::Yield &&
                                 !frame.function->code[at].has(bytecode::Flag::StartsStatement);
            activation.position = isAfter ? activation.place.end : activation.place.begin;
        } else {
            continue;
        }
        found.push_back(activation);
    }
    return found;
}

} // namespace towtank::debug
