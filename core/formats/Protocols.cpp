#include "core/formats/Protocols.h"

#include "core/formats/Headings.h"
#include "core/model/behaviour/Behaviours.h"
#include "core/source/Spelling.h"

namespace towtank::formats {
namespace {

using model::StateMachine;
using model::Transition;
using model::VertexKind;

/// Null unless the machine is of the kind that runs.
const Transition* startOf(const StateMachine& machine) {
    const auto isPlain = [](const model::Vertex& vertex) {
        return vertex.kind <= VertexKind::Initial && !vertex.submachine;
    };
    const auto leavesStart = [&machine](const Transition& transition) {
        return machine.vertices[transition.source].kind == VertexKind::Initial;
    };
    const auto isCalled = [&](const Transition& transition) {
        const bool hasOperations =
            !transition.triggers.empty() && std::ranges::all_of(transition.triggers, &model::Trigger::operation);
        const auto canRun = [](const std::optional<model::Code>& code) {
            return !code || code->language != model::Language::Other;
        };
        return leavesStart(transition) ||
               (hasOperations && canRun(transition.guard) && canRun(transition.postcondition));
    };
    const bool runs = machine.isProtocol && machine.context != nullptr && machine.context->hasIdentity() &&
                      machine.regions.size() == 1 && std::ranges::all_of(machine.vertices, isPlain) &&
                      std::ranges::all_of(machine.transitions, isCalled) &&
                      std::ranges::count_if(machine.transitions, leavesStart) == 1;
    return runs ? &*std::ranges::find_if(machine.transitions, leavesStart) : nullptr;
}

void addActiveState(Reading& reading, StateMachine& machine, const Transition& start) {
    model::Property& state = reading.model.addProperty(*machine.context, "state of " + machine.name,
                                                       model::basicType(model::TypeKind::String), machine.range);
    state.isDefinition = state.isReadOnly = true;
    machine.activeState = &state;
    const source::Range place = reading.sources.inHost(start.range);
    const source::FileId text = reading.sources.addFragment(
        place.file, source::quoted(machine.vertices[start.target].name), {{0, place.begin}});
    reading.model.edit(*machine.context).initialValues.push_back({&state, {.range = reading.sources.whole(text)}});
}

} // namespace

void enforceProtocols(Reading& reading) {
    for (StateMachine& machine : reading.model.behaviours().stateMachines) {
        const Transition* start = startOf(machine);
        if (start == nullptr) {
            continue;
        }
        addActiveState(reading, machine, *start);
        std::vector<const model::Operation*> mentioned;
        for (Transition& transition : machine.transitions) {
            for (model::Trigger& trigger : &transition == start ? std::span<model::Trigger>() : transition.triggers) {
                trigger.operation = &declaredIn(reading.model, *machine.context, *trigger.operation, transition.range);
                mentioned.insert(mentioned.end(), std::ranges::count(mentioned, trigger.operation) == 0 ? 1 : 0,
                                 trigger.operation);
            }
        }
        for (const model::Operation* operation : mentioned) {
            for (const model::ConstraintKind kind :
                 {model::ConstraintKind::Precondition, model::ConstraintKind::Postcondition}) {
                // A query changes nothing, so it cannot change its object's state either.
                if (kind == model::ConstraintKind::Precondition || !operation->isQuery) {
                    reading.model.addConstraint({.kind = kind,
                                                 .name = machine.name.empty() ? "protocol" : machine.name,
                                                 .range = machine.range,
                                                 .context = machine.context,
                                                 .operation = operation,
                                                 .code = {.range = machine.range},
                                                 .machine = &machine});
                }
            }
        }
    }
}

} // namespace towtank::formats
