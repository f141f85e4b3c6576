// Umbrello has no model of behaviour, only widgets on diagrams.
#include "core/formats/xmi/dialects/Dialects.h"
#include "core/formats/xmi/dialects/Sequencing.h"
#include "core/source/Spelling.h"

#include <array>

namespace towtank::formats::xmi {
namespace {

double numberOf(const Element& widget, std::string_view name) {
    return leadingNumber(widget.value(name));
}

/// The entry that a widget's code selects; the first if there is none.
template <std::size_t Size>
std::string_view pick(const std::array<std::string_view, Size>& entries, double code) {
    return entries.at(code >= 0 && code < Size ? static_cast<std::size_t>(code) : 0);
}

std::string_view labelOf(const Element& widget) {
    const Element* text = widget.child("floatingtext");
    return text ? source::trim(text->value("text")) : std::string_view();
}

void addGuard(Element& owner, std::string_view text) {
    text = source::trim(text);
    const bool hasBrackets = text.starts_with('[') && text.ends_with(']');
    if (!text.empty()) {
        owner.add("guard", "OpaqueExpression", owner).set("body", hasBrackets ? text.substr(1, text.size() - 2) : text);
    }
}

/// `event [guard] / effect`
void addLabel(Element& transition, std::string_view label) {
    const std::size_t slash = label.find('/', label.find(']') == std::string_view::npos ? 0 : label.find(']'));
    const std::string_view head = label.substr(0, slash);
    const std::size_t bracket = std::min(head.find('['), head.size());
    if (const std::string_view event = source::trim(head.substr(0, bracket)); !event.empty()) {
        transition.add("trigger", "Trigger", transition).name = event;
    }
    addGuard(transition, head.substr(bracket));
    if (slash != std::string_view::npos) {
        transition.add("effect", "OpaqueBehavior", transition).name = source::trim(label.substr(slash + 1));
    }
}

class Diagram {
public:
    Diagram(const Element& drawn, Element& owner, std::string_view kind)
        : drawn_(drawn), made_(owner.add("packagedElement", kind, drawn)) {
        made_.name = drawn.name;
    }

    void mapStates() {
        constexpr auto kinds = std::to_array<std::string_view>(
            {"initial", "", "final", "fork", "join", "junction", "deepHistory", "shallowHistory", "choice", ""});
        for (const Element* widget : widgets("widgets", {"statewidget", "forkjoin"})) {
            const std::string_view kind =
                widget->feature == "forkjoin" ? "fork" : pick(kinds, numberOf(*widget, "statetype"));
            Element& vertex = add(*widget, "subvertex", kind.empty() ? "State" : "Pseudostate");
            vertex.name = kind.empty() ? widget->value("statename") : "";
            vertex.set("kind", kind);
        }
        for (const auto& [line, transition] : addLines("transition", "Transition")) {
            addLabel(*transition, labelOf(*line));
        }
    }

    void mapActivity() {
        constexpr auto kinds =
            std::to_array<std::string_view>({"InitialNode", "OpaqueAction", "ActivityFinalNode", "FlowFinalNode",
                                             "DecisionNode", "OpaqueAction", "OpaqueAction"});
        for (const Element* widget :
             widgets("widgets", {"activitywidget", "forkjoin", "signalwidget", "objectnodewidget"})) {
            const std::string_view kind = widget->feature == "forkjoin"       ? "ForkNode"
                                          : widget->feature == "signalwidget" ? "SendSignalAction"
                                          : widget->feature == "objectnodewidget"
                                              ? "CentralBufferNode"
                                              : pick(kinds, numberOf(*widget, "activitytype"));
            Element& node = add(*widget, "node", kind);
            for (const std::string_view name : {"activityname", "signalname", "objectnodename"}) {
                const bool isNamed = widget->find(name) && (!kind.ends_with("Node") || kind == "CentralBufferNode");
                node.name = isNamed ? widget->value(name) : node.name;
            }
        }
        for (const auto& [line, flow] : addLines("edge", "ControlFlow")) {
            addGuard(*flow, labelOf(*line));
        }
    }

    void mapInteraction() {
        std::vector<Element*> objects = widgets("widgets", {"objectwidget"});
        std::ranges::stable_sort(objects, {}, [](const Element* widget) { return numberOf(*widget, "x"); });
        for (const Element* widget : objects) {
            Element& lifeline = add(*widget, "lifeline", "Lifeline");
            lifeline.name = widget->value("instancename");
            if (Element* type = made_.document->resolve(widget->id); type != nullptr && !type->isToolData) {
                lifeline.refer("type", *type);
            }
        }
        for (const Element* widget : widgets("messages", {"messagewidget"})) {
            constexpr auto sorts = std::to_array<std::string_view>(
                {"synchCall", "asynchCall", "createMessage", "lost", "found", "deleteMessage"});
            addMessage(*widget, pick(sorts, numberOf(*widget, "sequencemessagetype") - 1000));
        }
        for (const Element* widget : widgets("associations", {"assocwidget"})) {
            if (endOf(*widget, "widgetaid") != nullptr && endOf(*widget, "widgetbid") != nullptr) {
                addMessage(*widget, widget->value("type") == "505" ? "asynchCall" : "synchCall");
            }
        }
        for (const Element* widget : widgets("widgets", {"combinedFragmentwidget"})) {
            addFragment(*widget);
        }
        for (const Element* widget : widgets("widgets", {"preconditionwidget"})) {
            if (Element* lifeline = endOf(*widget, "widgetaid")) {
                Element& invariant = add(*widget, "fragment", "StateInvariant");
                invariant.refer("covered", *lifeline);
                invariant.add("invariant", "OpaqueExpression", *widget).copy("body", widget->find("preconditionname"));
            }
        }
        nestByHeight(made_, heights_, bands_);
        sortByHeight(made_, heights_);
    }

private:
    [[nodiscard]] std::vector<Element*> widgets(std::string_view list, Words features) const {
        std::vector<Element*> found = drawn_.child(list) ? drawn_.child(list)->children : std::vector<Element*>();
        std::erase_if(found, [features](const Element* widget) { return !isAnyOf(widget->feature, features); });
        return found;
    }

    Element& add(const Element& widget, std::string_view feature, std::string_view kind) {
        Element& added = made_.add(feature, kind, widget);
        byId_[widget.id] = byId_[widget.value("localid")] = &added;
        byId_.erase("");
        heights_[&added] = numberOf(widget, "y");
        return added;
    }

    [[nodiscard]] Element* endOf(const Element& line, std::string_view which) const {
        const auto found = byId_.find(line.value(which));
        return found == byId_.end() ? nullptr : found->second;
    }

    std::vector<std::pair<const Element*, Element*>> addLines(std::string_view feature, std::string_view kind) {
        std::vector<std::pair<const Element*, Element*>> lines;
        for (const Element* line : widgets("associations", {"assocwidget"})) {
            Element* from = endOf(*line, "widgetaid");
            Element* to = endOf(*line, "widgetbid");
            if (from != nullptr && to != nullptr) {
                Element& added = made_.add(feature, kind, *line);
                added.refer("source", *from);
                added.refer("target", *to);
                lines.emplace_back(line, &added);
            }
        }
        return lines;
    }

    void addMessage(const Element& widget, std::string_view sort) {
        Element& message = made_.add("message", "Message", widget);
        heights_[&message] = numberOf(widget, "y");
        message.set("messageSort", sort);
        message.name = labelOf(widget).empty() ? widget.value("operation") : labelOf(widget);
        if (Element* operation = made_.document->resolve(widget.value("operation"))) {
            message.name = operation->name;
            message.refer("signature", *operation);
        }
        if (widget.feature == "assocwidget") {
            message.set("number", widget.value("seqnum"));
        }
        connect(message, sort == "found" ? nullptr : endOf(widget, "widgetaid"),
                sort == "lost" ? nullptr : endOf(widget, "widgetbid"));
    }

    void addFragment(const Element& widget) {
        constexpr auto operators =
            std::to_array<std::string_view>({"ref", "opt", "break", "loop", "neg", "critical", "assert", "alt", "par"});
        const std::string_view name = pick(operators, numberOf(widget, "CombinedFragmenttype"));
        Element& fragment = add(widget, "fragment", name == "ref" ? "InteractionUse" : "CombinedFragment");
        if (name == "ref") {
            fragment.name = widget.value("combinedFragmentname");
            return;
        }
        fragment.set("interactionOperator", name);
        const double bottom = numberOf(widget, "y") + numberOf(widget, "height");
        const auto addOperand = [&](const Element& start, std::string_view guard) {
            bands_.push_back({&fragment.add("operand", "InteractionOperand", start), numberOf(start, "y"), bottom});
            addGuard(*bands_.back().operand, guard);
        };
        addOperand(widget, widget.value("combinedFragmentname"));
        std::vector<Element*> dividers = widget.childrenAs("floatingdashlinewidget");
        std::ranges::stable_sort(dividers, {}, [](const Element* divider) { return numberOf(*divider, "y"); });
        for (const Element* divider : dividers) {
            // A divider's place counts from the frame's top in newer files.
            const double y = numberOf(*divider, "y");
            const double top = y < numberOf(widget, "y") ? numberOf(widget, "y") + y : y;
            bands_.back().bottom = top;
            addOperand(*divider, divider->value("text"));
            bands_.back().top = top;
        }
    }

    const Element& drawn_;
    Element& made_;
    std::map<std::string_view, Element*> byId_;
    Heights heights_;
    std::vector<Band> bands_;
};

} // namespace

void mapUmbrello(Document& document) {
    for (std::size_t i = 0, count = document.elements().size(); i < count; ++i) {
        Element& element = document.elements()[i];
        if (!document.isUml1 && element.is("Association")) {
            swapAdornments(element);
        }
        // Its first versions have a type's name where later ones have its id.
        if (element.enclosing({"Model"}) == nullptr && !element.isToolData && !danglingTypeOf(element).empty()) {
            setTypeName(element, danglingTypeOf(element));
        }
        Element* owner =
            element.isToolData && element.feature == "diagram" ? element.enclosing({"Model", "Package"}) : nullptr;
        const std::string_view type = owner ? element.value("type") : "";
        if (type == "3" || type == "4") {
            Diagram(element, *owner, "Interaction").mapInteraction();
        } else if (type == "5") {
            Diagram(element, *owner, "StateMachine").mapStates();
        } else if (type == "6") {
            Diagram(element, *owner, "Activity").mapActivity();
        }
    }
}

} // namespace towtank::formats::xmi
