#pragma once

#include "core/formats/xmi/document/Element.h"
#include "core/source/SourceSet.h"

namespace towtank::formats::xmi {

/// A start tag as it stands in the file.
struct Tag {
    std::string_view name;
    std::uint32_t nameOffset = 0;
    std::uint32_t contentOffset = 0;
    int line = 1;
    /// Their texts are still escaped.
    std::vector<Value> attributes;
};

/// Finds the bytes of the tags that an XML parser reports, since Qt's gives neither their offsets nor their
/// attributes'. It checks nothing: each tag has been accepted by the time that it is asked for.
class TagScanner {
public:
    explicit TagScanner(std::string_view text) : text_(text) {}

    /// `tag` holds the previous one.
    void next(Tag& tag);

private:
    void skipPast(std::string_view mark);

    std::string_view text_;
    std::size_t at_ = 0;
};

/// Ties the characters of a value to the escaped ones in its file.
[[nodiscard]] std::vector<source::SourceSet::Anchor> anchorsOf(const Value& value, std::string_view fileText);

} // namespace towtank::formats::xmi
