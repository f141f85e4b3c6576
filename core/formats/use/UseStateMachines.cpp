#include "core/formats/use/UseStateMachines.h"

#include "core/formats/EmbeddedCode.h"
#include "core/formats/Messages.h"
#include "core/language/syntax/OclParser.h"
#include "core/model/behaviour/Behaviours.h"

namespace towtank::formats {
namespace {

using language::Cursor;
using language::Token;
using model::StateMachine;
using model::VertexKind;

std::optional<model::Code> condition(Cursor& in) {
    if (!in.accept("[")) {
        return std::nullopt;
    }
    model::Code code = skipCode(in, model::Language::UseOcl, [&in] { return in.is("]"); });
    in.expect("]");
    return code;
}

model::Vertex state(Cursor& in, const StateMachine& machine) {
    const Token& name = in.expectName("a state's name");
    model::Vertex vertex = {.name = std::string(in.decode(name)), .range = in.rangeOf(name)};
    if (std::ranges::count(machine.vertices, vertex.name, &model::Vertex::name) > 0) {
        in.fail(diag::DefinedTwice, vertex.range, {"the state", vertex.name});
    }
    if (in.accept(":")) {
        if (!in.isAnyOf({"initial", "final"})) {
            in.failExpecting("'initial' or 'final'");
        }
        vertex.kind = in.take().is("initial") ? VertexKind::Initial : VertexKind::Final;
    }
    vertex.invariant = condition(in);
    return vertex;
}

std::size_t stateNamed(Cursor& in, const StateMachine& machine) {
    const Token& name = in.expectName("a state");
    const auto found = std::ranges::find(machine.vertices, in.decode(name), &model::Vertex::name);
    if (found == machine.vertices.end()) {
        in.fail(diag::UnknownState, in.rangeOf(name), {machine.name, name.text});
    }
    return found - machine.vertices.begin();
}

model::Transition transition(Cursor& in, const StateMachine& machine) {
    const Token& first = in.peek();
    model::Transition read = {.source = stateNamed(in, machine)};
    in.expect("->");
    read.target = stateNamed(in, machine);
    const bool isStart = machine.vertices[read.source].kind == VertexKind::Initial;
    if (in.is("{") || !isStart) {
        in.expect("{");
        read.guard = condition(in);
        if (isStart) {
            in.expect("create");
            read.triggers.push_back({model::Trigger::Kind::Creation, "create"});
        } else {
            read.triggers.push_back(
                {model::Trigger::Kind::Call, std::string(in.decode(in.expectName("an operation")))});
            // The parameters, if they are repeated, are the operation's.
            in.expect("(");
            std::ignore =
                in.listUntil(")", [&in] { return language::OclParser(in, model::Language::UseOcl).declaration(); });
        }
        read.postcondition = condition(in);
        in.expect("}");
    }
    read.range = in.from(first);
    return read;
}

} // namespace

StateMachine parseStateMachine(Cursor& in) {
    in.expect("psm");
    const Token& name = in.expectName("the machine's name");
    StateMachine machine = {.name = std::string(in.decode(name)),
                            .range = in.rangeOf(name),
                            .isProtocol = true,
                            .regions = {model::Region()}};
    in.expect("states");
    while (!in.accept("transitions")) {
        machine.vertices.push_back(state(in, machine));
    }
    while (!in.accept("end")) {
        machine.transitions.push_back(transition(in, machine));
    }
    const auto isStart = [&machine](const model::Transition& one) {
        return machine.vertices[one.source].kind == VertexKind::Initial;
    };
    if (std::ranges::count_if(machine.transitions, isStart) != 1) {
        in.fail(diag::NeedsOneStart, machine.range, {machine.name});
    }
    return machine;
}

void addStateMachine(Reading& reading, const model::Classifier& context, StateMachine machine) {
    machine.context = &context;
    for (model::Transition& one : machine.transitions) {
        for (model::Trigger& trigger : one.triggers) {
            const std::vector<const model::Operation*> named = context.findOperations(trigger.label);
            if (trigger.kind == model::Trigger::Kind::Call && named.empty()) {
                reading.diagnostics.error(diag::UnknownOperation, one.range, {context.name, trigger.label});
                reading.isBroken = true;
            } else if (trigger.kind == model::Trigger::Kind::Call) {
                trigger.operation = named[0];
            }
        }
    }
    reading.model.behaviours().stateMachines.push_back(std::move(machine));
}

} // namespace towtank::formats
