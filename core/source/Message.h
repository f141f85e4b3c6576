#pragma once

#include <string_view>

namespace towtank::source {

/// One entry of a layer's catalogue of diagnostics. The text has the placeholders {0}, {1} and so on.
struct Message {
    std::string_view code;
    std::string_view text;
};

} // namespace towtank::source

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name being declared
#define TOWTANK_MESSAGE(code, text) inline constexpr ::towtank::source::Message code = {#code, text}
