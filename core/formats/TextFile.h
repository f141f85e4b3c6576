#pragma once

#include "core/source/Diagnostics.h"
#include "core/source/SourceSet.h"

#include <filesystem>

namespace towtank::formats {

inline constexpr std::int64_t largestFileInMegabytes = 400;

/// Reads UTF-8, or the encoding that a byte order mark names. `FileId::None`, after a report, if it cannot.
source::FileId addTextFile(source::SourceSet& sources, const std::filesystem::path& path,
                           source::Diagnostics& diagnostics, source::Range wantedAt = {});

} // namespace towtank::formats
