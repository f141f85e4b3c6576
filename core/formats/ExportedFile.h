#pragma once

#include "core/source/Diagnostics.h"

#include <filesystem>
#include <span>

namespace towtank::formats {

struct ExportedFile {
    /// Without a folder.
    std::string name;
    std::string text;
};

/// A file name made from a model's name, which may hold anything.
[[nodiscard]] std::string fileNameFor(std::string_view modelName, std::string_view ending);

/// Each file is replaced whole or not at all. It refuses to replace any of `inputs`. Returns the paths written.
std::vector<std::filesystem::path> writeFiles(std::span<const ExportedFile> files, const std::filesystem::path& folder,
                                              std::span<const std::filesystem::path> inputs,
                                              source::Diagnostics& diagnostics);

} // namespace towtank::formats
