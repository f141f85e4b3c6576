#include "app/cli/Commands.h"
#include "app/cli/Usage.h"

#include <unistd.h>

namespace towtank::cli {
namespace {

/// It hands over to `towtank-render`, so that no other command pays for loading QtGui.
class RenderCommand : public Command {
public:
    [[nodiscard]] std::string name() const override { return "render"; }
    [[nodiscard]] std::string summary() const override { return "Draw a diagram as SVG, PNG or PDF"; }

    [[nodiscard]] std::vector<Option> options() override {
        return {{"--view",
                 "classes (the default), classes:Package, objects, cfg:Class::operation, states:Name, sequence:Name "
                 "or activity:Name; a wrong one lists the project's",
                 &view_, "VIEW"},
                {.name = "--out",
                 .help = "The file to write; its ending, .svg, .png or .pdf, gives the format",
                 .target = &file_,
                 .valueName = "FILE",
                 .isRequired = true}};
    }

    report::ExitStatus run() override {
        std::error_code ignored;
        std::string program =
            std::filesystem::read_symlink("/proc/self/exe", ignored).replace_filename("towtank-render");
        std::string form = wantsJson ? "json" : "text";
        std::vector<char*> arguments = {program.data(), form.data(), view_.data(), file_.data()};
        for (std::string& path : paths) {
            arguments.push_back(path.data());
        }
        arguments.push_back(nullptr);
        execv(program.c_str(), arguments.data());
        return refuse(program + " could not be started: " + std::generic_category().message(errno), wantsJson);
    }

private:
    std::string view_ = "classes";
    std::string file_;
};

} // namespace

std::unique_ptr<Command> makeRenderCommand() {
    return std::make_unique<RenderCommand>();
}

} // namespace towtank::cli
