#include "core/formats/xmi/document/TagScanner.h"

#include "core/source/Spelling.h"

namespace towtank::formats::xmi {
namespace {

constexpr std::string_view sectionStart = "<![CDATA[";
constexpr std::string_view sectionEnd = "]]>";

std::size_t after(std::string_view text, std::size_t from, std::string_view mark) {
    const std::size_t found = text.find(mark, from);
    return found == std::string_view::npos ? text.size() : found + mark.size();
}

} // namespace

void TagScanner::skipPast(std::string_view mark) {
    at_ = after(text_, at_, mark);
}

void TagScanner::next(Tag& tag) {
    for (skipPast("<"); at_ < text_.size(); skipPast("<")) {
        const std::string_view rest = text_.substr(at_ - 1);
        if (rest.starts_with("<!--")) {
            skipPast("-->");
        } else if (rest.starts_with(sectionStart)) {
            skipPast(sectionEnd);
        } else if (rest[1] == '?') {
            skipPast("?>");
        } else if (rest[1] != '/' && rest[1] != '!') {
            break;
        }
    }
    const auto word = [this] {
        const std::size_t start = at_;
        while (at_ < text_.size() && !source::isSpace(text_[at_]) && text_[at_] != '=' && text_[at_] != '>' &&
               text_[at_] != '/') {
            ++at_;
        }
        return text_.substr(start, at_ - start);
    };
    tag.line += static_cast<int>(std::ranges::count(text_.substr(tag.nameOffset, at_ - tag.nameOffset), '\n'));
    tag.nameOffset = static_cast<std::uint32_t>(at_);
    tag.name = word();
    tag.attributes.clear();
    while (at_ < text_.size() && text_[at_] != '>') {
        const std::string_view name = word();
        const std::size_t quote = name.empty() ? std::string_view::npos : text_.find_first_of("\"'", at_);
        if (quote == std::string_view::npos) {
            ++at_;
            continue;
        }
        at_ = after(text_, quote + 1, text_.substr(quote, 1));
        tag.attributes.push_back(
            {name, text_.substr(quote + 1, at_ - quote - 2), static_cast<std::uint32_t>(quote + 1)});
    }
    tag.contentOffset = static_cast<std::uint32_t>(at_ + 1);
}

std::vector<source::SourceSet::Anchor> anchorsOf(const Value& value, std::string_view fileText) {
    std::vector<source::SourceSet::Anchor> anchors = {{0, value.offset}};
    bool isInSection = false;
    std::size_t plain = 0;
    for (std::size_t raw = value.offset; plain < value.text.size() && raw < fileText.size();) {
        const std::string_view rest = fileText.substr(raw);
        if (rest.starts_with(isInSection ? sectionEnd : sectionStart)) {
            raw += isInSection ? sectionEnd.size() : sectionStart.size();
            isInSection = !isInSection;
        } else if (!isInSection && rest.starts_with("<!--")) {
            raw = after(fileText, raw, "-->");
        } else if (rest.starts_with("\r\n") || (!isInSection && rest[0] == '&')) {
            raw = after(fileText, raw, rest[0] == '&' ? ";" : "\n");
            do {
                ++plain;
            } while (plain < value.text.size() && source::countCharacters(value.text.substr(plain, 1)) == 0);
        } else {
            ++raw;
            ++plain;
            continue;
        }
        anchors.push_back({static_cast<std::uint32_t>(plain), static_cast<std::uint32_t>(raw)});
    }
    return anchors;
}

} // namespace towtank::formats::xmi
