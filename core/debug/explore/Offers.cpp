#include "core/debug/explore/Offers.h"

#include "core/debug/explore/Spelling.h"
#include "core/source/Spelling.h"

namespace towtank::debug {

std::string Offer::command(std::span<const std::string> answers) const {
    std::string text = start;
    for (std::size_t i = 0; i < blanks.size(); ++i) {
        const std::string_view answer = i < answers.size() ? source::trim(answers[i]) : "";
        const bool isBareText = blanks[i].type == "String" && answer != "null" && !answer.starts_with('\'');
        text += answer.empty() ? "null" : isBareText ? quoted(answer, '\'') : std::string(answer);
        text += blanks[i].after;
    }
    return text;
}

} // namespace towtank::debug
