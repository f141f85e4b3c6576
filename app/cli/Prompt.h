#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace towtank::cli {

/// Reads lines from standard input. At a terminal it has editing, completion, and a history that outlasts the program.
class Prompt {
public:
    using Completer = std::function<std::vector<std::string>(std::string_view before, std::string_view word)>;

    /// There can be one at a time, since libedit keeps its state globally.
    explicit Prompt(Completer completer);

    [[nodiscard]] bool isInteractive() const { return isInteractive_; }
    /// Nothing at the end of the input.
    [[nodiscard]] std::optional<std::string> read(std::string_view prompt) const;

private:
    bool isInteractive_;
    std::string historyFile_;
};

} // namespace towtank::cli
