// UML 1.3 and 1.4, as ArgoUML, Umbrello, Rational Rose and old versions of other tools write them.
#include "core/formats/xmi/dialects/Dialects.h"
#include "core/formats/xmi/dialects/Sequencing.h"

#include <array>

namespace towtank::formats::xmi {
namespace {

using Renaming = std::pair<std::string_view, std::string_view>;

constexpr auto kinds = std::to_array<Renaming>({
    {"ActionExpression", "OpaqueExpression"},
    {"ActivityGraph", "Activity"},
    {"ActivityModel", "Activity"},
    {"AssociationEnd", "Property"},
    {"Attribute", "Property"},
    {"BooleanExpression", "OpaqueExpression"},
    {"CompositeState", "State"},
    {"EnumLiteral", "EnumerationLiteral"},
    {"Exception", "Signal"},
    {"Expression", "OpaqueExpression"},
    {"Guard", "Constraint"},
    {"IterationExpression", "OpaqueExpression"},
    {"Method", "OpaqueBehavior"},
    {"Primitive", "PrimitiveType"},
    {"ProcedureExpression", "OpaqueExpression"},
    {"SimpleState", "State"},
    {"SubmachineState", "State"},
    {"Subsystem", "Package"},
    {"SynchState", "Pseudostate"},
});

struct FeatureRenaming {
    std::string_view kind;
    std::string_view from;
    std::string_view to;
};

constexpr auto features = std::to_array<FeatureRenaming>({
    {"Association", "connection", "ownedEnd"},
    {"AssociationClass", "connection", "ownedEnd"},
    {"Constraint", "body", "specification"},
    {"Constraint", "expression", "specification"},
    {"Generalization", "child", "specific"},
    {"Generalization", "parent", "general"},
    {"Generalization", "subtype", "specific"},
    {"Generalization", "supertype", "general"},
    {"Property", "initialValue", "defaultValue"},
    {"Property", "participant", "type"},
});

/// What is an activity's in UML 2 was a state machine's.
std::string_view kindInActivity(const Element& element) {
    return element.is("Transition")         ? "ControlFlow"
           : element.is("FinalState")       ? "ActivityFinalNode"
           : element.is("ObjectFlowState")  ? "CentralBufferNode"
           : element.is("SubactivityState") ? "CallBehaviorAction"
           : element.is("Partition")        ? "ActivityPartition"
           : element.isAny({"ActionState", "CallState"}) || (element.is("State") && element.feature != "top")
               ? "OpaqueAction"
               : element.kind;
}

void takeText(Element& holder, const Element* expression) {
    if (expression != nullptr) {
        holder.copy("language", expression->find("language"));
        holder.copy("body", expression->find("body"));
        expression->isRead = true;
    }
}

void spellMultiplicity(Element& typed) {
    const Element* multiplicity = typed.child("multiplicity") ? typed.one("multiplicity") : nullptr;
    std::string text;
    for (const Element* range : multiplicity ? multiplicity->all("range") : std::vector<Element*>()) {
        text.append(text.empty() ? "" : ",").append(range->value("lower")).append("..").append(range->value("upper"));
    }
    if (!text.empty()) {
        typed.set("multiplicity", typed.document->keep(text));
    }
}

void restateFeature(Element& feature) {
    const auto restate = [&feature](std::string_view name, std::string_view text, std::string_view flag) {
        if (feature.value(name) == text) {
            feature.set(flag, "true");
        }
    };
    restate("ownerScope", "classifier", "isStatic");
    restate("changeability", "frozen", "isReadOnly");
    restate("ordering", "ordered", "isOrdered");
    if (feature.value("aggregation") == "aggregate") {
        feature.set("aggregation", "shared");
    }
    spellMultiplicity(feature);
    if (const Value* initial = feature.find("defaultValue")) {
        feature.add("defaultValue", "OpaqueExpression", feature).copy("body", initial);
    }
}

std::string_view taggedValue(const Element& element, std::string_view tag) {
    for (const Element* tagged : element.childrenOf({"TaggedValue"})) {
        if (tagged->value("tag") == tag) {
            return tagged->value("value");
        }
    }
    return {};
}

std::string_view sortOf(const Element& message, const Element* action) {
    const std::string_view kind = action ? action->kind : "";
    return kind == "ReturnAction" || taggedValue(message, "privatedata4") == "1" ? "reply"
           : kind == "CreateAction"                                              ? "createMessage"
           : kind == "DestroyAction"                                             ? "deleteMessage"
           : kind == "SendAction"                                                ? "asynchSignal"
           : action && action->flag("isAsynchronous")                            ? "asynchCall"
                                                                                 : "synchCall";
}

/// Its place among the messages that share its activator, for each activator from the outermost on.
std::vector<double> placeOf(const Element& message, std::size_t messageCount) {
    std::vector<double> place;
    for (const Element* at = &message; at != nullptr && place.size() < messageCount; at = at->one("activator")) {
        std::size_t before = 0;
        for (const Element* earlier = at->one("predecessor"); earlier != nullptr && before < messageCount; ++before) {
            const std::vector<Element*> predecessors = earlier->all("predecessor");
            earlier = predecessors.empty() ? nullptr : predecessors.back();
        }
        // Old versions of ArgoUML list every earlier message.
        before = std::max(before, at->links("predecessor").size());
        place.insert(place.begin(), static_cast<double>(before) + leadingNumber(taggedValue(*at, "seqno")));
    }
    return place;
}

/// What a message activates is numbered under it.
void numberByActivators(std::span<Element* const> inOrder) {
    if (std::ranges::none_of(inOrder, [](const Element* message) { return message->one("activator") != nullptr; })) {
        return;
    }
    std::map<const Element*, int> activated;
    for (Element* message : inOrder) {
        if (message->value("messageSort") != "reply") {
            const Element* activator = message->one("activator");
            const std::string above(activator ? activator->value("number") : "");
            const int place = ++activated[above.empty() ? nullptr : activator];
            message->set("number", message->document->keep(above + (above.empty() ? "" : ".") + std::to_string(place)));
        }
    }
}

/// Messages and stimuli name their senders and receivers, which are roles or objects.
void addOccurrences(Element& interaction, std::vector<Element*> messages) {
    std::map<const Element*, std::vector<double>> places;
    for (const Element* message : messages) {
        places[message] = placeOf(*message, messages.size());
    }
    std::ranges::stable_sort(messages, {},
                             [&places](const Element* message) -> const auto& { return places[message]; });
    std::map<const Element*, Element*> lifelines;
    const auto lifelineOf = [&](const Element* role) -> Element* {
        if (role != nullptr && !lifelines.contains(role)) {
            Element& lifeline = *(lifelines[role] = &interaction.add("lifeline", "Lifeline", *role));
            lifeline.name = role->name;
            lifeline.values = role->values;
            role->isRead = true;
            if (Element* type = role->one(role->is("ClassifierRole") ? "base" : "classifier")) {
                lifeline.refer("type", *type);
            }
        }
        return role ? lifelines[role] : nullptr;
    };
    for (Element* message : messages) {
        const Element* action = message->one(message->is("Stimulus") ? "dispatchAction" : "action");
        message->kind = "Message";
        message->set("messageSort", sortOf(*message, action));
        if (action != nullptr) {
            action->isRead = true;
            message->name = message->name.empty() ? action->name : message->name;
            if (Element* called = action->one(action->is("SendAction") ? "signal" : "operation")) {
                message->refer("signature", *called);
            }
        }
        message->moveTo(interaction, "message");
        Element* sender = lifelineOf(message->one("sender"));
        connect(*message, sender, lifelineOf(message->one("receiver")));
    }
    numberByActivators(messages);
}

} // namespace

void renameUml1(Document& document) {
    for (Element* element : definedIn(document.root())) {
        if (const auto known = std::ranges::find(kinds, element->kind, &Renaming::first); known != kinds.end()) {
            element->kind = known->second;
        }
        for (const FeatureRenaming& renaming : features) {
            if (element->is(renaming.kind)) {
                element->rename(renaming.from, renaming.to);
            }
        }
        if (element->enclosing({"Activity"}) != nullptr) {
            element->kind = kindInActivity(*element);
        }
        if (element->is("State") && (element->feature == "top" || element->parent->flag("isConcurrent"))) {
            element->kind = "Region";
        }
        if (element->is("Class") && element->name == "EARootClass") {
            element->kind = toolData;
        }
    }
}

void restructureUml1(Document& document) {
    for (Element* element : definedIn(document.root())) {
        if (element->isAny({"Property", "Operation"})) {
            restateFeature(*element);
        } else if (element->is("OpaqueBehavior")) {
            takeText(*element, element->child("body"));
        } else if (element->kind.ends_with("Action")) {
            const Element* entry = element->child("entry");
            takeText(*element, (entry ? entry : element)->child("script"));
        } else if (element->is("Interaction") && element->child("lifeline") == nullptr) {
            addOccurrences(*element, element->childrenOf({"Message"}));
        } else if (const std::vector<Element*> stimuli = element->childrenOf({"Stimulus"}); !stimuli.empty()) {
            Element& interaction = element->add("ownedBehavior", "Interaction", *element);
            interaction.name = element->name;
            addOccurrences(interaction, stimuli);
        }
        for (const Link& link : element->child("constraint") ? element->links("constraint") : std::vector<Link>()) {
            if (link.target != nullptr) {
                link.target->refer("constrainedElement", *element);
            }
        }
    }
    for (Element* element : definedIn(document.root())) {
        if (element->isAny({"Association", "AssociationClass"})) {
            swapAdornments(*element);
        }
    }
    dropUntypedResults(document);
}

} // namespace towtank::formats::xmi
