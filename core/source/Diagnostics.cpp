#include "core/source/Diagnostics.h"

#include "core/source/SourceSet.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>

namespace towtank::source {
namespace {

Diagnostic make(Severity severity, Message message, Range range, std::initializer_list<std::string_view> arguments) {
    return {
        .severity = severity, .message = message, .range = range, .arguments = {arguments.begin(), arguments.end()}};
}

} // namespace

Diagnostic& Diagnostic::note(Message text, Range where, std::initializer_list<std::string_view> values) {
    notes.push_back(make(Severity::Note, text, where, values));
    return *this;
}

std::string Diagnostic::text() const {
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const std::string& argument : arguments) {
        values.push_back(argument);
    }
    const std::string cause = fmt::vformat(message.text, values);
    return suggestion.empty() ? cause : fmt::format("{}; did you mean '{}'?", cause, suggestion);
}

Diagnostic& Diagnostics::error(Message message, Range range, std::initializer_list<std::string_view> arguments) {
    ++errorCount_;
    return reported_.emplace_back(make(Severity::Error, message, range, arguments));
}

Diagnostic& Diagnostics::warning(Message message, Range range, std::initializer_list<std::string_view> arguments) {
    return reported_.emplace_back(make(Severity::Warning, message, range, arguments));
}

void Diagnostics::add(Diagnostic diagnostic) {
    errorCount_ += diagnostic.severity == Severity::Error ? 1 : 0;
    reported_.push_back(std::move(diagnostic));
}

void Diagnostics::append(const Diagnostics& others) {
    reported_.insert(reported_.end(), others.reported_.begin(), others.reported_.end());
    errorCount_ += others.errorCount_;
}

void Diagnostics::sortByPlace(const SourceSet& sources) {
    std::ranges::stable_sort(reported_, {}, [&sources](const Diagnostic& diagnostic) {
        const Range range = sources.inHost(diagnostic.range);
        return std::pair(range.file, range.begin);
    });
    const auto identity = [](const Diagnostic& one) { return std::tie(one.range, one.message.code, one.arguments); };
    reported_.erase(std::ranges::unique(reported_, {}, identity).begin(), reported_.end());
    errorCount_ = std::ranges::count(reported_, Severity::Error, &Diagnostic::severity);
}

std::string_view nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

} // namespace towtank::source
