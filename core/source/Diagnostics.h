#pragma once

#include "core/source/Message.h"
#include "core/source/Range.h"

#include <initializer_list>
#include <string>
#include <vector>

namespace towtank::source {

class SourceSet;

enum class Severity { Error, Warning, Note };

/// A user's mistake, as data.
struct Diagnostic {
    Severity severity = Severity::Error;
    Message message;
    Range range;
    std::vector<std::string> arguments;
    /// The name that was probably meant.
    std::string suggestion;
    std::vector<Diagnostic> notes;

    Diagnostic& note(Message text, Range where, std::initializer_list<std::string_view> values = {});
    [[nodiscard]] std::string text() const;
};

class Diagnostics {
public:
    /// The reference is valid until the next report.
    Diagnostic& error(Message message, Range range, std::initializer_list<std::string_view> arguments = {});
    Diagnostic& warning(Message message, Range range, std::initializer_list<std::string_view> arguments = {});
    void add(Diagnostic diagnostic);
    void append(const Diagnostics& others);
    /// In the order of the files and their lines, and without repeats.
    void sortByPlace(const SourceSet& sources);

    [[nodiscard]] const std::vector<Diagnostic>& all() const { return reported_; }
    [[nodiscard]] std::size_t errorCount() const { return errorCount_; }
    [[nodiscard]] bool hasErrors() const { return errorCount_ > 0; }

private:
    std::vector<Diagnostic> reported_;
    std::size_t errorCount_ = 0;
};

[[nodiscard]] std::string_view nameOf(Severity severity);

} // namespace towtank::source
