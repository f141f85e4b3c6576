#pragma once

#include "core/source/Range.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace towtank::source {

/// A place as people read it. Lines and columns count from 1, columns in characters; line 0 means the whole file.
struct Location {
    std::string file;
    int line = 0;
    int column = 0;
    /// Where the place ends, exclusive.
    int endLine = 0;
    int endColumn = 0;
    std::string lineText;

    bool operator==(const Location&) const = default;
};

/// Owns every text of a project, as UTF-8. Views of a text stay valid as long as the set.
///
/// Reading is safe from several threads; adding is not.
class SourceSet {
public:
    /// From `offset` on, a fragment runs in step with its host from `hostOffset` on.
    struct Anchor {
        std::uint32_t offset = 0;
        std::uint32_t hostOffset = 0;
    };

    /// With a `base`, which must outlive it and gain nothing more, it adds to that set without changing it.
    explicit SourceSet(const SourceSet* base = nullptr);
    SourceSet(SourceSet&&) noexcept;
    SourceSet& operator=(SourceSet&&) noexcept;
    ~SourceSet();

    FileId addFile(std::string path, std::string text);
    /// Text that stands escaped inside another file, as OCL does in XMI. Anchors ascend, the first at offset 0.
    FileId addFragment(FileId host, std::string text, std::vector<Anchor> anchors);

    /// Its own files, without the fragments, in the order added.
    [[nodiscard]] std::vector<FileId> files() const;
    [[nodiscard]] const std::string& path(FileId file) const;
    [[nodiscard]] std::string_view text(FileId file) const;
    [[nodiscard]] std::string_view text(Range range) const;
    [[nodiscard]] Range whole(FileId file) const;
    /// The text on one line, with runs of white space folded and a long middle left out.
    [[nodiscard]] std::string excerpt(Range range) const;

    /// The same place in the file on disk, for a range in a fragment.
    [[nodiscard]] Range inHost(Range range) const;
    [[nodiscard]] Location locate(Range range) const;

private:
    struct Text;
    [[nodiscard]] const Text& at(FileId file) const;

    const SourceSet* base_;
    std::size_t firstId_;
    std::vector<std::unique_ptr<Text>> texts_;
};

} // namespace towtank::source
