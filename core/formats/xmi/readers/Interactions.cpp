#include "core/formats/xmi/Spellings.h"
#include "core/formats/xmi/readers/Behaviours.h"
#include "core/formats/xmi/readers/Texts.h"
#include "core/formats/xmi/readers/Types.h"
#include "core/model/behaviour/Numbering.h"
#include "core/source/Spelling.h"

#include <set>

namespace towtank::formats::xmi {
namespace {

using model::Fragment;
using model::Message;
using Sequence = std::vector<std::size_t>;

class InteractionReader {
public:
    InteractionReader(Import& import, const BehaviourIndexes& indexes, const Element& element)
        : import_(import),
          indexes_(indexes),
          made_({.name = std::string(element.name), .range = element.range(), .context = contextOf(import, element)}) {
        for (const Element* parameter : element.childrenOf({"Parameter"})) {
            made_.parameters.push_back(readParameter(import, *parameter));
        }
        for (const Element* lifeline : element.childrenOf({"Lifeline"})) {
            std::ignore = lifelineOf(lifeline);
        }
        const std::vector<Element*> messages = element.childrenOf({"Message"});
        for (const Element* message : messages) {
            for (const Element* end : {message->one("sendEvent"), message->one("receiveEvent")}) {
                messageAt_[end] = message;
            }
        }
        made_.sequence = readSequence(element);
        for (const Element* message : messages) {
            addEnd(*message, Fragment::Kind::Receive, made_.sequence);
        }
        model::numberMessages(made_);
    }

    [[nodiscard]] model::Interaction take() { return std::move(made_); }

private:
    /// One of another interaction is taken in too: some tools share them between diagrams.
    std::optional<std::size_t> lifelineOf(const Element* element) {
        if (element == nullptr || !element->is("Lifeline") || lifelines_.of(element)) {
            return lifelines_.of(element);
        }
        const Element* role = element->one("represents");
        const Element* type = (role ? role : element)->one("type");
        type = type && type->is("InstanceSpecification") ? type->one("classifier") : type;
        model::Lifeline lifeline = {.name = std::string(element->name.empty() && role ? role->name : element->name),
                                    .range = element->range(),
                                    .type = import_.classifiers.of(type),
                                    .typeName = std::string(type ? type->name : element->value("typeName")),
                                    .isActor = (type && type->is("Actor")) || element->flag("isActor"),
                                    .isSystemUnderTest =
                                        element->hasStereotype("SUT") || (role && role->hasStereotype("SUT"))};
        // Where it has no type, people write one into its name.
        if (const std::size_t colon = lifeline.name.find(':');
            colon != std::string::npos && lifeline.typeName.empty()) {
            lifeline.typeName = source::trim(std::string_view(lifeline.name).substr(colon + 1));
            lifeline.name = std::string(source::trim(std::string_view(lifeline.name).substr(0, colon)));
            const auto named = import_.reading.model.classifiersNamed(lifeline.typeName);
            lifeline.type = named.size() == 1 && !lifeline.typeName.empty() ? named[0] : nullptr;
        }
        if (role != nullptr) {
            role->isRead = true;
        }
        lifelines_.add(*element, made_.lifelines.size());
        made_.lifelines.push_back(std::move(lifeline));
        return made_.lifelines.size() - 1;
    }

    Sequence coveredBy(const Element& fragment) {
        std::set<std::size_t> covered;
        for (const Element* lifeline : fragment.all("covered")) {
            if (const std::optional<std::size_t> index = lifelineOf(lifeline)) {
                covered.insert(*index);
            }
        }
        return {covered.begin(), covered.end()};
    }

    std::optional<std::size_t> lifelineAt(const Element* occurrence) {
        return occurrence ? lifelineOf(occurrence->one("covered")) : std::nullopt;
    }

    /// Older versions of UML name the operation in an event of the occurrence.
    static const Element* signatureOf(const Element& message) {
        const Element* signature = message.one("signature");
        for (const Element* end : {message.one("receiveEvent"), message.one("sendEvent")}) {
            if (const Element* event = end ? end->one("event") : nullptr) {
                event->isRead = true;
                signature = signature ? signature : event->one(event->links("signal").empty() ? "operation" : "signal");
            }
        }
        return signature;
    }

    void readMessage(const Element& element) {
        const Element* signature = signatureOf(element);
        const auto sort = std::ranges::find(messageSorts, element.value("messageSort"));
        Message message = {.kind =
                               static_cast<Message::Kind>(sort == messageSorts.end() ? 0 : sort - messageSorts.begin()),
                           .name = std::string(element.name.empty() && signature ? signature->name : element.name),
                           .range = element.range(),
                           .sender = lifelineAt(element.one("sendEvent")),
                           .receiver = lifelineAt(element.one("receiveEvent")),
                           .operation = import_.operations.of(signature),
                           .signal = import_.classifiers.of(signature),
                           .number = std::string(element.value("number")),
                           .guard = readCondition(import_, element.child("guard")),
                           .iteration = readCondition(import_, element.child("iteration"))};
        const model::Classifier* receiver = message.receiver ? made_.lifelines[*message.receiver].type : nullptr;
        if (signature == nullptr && receiver != nullptr && message.kind <= Message::Kind::AsynchronousCall) {
            const auto named = receiver->findOperations(source::trim(element.name.substr(0, element.name.find('('))));
            message.operation = named.size() == 1 ? named[0] : nullptr;
        }
        for (const Element* argument : element.childrenAs("argument")) {
            argument->isRead = true;
            const Element* inner = argument->child("defaultValue");
            const std::optional<Text> text = readText(import_, inner ? *inner : *argument, Purpose::Expression);
            message.arguments.push_back(
                text ? text->code
                     : model::Code{.range = addTextAt(import_, *argument,
                                                      std::string(argument->name.empty() ? "-" : argument->name)),
                                   .language = model::Language::Other,
                                   .obstacle = "has no value"});
        }
        messages_.add(element, made_.messages.size());
        made_.messages.push_back(std::move(message));
    }

    void append(Fragment fragment, Sequence& sequence) {
        sequence.push_back(made_.fragments.size());
        made_.fragments.push_back(std::move(fragment));
    }

    /// Once for each end. Whatever the file's order, the sending comes first.
    void addEnd(const Element& element, Fragment::Kind end, Sequence& sequence) {
        if (!messages_.of(&element)) {
            readMessage(element);
        }
        const std::size_t index = *messages_.of(&element);
        for (const Fragment::Kind kind : {Fragment::Kind::Send, end}) {
            const Message& message = made_.messages[index];
            const std::optional<std::size_t> lifeline =
                kind == Fragment::Kind::Send ? message.sender : message.receiver;
            if (lifeline && placed_.emplace(index, kind).second) {
                append({.kind = kind, .range = message.range, .lifelines = {*lifeline}, .message = index}, sequence);
            }
        }
    }

    Sequence readSequence(const Element& holder) {
        Sequence sequence;
        const std::vector<Element*> fragments = holder.childrenAs("fragment");
        // An execution starts and finishes at occurrences, which may stand before it in the list.
        for (const Element* execution : fragments) {
            if (execution->kind.ends_with("ExecutionSpecification") || execution->is("ExecutionOccurrence")) {
                execution->isRead = true;
                executionEnds_.emplace(execution->one("start"), Fragment::Kind::ExecutionStart);
                executionEnds_.emplace(execution->one("finish"), Fragment::Kind::ExecutionFinish);
            }
        }
        for (const Element* fragment : fragments) {
            readFragment(*fragment, sequence);
        }
        return sequence;
    }

    void readFragment(const Element& element, Sequence& sequence) {
        Fragment fragment = {
            .name = std::string(element.name), .range = element.range(), .lifelines = coveredBy(element)};
        const auto addOnOneLifeline = [&](Fragment::Kind kind) {
            if (fragment.lifelines.empty()) {
                return;
            }
            element.isRead = true;
            append({.kind = kind, .range = fragment.range, .lifelines = {fragment.lifelines[0]}, .text = fragment.text},
                   sequence);
        };
        if (const auto message = messageAt_.find(&element); message != messageAt_.end()) {
            element.isRead = true;
            const bool isReceipt = message->second->one("receiveEvent") == &element;
            addEnd(*message->second, isReceipt ? Fragment::Kind::Receive : Fragment::Kind::Send, sequence);
        }
        for (auto [end, last] = executionEnds_.equal_range(&element); end != last; ++end) {
            addOnOneLifeline(end->second);
        }
        const Element* event = element.one("event");
        if (element.isAny({"DestructionOccurrenceSpecification", "Stop"}) || (event && event->is("DestructionEvent"))) {
            addOnOneLifeline(Fragment::Kind::Destruction);
        } else if (element.is("StateInvariant")) {
            fragment.text =
                readCondition(import_, element.child("invariant")).value_or(model::Condition{fragment.name});
            addOnOneLifeline(Fragment::Kind::StateInvariant);
        } else if (const Element* action =
                       element.kind.ends_with("ExecutionSpecification") ? actionOf(element) : nullptr) {
            if (const auto statements = readCondition(import_, action, Purpose::Statements)) {
                fragment.text = *statements;
                addOnOneLifeline(Fragment::Kind::Action);
            }
        } else if (element.is("InteractionUse")) {
            const Element* used = element.one("refersTo");
            element.isRead = true;
            fragment.kind = Fragment::Kind::Use;
            fragment.name = used && !used->name.empty() ? used->name : element.name;
            fragment.interaction = indexes_.interactions.of(used);
            append(std::move(fragment), sequence);
        } else if (element.isAny({"CombinedFragment", "ConsiderIgnoreFragment"})) {
            readCombined(element, fragment);
            append(std::move(fragment), sequence);
        }
    }

    static const Element* actionOf(const Element& execution) {
        const Element* action = execution.one(execution.is("ActionExecutionSpecification") ? "action" : "behavior");
        return action != nullptr && action->isAny({"OpaqueAction", "OpaqueBehavior"}) ? action : nullptr;
    }

    void readCombined(const Element& element, Fragment& fragment) {
        element.isRead = true;
        fragment.kind = Fragment::Kind::Combined;
        const auto& names = model::fragmentOperatorNames;
        const auto known = std::ranges::find(names, element.value("interactionOperator"));
        fragment.fragmentOperator =
            static_cast<model::FragmentOperator>(known == names.end() ? 0 : known - names.begin());
        for (const Element* named : element.all("message")) {
            fragment.messageNames.emplace_back(named->name);
        }
        for (const Value& value : element.values) {
            fragment.messageNames.insert(fragment.messageNames.end(), value.name == "messageName" ? 1 : 0,
                                         std::string(value.text));
        }
        std::set<std::size_t> covered(fragment.lifelines.begin(), fragment.lifelines.end());
        for (const Element* operand : element.childrenOf({"InteractionOperand"})) {
            operand->isRead = true;
            const Element* guard = operand->one("guard");
            const auto bound = [&](std::string_view feature) {
                return readCondition(import_, guard ? guard->child(feature) : nullptr)
                    .value_or(model::Condition())
                    .label;
            };
            fragment.operands.push_back(
                {readCondition(import_, guard), bound("minint"), bound("maxint"), readSequence(*operand)});
            for (const std::size_t inner : fragment.operands.back().fragments) {
                covered.insert(made_.fragments[inner].lifelines.begin(), made_.fragments[inner].lifelines.end());
            }
        }
        fragment.lifelines.assign(covered.begin(), covered.end());
    }

    Import& import_;
    const BehaviourIndexes& indexes_;
    model::Interaction made_;
    Indexes lifelines_;
    Indexes messages_;
    absl::flat_hash_map<const Element*, const Element*> messageAt_;
    std::multimap<const Element*, Fragment::Kind> executionEnds_;
    std::set<std::pair<std::size_t, Fragment::Kind>> placed_;
};

} // namespace

model::Interaction readInteraction(Import& import, const BehaviourIndexes& indexes, const Element& element) {
    return InteractionReader(import, indexes, element).take();
}

} // namespace towtank::formats::xmi
