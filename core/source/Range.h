#pragma once

#include <cstdint>

namespace towtank::source {

enum class FileId : std::uint32_t { None = UINT32_MAX };

/// Bytes `begin` up to `end` of one text in a `SourceSet`.
struct Range {
    FileId file = FileId::None;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    [[nodiscard]] bool isKnown() const { return file != FileId::None; }
    [[nodiscard]] Range through(Range last) const { return {file, begin, last.end}; }
    [[nodiscard]] bool contains(Range inner) const {
        return file == inner.file && begin <= inner.begin && inner.end <= end;
    }
    bool operator==(const Range&) const = default;
};

} // namespace towtank::source
