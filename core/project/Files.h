#pragma once

#include "core/source/Diagnostics.h"

#include <filesystem>
#include <optional>
#include <span>

namespace towtank::project {

enum class FileKind { Xmi, Use, Ocl, Jal, Script };

struct ProjectFile {
    std::filesystem::path path;
    FileKind kind = FileKind::Xmi;
    /// Named by the user, rather than found in a folder.
    bool isNamed = false;
};

/// By its ending, in any case.
[[nodiscard]] std::optional<FileKind> kindOf(const std::filesystem::path& path);

/// The files named and those in the folders named, each once. Folders are read recursively in name order, without
/// the entries whose names start with a dot.
[[nodiscard]] std::vector<ProjectFile> findFiles(std::span<const std::filesystem::path> paths,
                                                 source::Diagnostics& diagnostics);

} // namespace towtank::project
