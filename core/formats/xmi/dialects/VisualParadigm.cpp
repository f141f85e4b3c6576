// Visual Paradigm keeps message numbers in extensions, and writes an activity's control nodes as pseudostates.
#include "core/formats/xmi/dialects/Dialects.h"
#include "core/formats/xmi/dialects/Sequencing.h"

#include <array>

namespace towtank::formats::xmi {
namespace {

/// The mark in a pseudostate's extension, and what it then is.
constexpr auto controlNodes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"initialNode", "InitialNode"},
    {"activityFinalNode", "ActivityFinalNode"},
    {"flowFinalNode", "FlowFinalNode"},
    {"decisionNode", "DecisionNode"},
    {"mergeNode", "MergeNode"},
    {"forkNode", "ForkNode"},
    {"joinNode", "JoinNode"},
});

void mapMessage(Element& message) {
    if (const Element* number = message.extra("number")) {
        message.set("number", number->value("xmi:value"));
    }
    const Element* mark = message.extra("asynshronous");
    const Element* action = message.child("signature");
    if (action == nullptr || !action->address.empty()) {
        return;
    }
    action->isRead = true;
    const bool isAsynchronous = (mark && mark->flag("xmi:value")) || action->kind.starts_with("Send");
    if (message.find("messageSort") == nullptr) {
        message.set("messageSort", action->is("ReplyAction")           ? "reply"
                                   : action->is("CreateObjectAction")  ? "createMessage"
                                   : action->is("DestroyObjectAction") ? "deleteMessage"
                                   : isAsynchronous                    ? "asynchCall"
                                                                       : "synchCall");
    }
    message.rename("signature", "action");
    if (Element* operation = action->one("operation")) {
        message.refer("signature", *operation);
    }
}

void fillOperand(Element& operand) {
    const Element* first = operand.extra("message");
    for (const Element* listed : first ? first->parent->childrenAs("message") : std::vector<Element*>()) {
        const Element* message = operand.document->resolve(listed->value("xmi:value"));
        for (Element* occurrence : message ? occurrencesOf(*message) : std::vector<Element*>()) {
            if (occurrence->parent == operand.enclosing({"Interaction"})) {
                occurrence->moveTo(operand, "fragment");
            }
        }
    }
}

} // namespace

void mapVisualParadigm(Document& document) {
    for (Element* element : definedIn(document.root())) {
        if (element->is("Message")) {
            mapMessage(*element);
        } else if (element->is("InteractionOperand")) {
            fillOperand(*element);
        }
        for (const auto& [mark, kind] : controlNodes) {
            element->kind = element->is("Pseudostate") && element->extra(mark) ? kind : element->kind;
        }
    }
    dropUntypedResults(document);
}

} // namespace towtank::formats::xmi
