#include "app/cli/Prompt.h"

#include <QDir>
#include <QStandardPaths>

#include <editline/readline.h>
#include <unistd.h>

#include <clocale>
#include <cstring>
#include <iostream>
#include <memory>

namespace towtank::cli {
namespace {

// libedit's callbacks take no context.
Prompt::Completer completeWord;
std::vector<std::string> candidates;

char* nextCandidate(const char* /*word*/, int index) {
    return index < std::ssize(candidates) ? strdup(candidates[index].c_str()) : nullptr;
}

/// Null leaves it to libedit, which completes file names.
char** completions(const char* word, int start, int /*end*/) {
    const std::string_view before(rl_line_buffer, start);
    if (before.starts_with("open ") || before.starts_with("write ")) {
        return nullptr;
    }
    rl_attempted_completion_over = 1;
    rl_completion_append_character = '\0';
    candidates = completeWord(before, word);
    return rl_completion_matches(word, nextCandidate);
}

} // namespace

Prompt::Prompt(Completer completer) : isInteractive_(isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0) {
    if (!isInteractive_) {
        return;
    }
    std::setlocale(LC_CTYPE, "");
    completeWord = std::move(completer);
    rl_attempted_completion_function = completions;
    rl_basic_word_break_characters = " \t!?.,:;()[]{}<>=+*|@#'";
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/towtank");
    folder.mkpath(".");
    historyFile_ = folder.filePath("shell-history").toStdString();
    constexpr int linesKept = 1000;
    using_history();
    stifle_history(linesKept);
    read_history(historyFile_.c_str());
}

std::optional<std::string> Prompt::read(std::string_view prompt) const {
    if (!isInteractive_) {
        std::string line;
        return std::getline(std::cin, line) ? std::optional(line) : std::nullopt;
    }
    const std::unique_ptr<char, void (*)(void*)> line(readline(std::string(prompt).c_str()), std::free);
    if (line && *line != '\0') {
        add_history(line.get());
        write_history(historyFile_.c_str());
    }
    return line ? std::optional<std::string>(line.get()) : std::nullopt;
}

} // namespace towtank::cli
