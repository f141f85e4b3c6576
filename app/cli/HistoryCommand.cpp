#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "app/cli/Usage.h"
#include "core/report/History.h"

namespace towtank::cli {
namespace {

class HistoryCommand : public Command {
public:
    [[nodiscard]] std::string name() const override { return "history"; }
    [[nodiscard]] std::string summary() const override {
        return "List the recorded runs of a project, by default the one in this folder";
    }
    [[nodiscard]] bool needsPaths() const override { return false; }
    [[nodiscard]] std::vector<Option> options() override {
        return {{"--store", "Read this file instead", &store_, "FILE"}};
    }

    report::ExitStatus run() override {
        const std::string named = !store_.empty() ? store_ : paths.empty() ? "." : paths.front();
        if (std::error_code ignored; !std::filesystem::exists(named, ignored)) {
            return refuse("there is no file or folder '" + named + "'", wantsJson);
        }
        source::Diagnostics diagnostics;
        const bool isStore = !store_.empty() || named.ends_with(".sqlite");
        const std::vector<store::RunSummary> runs =
            store::listRuns(isStore ? std::filesystem::path(named) : store::defaultStoreFor(named), diagnostics);
        print({[&] { return diagnostics.hasErrors() ? "" : report::historyText(runs); },
               [&] { return report::historyJson(runs); }},
              wantsJson, diagnostics, source::SourceSet());
        return report::exitStatusOf(diagnostics, true);
    }

private:
    std::string store_;
};

} // namespace

std::unique_ptr<Command> makeHistoryCommand() {
    return std::make_unique<HistoryCommand>();
}

} // namespace towtank::cli
