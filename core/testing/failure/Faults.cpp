#include "core/model/behaviour/StateMachine.h"
#include "core/runtime/Printing.h"
#include "core/source/Spelling.h"
#include "core/testing/failure/Explainer.h"
#include "core/testing/failure/FailureWriter.h"

#include <fmt/core.h>

namespace towtank::testing {
namespace {

using bytecode::FailureKind;
using bytecode::Op;
using runtime::Fault;
using runtime::Reason;
using runtime::Tag;
using runtime::Value;

source::Range placeOf(const runtime::Frame& frame) {
    return frame.function->ranges[frame.next - 1];
}

} // namespace

Failure FailureWriter::ofFault(const runtime::Machine& machine) {
    const Fault& fault = machine.fault();
    Draft draft = {{.kind = fault.kind}};
    const runtime::Frame& frame = machine.frames().back();
    if (fault.cause == Fault::Cause::Unavailable) {
        draft.failure.isUnavailable = true;
        draft.failure.message = frame.function->strings[0];
        draft.failure.rule = frame.function->name;
        draft.failure.ruleLocation = sources_.locate(frame.function->range);
        const bytecode::Program& program = compilation_.program();
        for (const model::Constraint* contract : frame.function->operation ? frame.function->operation->contracts
                                                                           : std::vector<const model::Constraint*>()) {
            if (&program.function(program.constraints[contract->id]) == frame.function) {
                draft.failure.kind = contract->kind == model::ConstraintKind::Precondition ? FailureKind::Precondition
                                                                                           : FailureKind::Postcondition;
            }
        }
        placeAt(draft, machine, 1);
    } else if (fault.cause == Fault::Cause::Assertion) {
        fault.kind == FailureKind::Oracle ? describeOracle(draft, machine) : describeContract(draft, machine);
    } else {
        fault.kind == FailureKind::Limit ? describeLimit(draft, machine) : describeAction(draft, machine);
        placeAt(draft, machine);
        draft.picture.offending = fault.operands;
        if (frame.function->operation != nullptr && std::ranges::count(fault.operands, Tag::Object, &Value::tag) == 0) {
            draft.picture.offending = {machine.registersOf(frame)[0]};
        }
        if (frame.function->role == bytecode::Role::Constraint) {
            draft.failure.suspect = "the constraint " + frame.function->name;
        }
    }
    return finish(std::move(draft));
}

void FailureWriter::describeAction(Draft& draft, const runtime::Machine& machine) {
    const Fault& fault = machine.fault();
    Failure& failure = draft.failure;
    const std::string text = sources_.excerpt(placeOf(machine.frames().back()));
    const bool isAboutValue = machine.lastInstruction().op == Op::Require;
    if (fault.cause == Fault::Cause::Unassigned) {
        const std::string_view use = fault.kind == FailureKind::UninitializedCondition  ? "decides a condition"
                                     : fault.kind == FailureKind::UninitializedArgument ? "is passed as an argument"
                                     : fault.kind == FailureKind::MissingTarget         ? "is the target of an action"
                                                                                        : "is read";
        failure.message = fmt::format("the variable {} {}, but was never assigned", text, use);
        failure.expected = fmt::format("{} has a value", text);
        failure.actual = fmt::format("{} is unassigned", text);
    } else if (fault.reason == Reason::NullTarget || fault.reason == Reason::Destroyed) {
        const bool isDestroyed = fault.reason == Reason::Destroyed && !fault.operands.empty();
        failure.expected = fault.kind == FailureKind::MissingTarget ? "an object that exists" : "a value";
        failure.actual = isDestroyed ? fmt::format("{}, which has been destroyed", brief(fault.operands[0])) : "null";
        failure.message = fmt::format("{} {} {}", text, isAboutValue ? "is" : "acts on", failure.actual);
    } else {
        const std::string operands =
            source::join(fault.operands, " and ", [this](const Value& operand) { return brief(operand); });
        failure.message = fmt::format("{} fails: {}", text, runtime::describe(fault.reason));
        failure.expected = "a result";
        failure.actual =
            fmt::format("{}{}", runtime::describe(fault.reason), operands.empty() ? "" : ", with " + operands);
    }
}

void FailureWriter::describeLimit(Draft& draft, const runtime::Machine& machine) {
    const runtime::Limits& limits = world_.limits;
    Failure& failure = draft.failure;
    failure.expected = "the event ends";
    switch (machine.fault().cause) {
    case Fault::Cause::Steps:
        failure.actual = fmt::format("it is still running after {} steps", limits.steps);
        failure.message = fmt::format("stopped after {} steps; a loop or a recursion may never end", limits.steps);
        break;
    case Fault::Cause::Depth:
        failure.actual = fmt::format("calls are nested {} deep", limits.depth);
        failure.message = fmt::format("{}; the recursion of {} may never end", failure.actual,
                                      machine.frames().back().function->name);
        break;
    default:
        failure.actual = "it needs more memory than the limit";
        failure.message = fmt::format("{} takes the run past its limit of memory or work",
                                      sources_.excerpt(placeOf(machine.frames().back())));
    }
}

void FailureWriter::describeContract(Draft& draft, const runtime::Machine& machine) {
    const bytecode::Program& program = compilation_.program();
    const runtime::Frame& frame = machine.frames().back();
    const model::Constraint& contract = program.model->constraints()[machine.lastInstruction().c];
    const model::Operation& operation = *frame.function->operation;
    const bool isPrecondition = contract.kind == model::ConstraintKind::Precondition;
    const std::span<const Value> given =
        machine.registersOf(frame).first(operation.parameters.size() + (isPrecondition ? 1 : 2));
    const language::Unit& unit = *compilation_.unitOf(program.function(program.constraints[contract.id]));
    Finding finding = explain(sources_, world_, unit, *unit.body, given, frame.entered, frame.viewed);

    const std::string call =
        fmt::format("{}{}({})", given[0].isUndefined() ? "" : brief(given[0]) + ".", operation.name,
                    source::join(given.subspan(1, operation.parameters.size()), ", ",
                                 [this](const Value& one) { return brief(one); }));
    Failure& failure = draft.failure;
    failure.rule = contract.qualifiedName();
    failure.ruleLocation = sources_.locate(contract.code.range);
    failure.message = fmt::format("the {} {} of {} is {} {} {}", bytecode::nameOf(failure.kind), contract.name,
                                  operation.qualifiedName(), brief(machine.fault().operands[0]),
                                  isPrecondition ? "for" : "after", call);
    if (contract.machine != nullptr) {
        const std::string state =
            brief(world_.store.valueAt(world_.store.cellOf(given[0], *contract.machine->activeState), frame.entered));
        failure.rule = "the state machine " + contract.name;
        failure.message = fmt::format("no transition of {} {} {} in the state {}", contract.name,
                                      isPrecondition ? "accepts" : "completes", call, state);
        finding.expected = isPrecondition ? "a transition from that state whose guard holds"
                                          : "a transition whose postcondition and target's invariant hold";
        finding.actual = "there is none";
        finding.why.text = failure.rule;
    }
    if (isPrecondition || !placeAtLastWrite(draft, finding.reads, frame.entered)) {
        if (!isPrecondition) {
            const bytecode::Function& body = program.function(program.bodies[operation.id]);
            addCallSite(draft, &body, given[0],
                        frame.calleeReturn < body.ranges.size() ? body.ranges[frame.calleeReturn] : body.range);
        }
        placeAt(draft, machine);
    }
    draft.behaviour = isPrecondition ? draft.behaviour : &operation;
    draft.picture.offending.assign(given.begin(), given.begin() + (given[0].is(Tag::Object) ? 1 : 0));
    adopt(draft, finding);
}

void FailureWriter::describeOracle(Draft& draft, const runtime::Machine& machine) {
    const runtime::Frame& frame = machine.frames().back();
    const source::Range range = placeOf(frame);
    const language::Unit& unit = *compilation_.unitOf(*frame.function);
    const language::Node* condition = nullptr;
    language::forEachNode(unit.body, [&](const language::Node& node) {
        condition = node.kind == language::Kind::Oracle && node.range == range ? node.operands[0] : condition;
    });
    Finding finding = explain(sources_, world_, unit, *condition, machine.registersOf(frame));
    // The oracle is the place to show. The last write only says whose behaviour to suspect.
    Draft lastWrite;
    placeAtLastWrite(lastWrite, finding.reads, event_.start);
    placeAt(draft, machine);
    draft.behaviour = lastWrite.behaviour;
    draft.failure.rule = "oracle";
    draft.failure.ruleLocation = sources_.locate(range);
    draft.failure.message =
        fmt::format("the oracle {} is {}", sources_.excerpt(range), brief(machine.fault().operands[0]));
    adopt(draft, finding);
}

} // namespace towtank::testing
