#include "core/source/SourceSet.h"

#include "core/source/Spelling.h"

#include <algorithm>
#include <mutex>

namespace towtank::source {

struct SourceSet::Text {
    std::string path;
    std::string text;
    FileId host = FileId::None;
    std::vector<Anchor> anchors;
    // Most files are never pointed at, so their lines are counted on demand.
    mutable std::once_flag counted;
    mutable std::vector<std::uint32_t> lineStarts;

    [[nodiscard]] std::size_t lineOf(std::uint32_t offset) const {
        std::call_once(counted, [this] {
            lineStarts.push_back(0);
            for (std::uint32_t i = 0; i < text.size(); ++i) {
                if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) {
                    lineStarts.push_back(i + 1);
                }
            }
        });
        return std::ranges::upper_bound(lineStarts, offset) - lineStarts.begin() - 1;
    }

    [[nodiscard]] int columnOf(std::size_t line, std::uint32_t offset) const {
        return 1 + countCharacters(std::string_view(text).substr(lineStarts[line], offset - lineStarts[line]));
    }

    [[nodiscard]] std::uint32_t hostOffset(std::uint32_t offset) const {
        const Anchor& anchor = *(std::ranges::upper_bound(anchors, offset, {}, &Anchor::offset) - 1);
        return anchor.hostOffset + offset - anchor.offset;
    }
};

SourceSet::SourceSet(const SourceSet* base) : base_(base), firstId_(base ? base->firstId_ + base->texts_.size() : 0) {}
SourceSet::SourceSet(SourceSet&&) noexcept = default;
SourceSet& SourceSet::operator=(SourceSet&&) noexcept = default;
SourceSet::~SourceSet() = default;

FileId SourceSet::addFile(std::string path, std::string text) {
    Text& added = *texts_.emplace_back(std::make_unique<Text>());
    added.path = std::move(path);
    added.text = std::move(text);
    return static_cast<FileId>(firstId_ + texts_.size() - 1);
}

FileId SourceSet::addFragment(FileId host, std::string text, std::vector<Anchor> anchors) {
    const FileId fragment = addFile({}, std::move(text));
    texts_.back()->host = host;
    texts_.back()->anchors = std::move(anchors);
    return fragment;
}

std::vector<FileId> SourceSet::files() const {
    std::vector<FileId> found;
    for (std::size_t i = 0; i < texts_.size(); ++i) {
        if (texts_[i]->host == FileId::None) {
            found.push_back(static_cast<FileId>(firstId_ + i));
        }
    }
    return found;
}

const SourceSet::Text& SourceSet::at(FileId file) const {
    const auto id = static_cast<std::size_t>(file);
    return id < firstId_ ? base_->at(file) : *texts_.at(id - firstId_);
}

const std::string& SourceSet::path(FileId file) const {
    return at(file).host == FileId::None ? at(file).path : path(at(file).host);
}

std::string_view SourceSet::text(FileId file) const {
    return at(file).text;
}

std::string_view SourceSet::text(Range range) const {
    return range.isKnown() ? text(range.file).substr(range.begin, range.end - range.begin) : std::string_view();
}

Range SourceSet::whole(FileId file) const {
    return {file, 0, static_cast<std::uint32_t>(text(file).size())};
}

std::string SourceSet::excerpt(Range range) const {
    std::string folded;
    for (const char c : text(range)) {
        if (!isSpace(c)) {
            folded += c;
        } else if (!folded.empty() && folded.back() != ' ') {
            folded += ' ';
        }
    }
    return abridge(trim(folded), 160);
}

Range SourceSet::inHost(Range range) const {
    if (!range.isKnown() || at(range.file).host == FileId::None) {
        return range;
    }
    const Text& fragment = at(range.file);
    const std::uint32_t size = whole(fragment.host).end;
    const std::uint32_t begin = std::min(fragment.hostOffset(range.begin), size);
    // A fragment may be put together from places in any order.
    return inHost({fragment.host, begin, std::clamp(fragment.hostOffset(range.end), begin, size)});
}

Location SourceSet::locate(Range range) const {
    if (!range.isKnown()) {
        return {};
    }
    range = inHost(range);
    const Text& file = at(range.file);
    const std::size_t first = file.lineOf(range.begin);
    const std::size_t last = file.lineOf(range.end);
    const std::string_view rest = std::string_view(file.text).substr(file.lineStarts[first]);
    // Some tools write a whole model on one line, which nobody wants quoted.
    constexpr std::size_t longestQuoted = 1000;
    const std::string_view head = rest.substr(0, longestQuoted);
    const std::string_view line = head.substr(0, head.find_first_of("\r\n"));
    return {.file = file.path,
            .line = static_cast<int>(first + 1),
            .column = file.columnOf(first, range.begin),
            .endLine = static_cast<int>(last + 1),
            .endColumn = file.columnOf(last, range.end),
            .lineText = std::string(line.size() < longestQuoted ? line : "")};
}

} // namespace towtank::source
