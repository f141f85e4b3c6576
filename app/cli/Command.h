#pragma once

#include "core/report/ExitStatus.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <variant>

namespace towtank::cli {

/// An option, and the variable that gets its value.
struct Option {
    /// `--name`, or a name in capitals for what is given without one.
    std::string name;
    std::string help;
    std::variant<bool*, std::string*, std::int64_t*, std::vector<std::string>*> target;
    /// The word for its value in the help: `FILE`.
    std::string valueName;
    std::vector<std::string> choices;
    bool isRequired = false;
};

/// One word after `towtank`. It describes its options as data, so that only one file pays for compiling CLI11.
class Command {
public:
    virtual ~Command() = default;

    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual std::string summary() const = 0;
    /// Besides PATH and `--json`, which every command has.
    [[nodiscard]] virtual std::vector<Option> options() { return {}; }
    [[nodiscard]] virtual bool needsPaths() const { return true; }
    virtual report::ExitStatus run() = 0;

    std::vector<std::string> paths;
    bool wantsJson = false;

protected:
    [[nodiscard]] std::vector<std::filesystem::path> projectPaths() const { return {paths.begin(), paths.end()}; }
};

/// In the order of the help.
[[nodiscard]] std::vector<std::unique_ptr<Command>> allCommands();

[[nodiscard]] Option maxStepsOption(std::int64_t& steps);

} // namespace towtank::cli
