#pragma once

#include <span>
#include <string>
#include <string_view>

namespace towtank::source {

[[nodiscard]] constexpr bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

[[nodiscard]] std::string_view trim(std::string_view text);
[[nodiscard]] int countCharacters(std::string_view utf8);
/// At most about `limit` bytes, with an ellipsis for the middle.
[[nodiscard]] std::string abridge(std::string_view utf8, std::size_t limit);

/// As an OCL string literal.
[[nodiscard]] std::string quoted(std::string_view text);

/// Case is folded for ASCII letters only, here and below.
[[nodiscard]] bool equalIgnoringCase(std::string_view left, std::string_view right);
[[nodiscard]] std::string withLowerInitial(std::string_view name);
/// The candidate that `name` is most likely a slip for, or nothing.
[[nodiscard]] std::string_view nearestName(std::string_view name, std::span<const std::string_view> candidates);

/// The texts that `spell` gives for `items`, with `separator` between them.
template <typename Items, typename Spell>
[[nodiscard]] std::string join(const Items& items, std::string_view separator, Spell spell) {
    std::string joined;
    std::string_view between;
    for (const auto& item : items) {
        joined.append(between).append(spell(item));
        between = separator;
    }
    return joined;
}

template <typename Texts>
[[nodiscard]] std::string join(const Texts& texts, std::string_view separator) {
    return join(texts, separator, [](std::string_view text) { return text; });
}

} // namespace towtank::source
