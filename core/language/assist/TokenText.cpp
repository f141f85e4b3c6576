#include "core/language/assist/TokenText.h"

#include <algorithm>

namespace towtank::language::assist {

TokenText::TokenText(const Draft& draft)
    : sources_(&draft.sources),
      file_(sources_.addFile(draft.path, draft.text)),
      tokens_(tokensOf(sources_.text(file_), draft.notation, Comments::Drop)),
      partners_(tokens_.size(), std::ssize(tokens_) - 1) {
    std::vector<Index> open;
    for (Index index = 0; index < std::ssize(tokens_); ++index) {
        const Token& token = tokens_[index];
        if (isAmong(token, " ( [ { ")) {
            open.push_back(index);
        } else if (isAmong(token, " ) ] } ")) {
            const std::string_view opener = token.is(")") ? "(" : token.is("]") ? "[" : "{";
            // A parenthesis that was left open ends with its block, but a stray one closes no block.
            while (!open.empty() && !tokens_[open.back()].is(opener) && !tokens_[open.back()].is("{")) {
                open.pop_back();
            }
            if (!open.empty() && tokens_[open.back()].is(opener)) {
                partners_[index] = open.back();
                partners_[open.back()] = index;
                open.pop_back();
            }
        }
    }
}

Index TokenText::indexAt(std::uint32_t position) const {
    const Index next = std::ranges::lower_bound(tokens_, position, {}, &Token::begin) - tokens_.begin();
    const Token& before = (*this)[next - 1];
    return std::min(isName(before) && before.end() >= position ? next - 1 : next, std::ssize(tokens_) - 1);
}

bool TokenText::startsLine(Index index) const {
    return index == 0 || sources_.text({file_, (*this)[index - 1].end(), (*this)[index].begin}).find_first_of("\r\n") !=
                             std::string_view::npos;
}

Index TokenText::partner(Index index) const {
    return index >= 0 && index < std::ssize(partners_) ? partners_[index] : partners_.back();
}

Index TokenText::startOfPostfix(Index last) const {
    const TokenText& text = *this;
    Index at = last;
    while (true) {
        if (isAmong(text[at], " ) ] } ") && partner(at) < at) {
            at = partner(at);
            const Token& before = text[at - 1];
            const bool isApplied = (isName(before) && !isAmong(before, " and or xor not implies div if then else in "
                                                                       "return while do ")) ||
                                   (text[at].is("[") && isAmong(before, " ) ] "));
            if (!isApplied) {
                return at;
            }
            --at;
        } else if (isAmong(text[at - 1], " . -> :: ") || (text[at].is("pre") && text[at - 1].is("@"))) {
            at -= 2;
        } else {
            return text[at - 1].is("new") ? at - 1 : std::max<Index>(at, 0);
        }
    }
}

} // namespace towtank::language::assist
