#include "core/formats/xmi/writer/Behaviours.h"

#include "core/formats/xmi/Spellings.h"

namespace towtank::formats::xmi {
namespace {

using model::VertexKind;

void addEffect(const Export& out, Node& owner, std::string_view feature, const model::Effect& effect) {
    Node& behaviour = owner.add(feature, "OpaqueBehavior", effect.label);
    if (effect.code) {
        out.putCode(behaviour, *effect.code);
    }
}

void addTrigger(Export& out, Node& transition, const model::Trigger& trigger) {
    constexpr auto events = std::to_array<std::string_view>(
        {"CallEvent", "SignalEvent", "TimeEvent", "ChangeEvent", "AnyReceiveEvent", "AnyReceiveEvent"});
    const Node& event =
        out.mainModel()
            .add("packagedElement", events.at(static_cast<std::size_t>(trigger.kind)), trigger.label)
            .set("operation", trigger.operation ? idOf(*trigger.operation) : "")
            .set("signal", trigger.signal ? idOf(*trigger.signal) : "")
            .detail("isCreation", trigger.kind == model::Trigger::Kind::Creation ? "true" : "")
            .detail("label", trigger.operation && trigger.operation->name != trigger.label ? trigger.label : "");
    transition.add("trigger", "Trigger").set("event", event.id);
}

void writeMachine(Export& out, Node& node, const model::StateMachine& machine) {
    std::vector<Node*> regions(machine.regions.size());
    std::vector<Node*> vertices;
    const auto addRegions = [&](Node& owner, std::optional<std::size_t> state) {
        for (std::size_t i = 0; i < regions.size(); ++i) {
            regions[i] = machine.regions[i].state == state ? &owner.add("region", "Region", machine.regions[i].name)
                                                           : regions[i];
        }
    };
    addRegions(node, std::nullopt);
    // A state comes before what lies in it.
    for (const model::Vertex& vertex : machine.vertices) {
        const bool isPseudostate = vertex.kind > VertexKind::Final;
        Node& added = (vertex.onState ? vertices[*vertex.onState] : regions[vertex.region])
                          ->add(vertex.onState ? "connectionPoint" : "subvertex",
                                isPseudostate                      ? "Pseudostate"
                                : vertex.kind == VertexKind::Final ? "FinalState"
                                                                   : "State",
                                vertex.name);
        added.setIf(isPseudostate, "kind", pseudostateKinds.at(static_cast<std::size_t>(vertex.kind)))
            .set("submachine", idAt("machine", vertex.submachine));
        if (vertex.invariant) {
            out.addRule(added, "stateInvariant", {}, *vertex.invariant);
        }
        for (const auto& [feature, effects] :
             {std::pair("entry", &vertex.entry), {"exit", &vertex.exit}, {"doActivity", &vertex.doActivity}}) {
            for (const model::Effect& effect : *effects) {
                addEffect(out, added, feature, effect);
            }
        }
        addRegions(added, vertices.size());
        vertices.push_back(&added);
    }
    for (const model::Transition& transition : machine.transitions) {
        using Kind = model::Transition::Kind;
        Node& added = regions[machine.vertices[transition.source].region]->add(
            "transition", machine.isProtocol ? "ProtocolTransition" : "Transition", transition.name);
        added.setIf(transition.kind != Kind::External, "kind", transition.kind == Kind::Local ? "local" : "internal")
            .set("source", vertices[transition.source]->id)
            .set("target", vertices[transition.target]->id);
        if (transition.guard) {
            const std::string guard = out.addRule(added, "ownedRule", {}, *transition.guard).id;
            added.set("guard", guard).setIf(machine.isProtocol, "preCondition", guard);
        }
        if (transition.postcondition) {
            added.set("postCondition", out.addRule(added, "ownedRule", {}, *transition.postcondition).id);
        }
        for (const model::Trigger& trigger : transition.triggers) {
            addTrigger(out, added, trigger);
        }
        if (transition.effect) {
            addEffect(out, added, "effect", *transition.effect);
        }
    }
}

void writeActivity(Export& out, Node& node, const model::Activity& activity) {
    node.set("specification", activity.operation ? idOf(*activity.operation) : "");
    std::vector<Node*> nodes;
    std::map<std::string, Node*> partitions;
    for (const model::ActivityNode& each : activity.nodes) {
        Node& added = *nodes.emplace_back(&(each.owner ? *nodes[*each.owner] : node)
                                               .add(each.role.empty() ? "node" : each.role, each.metaclass, each.name));
        added.set("behavior", each.activity ? idAt("activity", each.activity) : idAt("interaction", each.interaction))
            .detail("subject", each.subject);
        if (each.code) {
            out.putCode(each.metaclass.starts_with("Value") ? added.add("value", "OpaqueExpression") : added,
                        *each.code);
        }
        if (!each.partition.empty()) {
            Node*& partition = partitions[each.partition];
            partition = partition ? partition : &node.add("group", "ActivityPartition", each.partition);
            partition->list("node", added.id);
        }
    }
    for (const model::ActivityEdge& edge : activity.edges) {
        Node& added = node.add("edge", edge.isObjectFlow ? "ObjectFlow" : "ControlFlow", edge.name);
        added.set("source", nodes[edge.source]->id).set("target", nodes[edge.target]->id);
        if (edge.guard) {
            putCondition(out, added.add("guard", "OpaqueExpression"), *edge.guard);
        }
    }
}

} // namespace

std::string idAt(std::string_view prefix, std::optional<std::size_t> index) {
    return index ? std::string(prefix) + std::to_string(*index) : "";
}

void putCondition(const Export& out, Node& holder, const model::Condition& condition) {
    if (condition.code) {
        out.putCode(holder, *condition.code);
    } else {
        holder.addPlain("body", condition.label);
    }
}

void writeBehaviours(Export& out) {
    const auto place = [&out](const auto& behaviour, std::string_view kind, std::string id) -> Node& {
        return behaviour.context
                   ? out.classifiers[behaviour.context->id]->add("ownedBehavior", kind, behaviour.name, std::move(id))
                   : out.mainModel().add("packagedElement", kind, behaviour.name, std::move(id));
    };
    const auto& [machines, interactions, activities] = out.model.behaviours();
    for (std::size_t i = 0; i < machines.size(); ++i) {
        writeMachine(
            out,
            place(machines[i], machines[i].isProtocol ? "ProtocolStateMachine" : "StateMachine", idAt("machine", i)),
            machines[i]);
    }
    for (std::size_t i = 0; i < interactions.size(); ++i) {
        writeInteraction(out, place(interactions[i], "Interaction", idAt("interaction", i)), interactions[i]);
    }
    for (std::size_t i = 0; i < activities.size(); ++i) {
        writeActivity(out, place(activities[i], "Activity", idAt("activity", i)), activities[i]);
    }
}

} // namespace towtank::formats::xmi
