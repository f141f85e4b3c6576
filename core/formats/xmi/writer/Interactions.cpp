#include "core/formats/xmi/Spellings.h"
#include "core/formats/xmi/writer/Behaviours.h"

namespace towtank::formats::xmi {
namespace {

using model::Fragment;

class InteractionWriter {
public:
    InteractionWriter(Export& out, Node& node, const model::Interaction& interaction)
        : out_(out), node_(node), interaction_(interaction), executions_(interaction.lifelines.size()) {}

    void write() {
        for (const model::Parameter& parameter : interaction_.parameters) {
            out_.addParameter(node_, "ownedParameter", "Parameter", parameter);
        }
        for (const model::Lifeline& lifeline : interaction_.lifelines) {
            const Node& role = node_.add("ownedAttribute", "Property", lifeline.name)
                                   .set("type", lifeline.type ? idOf(*lifeline.type) : "");
            lifelines_.push_back(node_.add("lifeline", "Lifeline", lifeline.name)
                                     .set("represents", role.id)
                                     .detail("typeName", lifeline.type ? "" : lifeline.typeName)
                                     .detail("isActor", lifeline.isActor ? "true" : "")
                                     .detail("keyword", lifeline.isSystemUnderTest ? "SUT" : "")
                                     .id);
        }
        std::ranges::for_each(interaction_.messages, [this](const model::Message& message) { writeMessage(message); });
        writeSequence(node_, interaction_.sequence);
    }

private:
    void writeMessage(const model::Message& message) {
        Node& added = node_.add("message", "Message", message.name);
        messages_.push_back(&added);
        added.set("messageSort", messageSorts.at(static_cast<std::size_t>(message.kind)))
            .set("signature", message.operation ? idOf(*message.operation)
                              : message.signal  ? idOf(*message.signal)
                                                : "")
            .detail("number", message.number);
        for (const model::Code& argument : message.arguments) {
            out_.addExpression(added, "argument", argument);
        }
        for (const auto& [feature, condition] :
             {std::pair("guard", &message.guard), {"iteration", &message.iteration}}) {
            if (*condition) {
                putCondition(out_, added.extension().add(feature, "OpaqueExpression"), **condition);
            }
        }
    }

    void writeSequence(Node& holder, std::span<const std::size_t> sequence) {
        constexpr auto kinds = std::to_array<std::string_view>(
            {"MessageOccurrenceSpecification", "MessageOccurrenceSpecification", "ExecutionOccurrenceSpecification",
             "ExecutionOccurrenceSpecification", "DestructionOccurrenceSpecification", "StateInvariant",
             "ActionExecutionSpecification", "CombinedFragment", "InteractionUse"});
        for (const std::size_t index : sequence) {
            const Fragment& fragment = interaction_.fragments[index];
            const bool filters = fragment.fragmentOperator >= model::FragmentOperator::Ignore;
            const bool isNamedByText = fragment.kind == Fragment::Kind::StateInvariant && !fragment.text.code;
            Node& added = holder.add(
                "fragment", filters ? "ConsiderIgnoreFragment" : kinds.at(static_cast<std::size_t>(fragment.kind)),
                isNamedByText ? fragment.text.label : fragment.name);
            for (const std::size_t lifeline : fragment.lifelines) {
                added.list("covered", lifelines_[lifeline]);
            }
            fill(added, fragment);
        }
    }

    void fill(Node& node, const Fragment& fragment) {
        using enum Fragment::Kind;
        if (fragment.kind == Send || fragment.kind == Receive) {
            node.set(
                "message",
                messages_[fragment.message]->set(fragment.kind == Send ? "sendEvent" : "receiveEvent", node.id).id);
        } else if (fragment.kind == ExecutionStart || fragment.kind == ExecutionFinish) {
            std::vector<Node*>& open = executions_[fragment.lifelines[0]];
            if (fragment.kind == ExecutionStart || open.empty()) {
                open.push_back(&node_.add("fragment", "BehaviorExecutionSpecification")
                                    .set("covered", lifelines_[fragment.lifelines[0]]));
            }
            node.set("execution", open.back()->set(fragment.kind == ExecutionStart ? "start" : "finish", node.id).id);
            open.resize(open.size() - (fragment.kind == ExecutionFinish ? 1 : 0));
        } else if (fragment.kind == StateInvariant && fragment.text.code) {
            out_.addRule(node, "invariant", {}, *fragment.text.code);
        } else if (fragment.kind == Action) {
            Node& action = node_.add("action", "OpaqueAction");
            putCondition(out_, action, fragment.text);
            node.set("action", action.id);
        } else if (fragment.kind == Use) {
            node.set("refersTo", idAt("interaction", fragment.interaction));
        } else if (fragment.kind == Combined) {
            node.set("interactionOperator", model::nameOf(fragment.fragmentOperator));
            for (const std::string& name : fragment.messageNames) {
                node.detail("messageName", name);
            }
            std::ranges::for_each(fragment.operands,
                                  [&](const model::Operand& operand) { writeOperand(node, operand); });
        }
    }

    void writeOperand(Node& fragment, const model::Operand& operand) {
        Node& added = fragment.add("operand", "InteractionOperand");
        Node& guard = added.add("guard", "InteractionConstraint");
        putCondition(out_, guard.add("specification", "OpaqueExpression"),
                     operand.guard.value_or(model::Condition{"true"}));
        for (const auto& [feature, bound] : {std::pair("minint", &operand.minimum), {"maxint", &operand.maximum}}) {
            if (!bound->empty()) {
                guard.add(feature, "OpaqueExpression").addPlain("body", *bound);
            }
        }
        writeSequence(added, operand.fragments);
    }

    Export& out_;
    Node& node_;
    const model::Interaction& interaction_;
    std::vector<std::string> lifelines_;
    std::vector<Node*> messages_;
    /// For each lifeline, those that have started.
    std::vector<std::vector<Node*>> executions_;
};

} // namespace

void writeInteraction(Export& out, Node& node, const model::Interaction& interaction) {
    InteractionWriter(out, node, interaction).write();
}

} // namespace towtank::formats::xmi
