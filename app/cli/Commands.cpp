#include "app/cli/Commands.h"

namespace towtank::cli {

std::vector<std::unique_ptr<Command>> allCommands() {
    std::vector<std::unique_ptr<Command>> commands;
    commands.push_back(makeTestCommand());
    commands.push_back(makeCheckCommand());
    commands.push_back(makeEvalCommand());
    commands.push_back(makeRenderCommand());
    commands.push_back(makeShellCommand());
    commands.push_back(makeExportCommand());
    commands.push_back(makeInfoCommand());
    commands.push_back(makeHistoryCommand());
    return commands;
}

Option maxStepsOption(std::int64_t& steps) {
    return {"--max-steps", "Stop a statement, or a constraint, after this many steps", &steps, "N"};
}

} // namespace towtank::cli
