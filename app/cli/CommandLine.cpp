#include "app/cli/CommandLine.h"

#include "app/cli/Command.h"
#include "app/cli/Usage.h"

#include <CLI/CLI.hpp>

namespace towtank::cli {
namespace {

void declare(CLI::App& parser, const Option& option) {
    const auto add = [&]<typename Value>(Value* target) -> CLI::Option* {
        if constexpr (std::is_same_v<Value, bool>) {
            return parser.add_flag(option.name, *target, option.help);
        } else if constexpr (std::is_same_v<Value, std::vector<std::string>>) {
            // CLI11 would split a value in square brackets into several.
            const auto keep = [target](const CLI::results_t& values) {
                *target = values;
                return true;
            };
            return parser.add_option(option.name, keep, option.help)
                ->expected(1, -1)
                ->allow_extra_args()
                ->type_name(option.valueName);
        } else if constexpr (std::is_same_v<Value, std::int64_t>) {
            return parser.add_option(option.name, *target, option.help)
                ->type_name(option.valueName)
                ->check(CLI::Range(std::int64_t{0}, std::int64_t{1} << 60U).description(""));
        } else {
            return parser.add_option(option.name, *target, option.help)->type_name(option.valueName);
        }
    };
    CLI::Option* declared = std::visit(add, option.target)->required(option.isRequired);
    if (!option.choices.empty()) {
        declared->check(CLI::IsMember(option.choices));
    }
}

} // namespace

report::ExitStatus runCommandLine(int argc, const char* const* argv) {
    CLI::App parser("Towtank tests UML design models before any code exists.", "towtank");
    parser.set_version_flag("--version", "towtank " TOWTANK_VERSION);
    parser.require_subcommand(0, 1);
    parser.footer(
        "Exit status: 0 everything held; 1 a check or test failed or was inconclusive; 2 bad input or usage.");
    const std::vector<std::unique_ptr<Command>> commands = allCommands();
    for (const std::unique_ptr<Command>& command : commands) {
        CLI::App& subcommand = *parser.add_subcommand(command->name(), command->summary());
        declare(subcommand, {.name = "PATH",
                             .help = "The project's files and folders",
                             .target = &command->paths,
                             .isRequired = command->needsPaths()});
        for (const Option& option : command->options()) {
            declare(subcommand, option);
        }
        declare(subcommand, {"--json", "Print one JSON object", &command->wantsJson});
    }
    const bool wantsJson = std::find(argv, argv + argc, std::string_view("--json")) != argv + argc;
    try {
        parser.parse(argc, argv);
        for (const std::unique_ptr<Command>& command : commands) {
            if (parser.got_subcommand(command->name())) {
                return command->run();
            }
        }
        std::cerr << parser.help();
        return refuse("a command is needed", wantsJson);
    } catch (const CLI::Success& request) {
        parser.exit(request);
        return report::ExitStatus::Held;
    } catch (const CLI::ParseError& error) {
        const std::string command =
            parser.get_subcommands().empty() ? "" : parser.get_subcommands().front()->get_name() + " ";
        return refuse(std::string(error.what()) + "; see 'towtank " + command + "--help'", wantsJson);
    } catch (const std::bad_alloc&) {
        return refuse("there is not enough memory", wantsJson);
    }
}

} // namespace towtank::cli
