#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "app/cli/Prompt.h"
#include "core/console/Completion.h"
#include "core/console/Shell.h"

#include <iostream>

namespace towtank::cli {
namespace {

class ShellCommand : public Command {
public:
    [[nodiscard]] std::string name() const override { return "shell"; }
    [[nodiscard]] std::string summary() const override {
        return "Build and question a state at a prompt, with USE's everyday commands";
    }
    [[nodiscard]] bool needsPaths() const override { return false; }

    report::ExitStatus run() override {
        console::Shell shell;
        show(shell.open({projectPaths()}));
        const Prompt prompt([&shell](std::string_view before, std::string_view word) {
            return console::complete(shell.session(), before, word);
        });
        while (!shell.isFinished()) {
            const std::optional<std::string> line = prompt.read(shell.prompt());
            if (!line) {
                break;
            }
            show(shell.enter(*line));
        }
        print({{}, [this] { return QJsonObject{{"output", QString::fromStdString(transcript_)}}; }}, wantsJson, {},
              source::SourceSet());
        // Someone at a terminal has seen each mistake, and gone on.
        return prompt.isInteractive() && shell.hasModel() ? report::ExitStatus::Held
               : shell.hasHadErrors()                     ? report::ExitStatus::BadInput
               : shell.hasHadFailures()                   ? report::ExitStatus::Failed
                                                          : report::ExitStatus::Held;
    }

private:
    void show(const console::Shell::Reply& reply) {
        std::cerr << reply.errors;
        transcript_ += wantsJson ? reply.output : "";
        std::cout << (wantsJson ? "" : reply.output) << std::flush;
    }

    std::string transcript_;
};

} // namespace

std::unique_ptr<Command> makeShellCommand() {
    return std::make_unique<ShellCommand>();
}

} // namespace towtank::cli
