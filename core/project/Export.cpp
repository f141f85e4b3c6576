#include "core/project/Export.h"

#include "core/formats/JalWriter.h"
#include "core/formats/use/UseWriter.h"
#include "core/formats/xmi/XmiWriter.h"

#include <fmt/core.h>

namespace towtank::project {

std::vector<std::filesystem::path> exportProject(const Project& project, Notation notation,
                                                 const std::filesystem::path& folder,
                                                 source::Diagnostics& diagnostics) {
    if (!project.isCompiled()) {
        return {};
    }
    const source::SourceSet& sources = project.sources();
    std::vector<formats::ExportedFile> files;
    if (notation == Notation::Use) {
        files = formats::writeUse(sources, project.model(), diagnostics);
    } else {
        files.push_back(formats::writeXmi(sources, project.model(), project.dialect(), diagnostics));
    }
    files.push_back({"tests.jal", formats::writeJalTests(sources, project.tests())});
    // Scripts run in the order of their names.
    for (std::size_t i = 0; i < project.scripts().size(); ++i) {
        const source::FileId script = project.scripts()[i];
        const std::string name = std::filesystem::path(sources.path(script)).filename().string();
        files.push_back({project.scripts().size() > 1 ? fmt::format("{:03}-{}", i + 1, name) : name,
                         std::string(sources.text(script))});
    }
    std::erase_if(files, [](const formats::ExportedFile& file) { return file.text.empty(); });
    std::vector<std::filesystem::path> inputs;
    std::ranges::transform(project.files(), std::back_inserter(inputs), &ProjectFile::path);
    return formats::writeFiles(files, folder, inputs, diagnostics);
}

} // namespace towtank::project
