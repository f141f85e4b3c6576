#pragma once

#include "core/source/Diagnostics.h"
#include "core/testing/session/SessionResults.h"

#include <span>

namespace towtank::testing {
struct ScriptOutcome;
}

namespace towtank::report {

// Reports for a terminal. Each text is whole lines, and has none of the user's control characters.

/// `file:line:column`, or as much of it as is known.
[[nodiscard]] std::string placeText(const source::Location& location);
/// Each as `file:line:column: error: message`, with its source line.
[[nodiscard]] std::string diagnosticsText(const source::Diagnostics& diagnostics, const source::SourceSet& sources);
/// The values of the parts, as a tree; nothing if there are none.
[[nodiscard]] std::string explanationText(const testing::Explanation& explanation);
[[nodiscard]] std::string failureText(const testing::Failure& failure);
[[nodiscard]] std::string testsText(std::span<const testing::TestResult> tests);
/// "1 passed, 1 failed, 0 inconclusive"
[[nodiscard]] std::string tallyText(std::span<const testing::TestResult> tests);
[[nodiscard]] std::string answerText(const testing::Answer& answer);
[[nodiscard]] std::string stateText(const testing::StateReport& state);
[[nodiscard]] std::string scriptsText(const testing::ScriptOutcome& outcome);

/// With each control character but tab and newline replaced, so that a name cannot drive the terminal.
[[nodiscard]] std::string printable(std::string text);
/// "1 object", "2 objects"
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

} // namespace towtank::report
