#include "core/formats/xmi/Spellings.h"
#include "core/formats/xmi/readers/Behaviours.h"
#include "core/formats/xmi/readers/Texts.h"
#include "core/source/Spelling.h"

namespace towtank::formats::xmi {
namespace {

using model::Transition;
using model::Trigger;
using model::VertexKind;

VertexKind kindOf(const Element& vertex) {
    const std::string_view kind = vertex.is("Pseudostate") ? vertex.value("kind") : "";
    if (vertex.is("ConnectionPointReference")) {
        return vertex.links("exit").empty() ? VertexKind::EntryPoint : VertexKind::ExitPoint;
    }
    if (!vertex.is("Pseudostate")) {
        return vertex.is("FinalState") ? VertexKind::Final : VertexKind::State;
    }
    const auto known = std::ranges::find_if(
        pseudostateKinds, [kind](std::string_view name) { return source::equalIgnoringCase(name, kind); });
    return known != pseudostateKinds.end() ? static_cast<VertexKind>(known - pseudostateKinds.begin())
           : kind == "branch"              ? VertexKind::Choice
           : vertex.find("bound")          ? VertexKind::Junction
                                           : VertexKind::Initial;
}

class StateMachineReader {
public:
    StateMachineReader(Import& import, const BehaviourIndexes& indexes, const Element& element)
        : import_(import),
          indexes_(indexes),
          machine_({.name = std::string(element.name),
                    .range = element.range(),
                    .context = contextOf(import, element),
                    .isProtocol = element.is("ProtocolStateMachine")}) {
        readInside(element, std::nullopt, std::nullopt);
        for (const Element* transition : transitions_) {
            readTransition(*transition);
        }
    }

    [[nodiscard]] model::StateMachine take() { return std::move(machine_); }

private:
    std::size_t addRegion(std::string_view name, std::optional<std::size_t> state) {
        machine_.regions.push_back({std::string(name), state});
        return machine_.regions.size() - 1;
    }

    /// Of a machine, a region or a state. Vertices that are in no region get one.
    void readInside(const Element& holder, std::optional<std::size_t> state, std::optional<std::size_t> region) {
        for (const Element* child : holder.childrenOf({"Region"})) {
            child->isRead = true;
            const std::size_t added = addRegion(child->name, state);
            region = region || holder.is("Region") ? region : added;
            readInside(*child, state, added);
        }
        for (const Element* child : holder.children) {
            if (child->isAny({"Transition", "ProtocolTransition"})) {
                transitions_.push_back(child);
            } else if (child->isAny({"State", "FinalState", "Pseudostate", "ConnectionPointReference"})) {
                const bool isOnBorder =
                    state && kindOf(*child) >= VertexKind::EntryPoint && kindOf(*child) <= VertexKind::ExitPoint;
                region = region || isOnBorder ? region : addRegion({}, state);
                readVertex(*child, isOnBorder ? machine_.vertices[*state].region : *region,
                           isOnBorder ? state : std::nullopt);
            }
        }
    }

    void readVertex(const Element& element, std::size_t region, std::optional<std::size_t> onState) {
        const std::size_t index = machine_.vertices.size();
        vertices_.add(element, index);
        model::Vertex vertex = {.kind = kindOf(element),
                                .name = std::string(element.name),
                                .range = element.range(),
                                .region = region,
                                .onState = onState,
                                .invariant = codeOf(element.one("stateInvariant")),
                                .entry = effectsOf(element, "entry"),
                                .exit = effectsOf(element, "exit"),
                                .doActivity = effectsOf(element, "doActivity"),
                                .submachine = indexes_.stateMachines.of(element.one("submachine"))};
        if (element.is("ConnectionPointReference") && vertex.name.empty()) {
            const Element* point = element.one(vertex.kind == VertexKind::ExitPoint ? "exit" : "entry");
            vertex.name = point ? point->name : "";
        }
        machine_.vertices.push_back(std::move(vertex));
        readInside(element, index, std::nullopt);
    }

    /// `else` is kept as text that does not run.
    std::optional<model::Code> codeOf(const Element* constraint) {
        const std::optional<model::Condition> condition = readCondition(import_, constraint);
        if (condition && !condition->code) {
            return model::Code{.range = addTextAt(import_, *constraint, condition->label),
                               .language = model::Language::Other,
                               .obstacle = "is taken when no other guard holds"};
        }
        return condition ? condition->code : std::nullopt;
    }

    std::vector<model::Effect> effectsOf(const Element& owner, std::string_view feature) {
        std::vector<model::Effect> effects;
        for (const Element* behaviour :
             owner.is("ConnectionPointReference") ? std::vector<Element*>() : owner.all(feature)) {
            behaviour->isRead = true;
            const std::optional<Text> text = readText(import_, *behaviour, Purpose::Statements);
            const Element* called = behaviour->one(behaviour->is("CallAction") ? "operation" : "specification");
            const std::string_view name = behaviour->name.empty() && called ? called->name : behaviour->name;
            effects.push_back({std::string(name.empty() && text ? text->label : name),
                               text ? std::optional(text->code) : std::nullopt});
        }
        return effects;
    }

    Trigger triggerOf(const Element& element) {
        const Element* linked = element.is("Trigger") ? element.one("event") : nullptr;
        const Element& event = linked ? *linked : element;
        element.isRead = event.isRead = true;
        const Element* operation = event.one("operation");
        const Element* signal = event.one("signal");
        const Element* expression = event.child("when") ? event.child("when") : event.child("changeExpression");
        const std::optional<model::Condition> condition = readCondition(import_, expression);
        Trigger trigger = {.kind = operation || event.kind.starts_with("Call")             ? Trigger::Kind::Call
                                   : signal || event.kind.starts_with("Signal")            ? Trigger::Kind::Signal
                                   : event.kind.starts_with("Time")                        ? Trigger::Kind::Time
                                   : event.kind.starts_with("Change")                      ? Trigger::Kind::Change
                                   : event.is("CreationEvent") || event.flag("isCreation") ? Trigger::Kind::Creation
                                                                                           : Trigger::Kind::Other,
                           .label = std::string(event.find("label")  ? event.value("label")
                                                : operation          ? operation->name
                                                : signal             ? signal->name
                                                : event.name.empty() ? element.name
                                                                     : event.name),
                           .operation = import_.operations.of(operation),
                           .signal = import_.classifiers.of(signal)};
        if (condition) {
            const bool isTime = trigger.kind == Trigger::Kind::Time;
            trigger.label = (!isTime ? "when " : event.flag("isRelative") ? "after " : "at ") + condition->label;
        }
        return trigger;
    }

    /// A trigger that is only a name means the operation of that name, and only the class's own can be called on it.
    void bindToContext(Trigger& trigger) const {
        if (machine_.context == nullptr) {
            return;
        }
        if (trigger.operation == nullptr &&
            (trigger.kind == Trigger::Kind::Other || trigger.kind == Trigger::Kind::Call)) {
            const auto named =
                machine_.context->findOperations(source::trim(trigger.label.substr(0, trigger.label.find('('))));
            trigger.operation = named.size() == 1 ? named[0] : nullptr;
            trigger.kind = trigger.operation ? Trigger::Kind::Call : trigger.kind;
        }
        if (machine_.isProtocol && trigger.operation != nullptr &&
            !machine_.context->isKindOf(*trigger.operation->owner)) {
            trigger.operation = nullptr;
        }
    }

    void readTransition(const Element& element) {
        const std::string_view kind = element.feature == "internalTransition" ? "internal" : element.value("kind");
        const auto endAt = [&](std::string_view feature) {
            return vertices_.of(kind == "internal" && element.links(feature).empty() ? element.parent
                                                                                     : element.one(feature));
        };
        const std::optional<std::size_t> from = endAt("source");
        const std::optional<std::size_t> to = endAt("target");
        if (!from || !to) {
            element.ignore("it does not join two states of its machine");
            return;
        }
        element.isRead = true;
        const Element* precondition = element.one("preCondition");
        Transition transition = {.kind = source::equalIgnoringCase(kind, "internal") ? Transition::Kind::Internal
                                         : source::equalIgnoringCase(kind, "local")  ? Transition::Kind::Local
                                                                                     : Transition::Kind::External,
                                 .name = std::string(element.name),
                                 .range = element.range(),
                                 .source = *from,
                                 .target = *to,
                                 .guard = codeOf(precondition ? precondition : element.one("guard")),
                                 .postcondition = codeOf(element.one("postCondition"))};
        for (const Element* written : element.all("trigger")) {
            Trigger trigger = triggerOf(*written);
            bindToContext(trigger);
            // StarUML writes each one twice.
            if (std::ranges::count(transition.triggers, trigger.label, &Trigger::label) == 0) {
                transition.triggers.push_back(std::move(trigger));
            }
        }
        if (std::vector<model::Effect> effects = effectsOf(element, "effect"); !effects.empty()) {
            transition.effect = std::move(effects[0]);
        }
        machine_.transitions.push_back(std::move(transition));
    }

    Import& import_;
    const BehaviourIndexes& indexes_;
    model::StateMachine machine_;
    Indexes vertices_;
    std::vector<const Element*> transitions_;
};

} // namespace

model::StateMachine readStateMachine(Import& import, const BehaviourIndexes& indexes, const Element& element) {
    return StateMachineReader(import, indexes, element).take();
}

} // namespace towtank::formats::xmi
