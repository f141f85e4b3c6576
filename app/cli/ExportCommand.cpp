#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/project/Export.h"
#include "core/report/Json.h"
#include "core/report/Text.h"
#include "core/source/Spelling.h"

namespace towtank::cli {
namespace {

class ExportCommand : public Command {
public:
    [[nodiscard]] std::string name() const override { return "export"; }
    [[nodiscard]] std::string summary() const override {
        return "Write the project in another notation, and name what that cannot hold";
    }

    [[nodiscard]] std::vector<Option> options() override {
        return {{"--to", "The notation", &notation_, "NAME", {"use", "xmi"}, true},
                {"--out", "The folder to write into", &folder_, "DIR", {}, true}};
    }

    report::ExitStatus run() override {
        const project::Project project({projectPaths()});
        source::Diagnostics diagnostics = project.diagnostics();
        const std::vector<std::filesystem::path> written = project::exportProject(
            project, notation_ == "xmi" ? project::Notation::Xmi : project::Notation::Use, folder_, diagnostics);
        const auto line = [](const std::filesystem::path& path) {
            return report::printable("wrote " + path.string() + "\n");
        };
        const auto entry = [](const std::filesystem::path& path) { return report::toJson(path.string()); };
        print({[&] { return source::join(written, "", line); },
               [&] { return QJsonObject{{"files", report::toJsonArray(written, entry)}}; }},
              wantsJson, diagnostics, project.sources());
        return report::exitStatusOf(diagnostics, true);
    }

private:
    std::string notation_;
    std::string folder_;
};

} // namespace

std::unique_ptr<Command> makeExportCommand() {
    return std::make_unique<ExportCommand>();
}

} // namespace towtank::cli
