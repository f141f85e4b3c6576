#include "core/project/Files.h"

#include "core/project/Messages.h"
#include "core/source/Spelling.h"

#include <algorithm>
#include <array>
#include <set>

namespace towtank::project {
namespace {

namespace fs = std::filesystem;

constexpr auto endings = std::to_array<std::pair<std::string_view, FileKind>>({
    {".xmi", FileKind::Xmi},
    {".uml", FileKind::Xmi},
    {".uml2", FileKind::Xmi},
    {".xml", FileKind::Xmi},
    {".emx", FileKind::Xmi},
    {".mdxml", FileKind::Xmi},
    {".mdzip", FileKind::Xmi},
    {".zargo", FileKind::Xmi},
    {".use", FileKind::Use},
    {".ocl", FileKind::Ocl},
    {".jal", FileKind::Jal},
    {".soil", FileKind::Script},
    {".cmd", FileKind::Script},
});

class Search {
public:
    explicit Search(source::Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    void visit(const fs::path& path, bool isNamed) {
        std::error_code problem;
        const fs::path real = fs::canonical(path, problem);
        const std::optional<FileKind> kind = kindOf(path);
        if (problem) {
            if (isNamed || kind) {
                diagnostics_.error(diag::NoSuchPath, {}, {path.string()});
            }
        } else if (!seen_.insert(real).second) {
            return;
        } else if (fs::is_directory(real, problem)) {
            visitFolder(path);
        } else if (kind && fs::is_regular_file(real, problem)) {
            found.push_back({path, *kind, isNamed});
        } else if (isNamed) {
            diagnostics_.error(diag::UnknownKindOfFile, {},
                               {path.string(), source::join(endings, " ", [](const auto& one) { return one.first; })});
        }
    }

    std::vector<ProjectFile> found;

private:
    void visitFolder(const fs::path& folder) {
        std::error_code problem;
        std::vector<fs::path> entries;
        for (fs::directory_iterator entry(folder, problem); entry != fs::directory_iterator();
             entry.increment(problem)) {
            if (!entry->path().filename().string().starts_with('.')) {
                entries.push_back(entry->path());
            }
        }
        if (problem) {
            diagnostics_.error(diag::CannotRead, {}, {folder.string(), problem.message()});
        }
        std::ranges::sort(entries);
        for (const fs::path& entry : entries) {
            visit(entry, false);
        }
    }

    source::Diagnostics& diagnostics_;
    std::set<fs::path> seen_;
};

} // namespace

std::optional<FileKind> kindOf(const fs::path& path) {
    const std::string ending = path.extension().string();
    const auto found =
        std::ranges::find_if(endings, [&](const auto& one) { return source::equalIgnoringCase(one.first, ending); });
    return found == endings.end() ? std::nullopt : std::optional(found->second);
}

std::vector<ProjectFile> findFiles(std::span<const fs::path> paths, source::Diagnostics& diagnostics) {
    Search search(diagnostics);
    for (const fs::path& path : paths) {
        search.visit(path, true);
    }
    return std::move(search.found);
}

} // namespace towtank::project
