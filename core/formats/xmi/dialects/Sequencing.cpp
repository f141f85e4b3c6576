#include "core/formats/xmi/dialects/Sequencing.h"

#include "core/formats/xmi/dialects/Dialects.h"

#include <QRegularExpression>

#include <optional>

namespace towtank::formats::xmi {
namespace {

/// With each message's height given to its occurrences too.
Heights withOccurrences(const Element& interaction, const Heights& heights) {
    Heights all = heights;
    for (const Element* message : interaction.childrenOf({"Message"})) {
        const auto height = heights.find(message);
        for (const Element* occurrence : height == heights.end() ? std::vector<Element*>() : occurrencesOf(*message)) {
            all[occurrence] = height->second;
        }
    }
    return all;
}

/// Returns the height of the topmost thing in it.
std::optional<double> sortWithin(Element& container, const Heights& heights) {
    std::vector<std::pair<double, Element*>> placed;
    std::optional<double> topmost;
    double previous = std::numeric_limits<double>::lowest();
    for (Element* child : container.children) {
        const auto own = heights.find(child);
        std::optional<double> height = child->isToolData ? std::nullopt : sortWithin(*child, heights);
        height = own != heights.end() && !child->is("Message") ? own->second : height;
        topmost = height && (!topmost || *height < *topmost) ? height : topmost;
        previous = height.value_or(previous);
        placed.emplace_back(child->is("Lifeline") ? std::numeric_limits<double>::lowest() : previous, child);
    }
    if (container.isAny({"Interaction", "InteractionOperand"})) {
        std::ranges::stable_sort(placed, {}, [](const auto& one) { return one.first; });
        std::ranges::transform(placed, container.children.begin(), [](const auto& one) { return one.second; });
    }
    return topmost;
}

/// `1.2a` comes before `1.2b` and `1.10`.
std::vector<std::pair<double, std::string_view>> partsOf(std::string_view number) {
    std::vector<std::pair<double, std::string_view>> parts;
    while (!number.empty()) {
        const std::string_view part = number.substr(0, number.find('.'));
        parts.emplace_back(leadingNumber(part), part);
        number.remove_prefix(std::min(number.size(), part.size() + 1));
    }
    return parts;
}

void takeNumber(Element& message) {
    static const QRegularExpression numbered(
        R"(^\s*(\d+[a-z]?(?:\.\d+[a-z]?)*)\.?\s*(\*?)\s*(?:\[([^\]]*)\])?\s*:\s*(.*)$)");
    const QRegularExpressionMatch match = numbered.match(QString::fromStdString(std::string(message.name)));
    if (!match.hasMatch()) {
        return;
    }
    const auto part = [&](int index) { return message.document->keep(match.captured(index).toStdString()); };
    message.set("number", part(1));
    message.name = part(4);
    if (!part(2).empty() || !part(3).empty()) {
        message.add(part(2).empty() ? "guard" : "iteration", "OpaqueExpression", message)
            .set("body", part(3).empty() ? "*" : part(3));
    }
}

} // namespace

void connect(Element& message, Element* sender, Element* receiver) {
    for (const auto& [feature, lifeline] : {std::pair("sendEvent", sender), {"receiveEvent", receiver}}) {
        if (lifeline != nullptr) {
            Element& occurrence = message.parent->add("fragment", "MessageOccurrenceSpecification", message);
            occurrence.refer("covered", *lifeline);
            message.refer(feature, occurrence);
        }
    }
}

std::vector<Element*> occurrencesOf(const Element& message) {
    std::vector<Element*> ends = message.all("sendEvent");
    std::ranges::copy(message.all("receiveEvent"), std::back_inserter(ends));
    return ends;
}

void nestByHeight(Element& interaction, const Heights& heights, std::span<const Band> bands) {
    const Heights all = withOccurrences(interaction, heights);
    for (Element* fragment : interaction.childrenAs("fragment")) {
        const auto height = all.find(fragment);
        const Band* narrowest = nullptr;
        for (const Band& band : height == all.end() ? std::span<const Band>() : bands) {
            if (band.operand->parent != fragment && band.top < height->second && height->second <= band.bottom &&
                (narrowest == nullptr || band.bottom - band.top < narrowest->bottom - narrowest->top)) {
                narrowest = &band;
            }
        }
        if (narrowest != nullptr) {
            fragment->moveTo(*narrowest->operand, "fragment");
        }
    }
}

void sortByHeight(Element& interaction, const Heights& heights) {
    sortWithin(interaction, withOccurrences(interaction, heights));
}

void sortByNumber(Element& interaction) {
    std::vector<Element*> messages = interaction.childrenOf({"Message"});
    std::erase_if(messages, [](const Element* message) {
        return message->value("number").empty() && message->value("messageSort") == "reply";
    });
    if (std::ranges::any_of(messages, [](const Element* message) { return message->value("number").empty(); })) {
        return;
    }
    std::ranges::stable_sort(messages, {}, [](const Element* message) { return partsOf(message->value("number")); });
    Heights heights;
    for (const Element* message : messages) {
        heights.emplace(message, heights.size());
    }
    sortByHeight(interaction, heights);
}

void orderNumberedMessages(Document& document) {
    for (Element* element : definedIn(document.root())) {
        if (element->is("Interaction")) {
            for (Element* message : element->childrenOf({"Message"})) {
                takeNumber(*message);
            }
            sortByNumber(*element);
        }
    }
}

} // namespace towtank::formats::xmi
