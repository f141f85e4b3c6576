#include "core/source/Spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace towtank::source {
namespace {

char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool continuesCharacter(char c) {
    return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
}

std::size_t editDistance(std::string_view left, std::string_view right) {
    std::vector<std::size_t> row(right.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char c : left) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (lower(c) == lower(right[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view trim(std::string_view text) {
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

int countCharacters(std::string_view utf8) {
    return static_cast<int>(utf8.size() - std::ranges::count_if(utf8, continuesCharacter));
}

std::string abridge(std::string_view utf8, std::size_t limit) {
    if (utf8.size() <= limit) {
        return std::string(utf8);
    }
    const auto boundary = [utf8](std::size_t at) {
        while (at > 0 && continuesCharacter(utf8[at])) {
            --at;
        }
        return at;
    };
    return std::string(utf8.substr(0, boundary(limit * 3 / 4)))
        .append(" ... ")
        .append(utf8.substr(boundary(utf8.size() - limit / 4)));
}

std::string quoted(std::string_view text) {
    constexpr std::string_view special = "'\\\n\r\t";
    constexpr std::string_view escaped = "'\\nrt";
    std::string literal = "'";
    for (const char c : text) {
        if (const std::size_t which = special.find(c); which != std::string_view::npos) {
            literal += {'\\', escaped[which]};
        } else if (c >= 0 && c < ' ') {
            literal += fmt::format("\\u{:04x}", static_cast<int>(c));
        } else {
            literal += c;
        }
    }
    return literal + "'";
}

bool equalIgnoringCase(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, {}, lower, lower);
}

std::string withLowerInitial(std::string_view name) {
    std::string lowered(name);
    if (!lowered.empty()) {
        lowered[0] = lower(lowered[0]);
    }
    return lowered;
}

std::string_view nearestName(std::string_view name, std::span<const std::string_view> candidates) {
    std::string_view nearest;
    std::size_t tooFar = name.size() < 3 ? 1 : name.size() < 5 ? 2 : 3;
    for (const std::string_view candidate : candidates) {
        if (candidate == name || candidate.size() >= name.size() + tooFar || name.size() >= candidate.size() + tooFar) {
            continue;
        }
        if (const std::size_t distance = editDistance(name, candidate); distance < tooFar) {
            tooFar = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace towtank::source
