#pragma once

#include "core/source/SourceSet.h"

#include <optional>

namespace towtank::formats {

/// One command of USE's shell.
struct ScriptCommand {
    /// `!`, `?`, `??`, `:`, or the command's first word.
    std::string_view verb;
    /// What follows the verb.
    source::Range rest;
    source::Range whole;
};

/// Splits a script into its commands. Each is a line, or stands between a line `\` and a line `.`.
class Script {
public:
    Script(const source::SourceSet& sources, source::FileId file)
        : file_(file), text_(sources.text(file)), lineEnd_(text_.find('\n') == std::string_view::npos ? '\r' : '\n') {}

    [[nodiscard]] std::optional<ScriptCommand> next();

private:
    [[nodiscard]] std::string_view nextLine();
    [[nodiscard]] source::Range rangeOf(std::string_view part) const;

    source::FileId file_;
    std::string_view text_;
    char lineEnd_;
    std::size_t at_ = 0;
};

/// The file that `open` or `write` is given, without quotes and the option `-q`.
[[nodiscard]] std::string_view fileNamedBy(std::string_view arguments);

} // namespace towtank::formats
