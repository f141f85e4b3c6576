#include "core/formats/ExportedFile.h"

#include "core/formats/Messages.h"

#include <QSaveFile>

namespace towtank::formats {

namespace fs = std::filesystem;

std::string fileNameFor(std::string_view modelName, std::string_view ending) {
    constexpr std::size_t longest = 100;
    std::string name(modelName.empty() || modelName.size() > longest ? "model" : modelName);
    std::ranges::replace_if(name, [](char c) { return c >= 0 && std::isalnum(c) == 0 && c != '-'; }, '_');
    return name.append(ending);
}

std::vector<fs::path> writeFiles(std::span<const ExportedFile> files, const fs::path& folder,
                                 std::span<const fs::path> inputs, source::Diagnostics& diagnostics) {
    std::error_code problem;
    for (const ExportedFile& file : files) {
        if (std::ranges::any_of(
                inputs, [&](const fs::path& input) { return fs::equivalent(input, folder / file.name, problem); })) {
            diagnostics.error(
                diag::CannotWrite, {},
                {(folder / file.name).string(), "it is one of the project's own files; name another folder"});
            return {};
        }
    }
    fs::create_directories(folder, problem);
    std::vector<fs::path> written;
    for (const ExportedFile& file : files) {
        const fs::path path = folder / file.name;
        QSaveFile saved(QString::fromStdString(path.string()));
        if (saved.open(QIODevice::WriteOnly) && saved.write(file.text.data(), std::ssize(file.text)) >= 0 &&
            saved.commit()) {
            written.push_back(path);
        } else {
            diagnostics.error(diag::CannotWrite, {}, {path.string(), saved.errorString().toStdString()});
        }
    }
    return written;
}

} // namespace towtank::formats
