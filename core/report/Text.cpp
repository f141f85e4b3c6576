#include "core/report/Text.h"

#include "core/source/Spelling.h"
#include "core/testing/session/Scripts.h"

#include <fmt/core.h>

#include <algorithm>

namespace towtank::report {
namespace {

using testing::Failure;
using testing::Verdict;

/// The source line, with marks under the place. Tabs are kept, so that the marks line up however wide they are.
std::string quoteLine(const source::Location& location, std::string_view indent) {
    if (location.lineText.empty()) {
        return {};
    }
    std::string marks;
    const int lastColumn =
        location.endLine == location.line ? std::max(location.endColumn, location.column + 1) : INT32_MAX;
    int column = 1;
    for (const char c : location.lineText + " ") {
        if (source::countCharacters({&c, 1}) == 1 && column < lastColumn) {
            marks += column < location.column ? (c == '\t' ? '\t' : ' ') : column == location.column ? '^' : '~';
            ++column;
        }
    }
    if (lastColumn == INT32_MAX && marks.ends_with('~')) {
        marks.pop_back();
    }
    return fmt::format("{0}{1:>5} | {2}\n{0}      | {3}\n", indent, location.line, location.lineText, marks);
}

std::string diagnosticText(const source::Diagnostic& diagnostic, const source::SourceSet& sources) {
    const source::Location location = sources.locate(diagnostic.range);
    std::string text = fmt::format("{}: {}: {}\n{}", location.file.empty() ? "towtank" : placeText(location),
                                   source::nameOf(diagnostic.severity), diagnostic.text(), quoteLine(location, ""));
    for (const source::Diagnostic& note : diagnostic.notes) {
        text += diagnosticText(note, sources);
    }
    return text;
}

void addParts(const testing::Explanation& explanation, std::size_t depth, std::vector<std::string>& lines) {
    lines.push_back(fmt::format("{}{}  ==>  {}", std::string(2 * depth, ' '), explanation.text, explanation.value));
    for (const testing::Explanation& part : explanation.parts) {
        addParts(part, depth + 1, lines);
    }
}

std::string field(std::string_view label, std::span<const std::string> lines) {
    constexpr std::size_t mostLines = 24;
    std::string text;
    for (const std::string& line : lines.first(std::min(lines.size(), mostLines))) {
        text += line.empty() ? "" : fmt::format("    {:<9} {}\n", text.empty() ? label : "", line);
    }
    return lines.size() > mostLines ? fmt::format("{}    {:<9} ...\n", text, "") : text;
}

std::string field(std::string_view label, const std::string& line) {
    return field(label, {&line, 1});
}

std::string withPlace(const std::string& text, const source::Location& location) {
    return text.empty() || location.line == 0 ? text : fmt::format("{}  ({}:{})", text, location.file, location.line);
}

std::vector<std::string> stackLines(const Failure& failure) {
    std::vector<std::string> lines;
    for (auto site = failure.stack.begin(); site != failure.stack.end();) {
        const auto next = std::find_if(site, failure.stack.end(), [&](const auto& other) {
            return other.location != site->location || other.self != site->self;
        });
        lines.push_back(withPlace(site->function + (site->self.empty() ? "" : " on " + site->self), site->location) +
                        (next - site > 1 ? ", repeatedly" : ""));
        site = next;
    }
    return lines;
}

} // namespace

std::string printable(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return (c >= 0 && c < ' ' && c != '\n' && c != '\t') || c == '\x7f'; }, '?');
    return text;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string placeText(const source::Location& location) {
    return location.line == 0 ? location.file : fmt::format("{}:{}:{}", location.file, location.line, location.column);
}

std::string diagnosticsText(const source::Diagnostics& diagnostics, const source::SourceSet& sources) {
    return printable(source::join(diagnostics.all(), "",
                                  [&sources](const source::Diagnostic& one) { return diagnosticText(one, sources); }));
}

std::string explanationText(const testing::Explanation& explanation) {
    std::vector<std::string> lines;
    for (const testing::Explanation& part : explanation.parts) {
        addParts(part, 1, lines);
    }
    return printable(source::join(lines, "", [](const std::string& line) { return line + "\n"; }));
}

std::string failureText(const Failure& failure) {
    std::vector<std::string> why;
    if (!failure.why.parts.empty()) {
        addParts(failure.why, 0, why);
    }
    constexpr std::size_t mostNamed = 10;
    const std::span<const std::string> named =
        std::span(failure.objects).first(std::min(failure.objects.size(), mostNamed));
    return printable(
        fmt::format("  {}: {}: {}\n", placeText(failure.location),
                    failure.isUnavailable ? "cannot run" : bytecode::nameOf(failure.kind), failure.message) +
        quoteLine(failure.location, "  ") + field("event", withPlace(failure.event, failure.eventLocation)) +
        field("rule", withPlace(failure.rule, failure.ruleLocation)) +
        field("objects", source::join(named, ", ") + (named.size() < failure.objects.size() ? ", ..." : "")) +
        field("expected", failure.expected) + field("actual", failure.actual) + field("why", why) +
        field("stack", stackLines(failure)) + field("suspect", failure.suspect));
}

std::string tallyText(std::span<const testing::TestResult> tests) {
    const auto count = [tests](Verdict verdict) {
        return std::ranges::count(tests, verdict, &testing::TestResult::verdict);
    };
    return fmt::format("{} passed, {} failed, {} inconclusive", count(Verdict::Pass), count(Verdict::Fail),
                       count(Verdict::Inconclusive));
}

std::string testsText(std::span<const testing::TestResult> tests) {
    std::string text;
    for (const testing::TestResult& test : tests) {
        const bool failedInPrefix =
            test.verdict == Verdict::Inconclusive && !std::ranges::all_of(test.failures, &Failure::isUnavailable);
        text += printable(fmt::format("{} {}{}\n",
                                      test.verdict == Verdict::Pass   ? "PASS"
                                      : test.verdict == Verdict::Fail ? "FAIL"
                                                                      : "INCONCLUSIVE",
                                      test.name, failedInPrefix ? " (its prefix failed)" : ""));
        for (const Failure& failure : test.failures) {
            text += failureText(failure) + "\n";
        }
    }
    return tests.empty() ? text : text + tallyText(tests) + "\n";
}

std::string answerText(const testing::Answer& answer) {
    return printable(answer.error.empty() ? fmt::format("{} : {}\n", answer.value, answer.type)
                                          : fmt::format("error: {}\n", answer.error));
}

std::string stateText(const testing::StateReport& state) {
    const auto holding = std::ranges::count(state.invariants, true, &std::pair<std::string, bool>::second);
    return source::join(state.failures, "", [](const Failure& failure) { return failureText(failure) + "\n"; }) +
           fmt::format("{}, {}; the structure {}; {} of {} hold\n", counted(state.objects, "object"),
                       counted(state.links, "link"), state.isStructureSound ? "is sound" : "breaks the class diagram",
                       holding, counted(state.invariants.size(), "invariant"));
}

std::string scriptsText(const testing::ScriptOutcome& outcome) {
    std::string text =
        source::join(outcome.failures, "", [](const Failure& failure) { return failureText(failure) + "\n"; });
    for (const testing::Answer& answer : outcome.answers) {
        text += (outcome.state ? printable(answer.expression) + "  ==>  " : "") + answerText(answer);
    }
    for (std::size_t i = 0; i < outcome.checks.size(); ++i) {
        std::vector<std::string> failed = outcome.checks[i].failedInvariants;
        failed.insert(failed.begin(), outcome.checks[i].isStructureSound ? 0 : 1, "the structure");
        text += failed.empty() ? "" : printable(fmt::format("check {} fails: {}\n", i + 1, source::join(failed, ", ")));
    }
    return outcome.state ? text + stateText(*outcome.state) : text;
}

} // namespace towtank::report
