#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/project/Project.h"
#include "core/report/Imports.h"

namespace towtank::cli {
namespace {

class InfoCommand : public Command {
public:
    [[nodiscard]] std::string name() const override { return "info"; }
    [[nodiscard]] std::string summary() const override {
        return "Say what a model holds, and what was read, ignored or not found";
    }

    [[nodiscard]] std::vector<Option> options() override {
        return {{"--all", "List every element with its line", &listsAll_}};
    }

    report::ExitStatus run() override {
        const project::Project project({projectPaths()});
        const formats::ImportReport& imported = project.importReport();
        const Output output = {[&] { return report::importText(imported, project.sources(), listsAll_); },
                               [&] { return report::importJson(imported, project.sources(), listsAll_); }};
        print(project.isCompiled() ? output : Output(), wantsJson, project.diagnostics(), project.sources());
        return project.isCompiled() ? report::ExitStatus::Held : report::ExitStatus::BadInput;
    }

private:
    bool listsAll_ = false;
};

} // namespace

std::unique_ptr<Command> makeInfoCommand() {
    return std::make_unique<InfoCommand>();
}

} // namespace towtank::cli
