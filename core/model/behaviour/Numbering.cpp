#include "core/model/behaviour/Numbering.h"

#include <algorithm>

namespace towtank::model {

void numberMessages(Interaction& interaction) {
    if (std::ranges::any_of(interaction.messages, [](const Message& message) { return !message.number.empty(); })) {
        return;
    }
    struct OpenCall {
        std::optional<std::size_t> receiver;
        std::string prefix;
        int sent = 0;
    };
    // Diagrams often leave replies out, and numbers deeper than this help nobody.
    constexpr std::size_t deepest = 12;
    std::vector<OpenCall> open(1);
    for (Message& message : interaction.messages) {
        while (open.size() > 1 && open.back().receiver != message.sender) {
            open.pop_back();
        }
        if (message.kind == Message::Kind::Reply) {
            open.resize(std::max<std::size_t>(open.size() - 1, 1));
            continue;
        }
        message.number = open.back().prefix + std::to_string(++open.back().sent);
        if (message.kind == Message::Kind::Call && message.receiver != message.sender && open.size() < deepest) {
            open.push_back({message.receiver, message.number + "."});
        }
    }
}

} // namespace towtank::model
