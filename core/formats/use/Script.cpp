#include "core/formats/use/Script.h"

#include "core/source/Spelling.h"

#include <algorithm>

namespace towtank::formats {

std::string_view Script::nextLine() {
    const std::size_t start = at_;
    const std::string_view line = text_.substr(start, text_.find(lineEnd_, start) - start);
    at_ += line.size() + 1;
    return source::trim(line);
}

source::Range Script::rangeOf(std::string_view part) const {
    const auto begin = static_cast<std::uint32_t>(part.data() - text_.data());
    return {file_, begin, begin + static_cast<std::uint32_t>(part.size())};
}

std::optional<ScriptCommand> Script::next() {
    while (at_ < text_.size()) {
        std::string_view command = nextLine();
        if (command == "\\") {
            const std::size_t start = std::min(at_, text_.size());
            std::size_t end = start;
            while (at_ < text_.size() && nextLine() != ".") {
                end = std::min(at_, text_.size());
            }
            command = source::trim(text_.substr(start, end - start));
        } else if (command.starts_with("/*")) {
            at_ = std::min(text_.find("*/", rangeOf(command).begin), text_.size()) + 2;
            continue;
        }
        if (command.empty() || command.starts_with("--") || command.starts_with("//") || command.starts_with('#')) {
            continue;
        }
        const bool isSymbol = command[0] == '!' || command[0] == '?' || command[0] == ':';
        const std::size_t length = isSymbol ? (command.size() > 1 && command[1] == command[0] ? 2 : 1)
                                            : std::ranges::find_if(command, source::isSpace) - command.begin();
        return ScriptCommand{command.substr(0, command[0] == '!' ? 1 : length),
                             rangeOf(source::trim(command.substr(length))), rangeOf(command)};
    }
    return std::nullopt;
}

std::string_view fileNamedBy(std::string_view arguments) {
    const std::string_view name = source::trim(arguments.substr(arguments.starts_with("-q ") ? 3 : 0));
    return name.size() > 1 && (name.front() == '"' || name.front() == '\'') ? name.substr(1, name.size() - 2) : name;
}

} // namespace towtank::formats
