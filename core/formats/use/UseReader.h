#pragma once

#include "core/formats/use/UseFile.h"

#include <deque>

namespace towtank::formats {

/// Reads models in the notation of the USE tool, with the files that they import. It must outlive `Reading::finish`.
class UseReader {
public:
    explicit UseReader(Reading& reading) : reading_(reading) {}

    /// Null if the file cannot be read, or is being read already.
    const UseFile* read(const std::filesystem::path& path, source::Range wantedAt = {});

private:
    void import(const UseFile& importer, const UseImport& import, const std::filesystem::path& folder);

    Reading& reading_;
    std::deque<UseFile> files_;
    /// A file is here once it and its imports have been read.
    std::map<source::FileId, const UseFile*> finished_;
};

} // namespace towtank::formats
