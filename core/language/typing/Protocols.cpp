#include "core/language/typing/Protocols.h"

#include "core/language/Messages.h"
#include "core/model/behaviour/Behaviours.h"
#include "core/source/Spelling.h"

namespace towtank::language {
namespace {

using bytecode::Flag;
using bytecode::Op;

/// The same expression, about the state in which the operation was called.
const Node* atPre(Typer& typer, const Node* node) {
    if (node == nullptr) {
        return nullptr;
    }
    std::vector<const Node*> operands;
    std::ranges::transform(node->operands, std::back_inserter(operands),
                           [&typer](const Node* operand) { return atPre(typer, operand); });
    const bool reads =
        node->is(Op::Get) || node->is(Op::Select) || node->is(Op::Extent) || node->is(Op::Invoke) || node->is(Op::Call);
    return typer.withOperands(*node, operands)->with(Flag::AtPre, reads);
}

const Node* isAt(Typer& typer, const Node* object, const model::StateMachine& machine, const model::Vertex& state,
                 source::Range range) {
    return typer.binary(Op::Equal, types::boolean, range, typer.get(object, *machine.activeState, {}),
                        typer.string(state.name, {}));
}

} // namespace

const Node* typeProtocol(Typer& t, const model::Constraint& constraint,
                         const std::function<const Node*(const model::Code&)>& condition) {
    const model::StateMachine& machine = *constraint.machine;
    const auto both = [&](const Node* first, const std::optional<model::Code>& second) {
        return second ? t.binary(Op::And, types::boolean, {}, first,
                                 t.unary(Op::IsTrue, types::boolean, second->range, condition(*second)))
                      : first;
    };
    const Node* self = t.read(0, {});
    const Node* any = t.boolean(false, {});
    for (auto transition = machine.transitions.rbegin(); transition != machine.transitions.rend(); ++transition) {
        if (std::ranges::count(transition->triggers, constraint.operation, &model::Trigger::operation) == 0) {
            continue;
        }
        const Node* taken = both(isAt(t, self, machine, machine.vertices[transition->source], {}), transition->guard);
        if (constraint.kind == model::ConstraintKind::Postcondition) {
            const model::Vertex& target = machine.vertices[transition->target];
            const Node* enter = t.make(Kind::Set, self->type, transition->range, {self, t.string(target.name, {})},
                                       machine.activeState->id);
            taken = both(both(atPre(t, taken), transition->postcondition), target.invariant);
            taken = t.binary(Op::And, types::boolean, {}, taken,
                             t.make(Kind::Block, types::boolean, {}, {enter, t.boolean(true, {})}));
        }
        any = t.binary(Op::Or, types::boolean, {}, taken, any);
    }
    return any;
}

const Node* isInState(Typer& typer, const Node* object, const Syntax& state, const Syntax& call) {
    std::vector<std::string_view> known;
    for (const model::StateMachine& machine : typer.model().behaviours().stateMachines) {
        if (machine.context == nullptr || !model::conforms(object->type, &machine.context->type)) {
            continue;
        }
        const auto found = std::ranges::find(machine.vertices, state.text, &model::Vertex::name);
        if (found != machine.vertices.end() && machine.activeState == nullptr) {
            return typer.error(diag::MachineDoesNotRun, call.textRange, {machine.name});
        }
        if (found != machine.vertices.end()) {
            const Node* isThere = isAt(typer, object, machine, *found, call.range);
            return call.isAtPre ? atPre(typer, isThere) : isThere;
        }
        std::ranges::transform(machine.vertices, std::back_inserter(known), &model::Vertex::name);
    }
    return typer.error(diag::UnknownState, state.range, {object->type->name(), state.text},
                       source::nearestName(state.text, known));
}

} // namespace towtank::language
