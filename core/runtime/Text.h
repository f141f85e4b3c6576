#pragma once

#include "core/runtime/Value.h"

#include <unicode/unistr.h>

#include <string>

namespace towtank::runtime {

/// UTF-16, as in Java, whose string methods JAL has.
struct Text : Shared {
    icu::UnicodeString units;
};

inline constexpr std::int64_t longestString = 50'000'000;

inline const Text& Value::text() const {
    return *static_cast<const Text*>(body_.shared);
}

/// Invalid if it is too long.
[[nodiscard]] Value makeString(icu::UnicodeString units);
[[nodiscard]] std::string toUtf8(const Value& string);

} // namespace towtank::runtime
