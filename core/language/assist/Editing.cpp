#include "core/language/assist/Editing.h"

#include "core/language/assist/Tokens.h"
#include "core/source/Spelling.h"

#include <algorithm>

namespace towtank::language::assist {
namespace {

std::size_t indentationOf(std::string_view line) {
    return line.find_first_not_of(" \t");
}

/// Each with its line ending.
std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find_first_of("\r\n"), text.size()) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

} // namespace

bool opensBlock(std::string_view line, Notation notation) {
    const std::vector<Token> tokens = tokensOf(line, notation, Comments::Drop);
    if (tokens.size() < 2) {
        return false;
    }
    const Token& last = tokens[tokens.size() - 2];
    switch (notation) {
    case Notation::Jal:
        return isAmong(last, " { ( : ");
    case Notation::PlantUml:
        return isAmong(tokens[0], " alt else opt loop par break critical group box ");
    default:
        return tokens[0].is("context") || isAmong(last, " { ( : | = then else do begin attributes operations between ");
    }
}

bool closesBlock(std::string_view line, Notation notation) {
    const Token first = tokensOf(line, notation, Comments::Drop).front();
    return isAmong(first, notation == Notation::Jal ? " } " : " } end endif else operations constraints context ");
}

std::string toggleComments(std::string_view lines, Notation notation) {
    const std::string_view mark = lineCommentOf(notation);
    const std::vector<std::string_view> all = splitLines(lines);
    std::size_t margin = std::string_view::npos;
    bool areComments = true;
    for (const std::string_view line : all) {
        if (const std::string_view content = source::trim(line); !content.empty()) {
            margin = std::min(margin, indentationOf(line));
            areComments = areComments && content.starts_with(mark);
        }
    }
    return source::join(all, "", [&](std::string_view line) {
        std::string changed(line);
        if (mark.empty() || source::trim(line).empty()) {
            return changed;
        }
        if (!areComments) {
            return changed.insert(margin, std::string(mark) + ' ');
        }
        const std::size_t at = line.find(mark);
        return changed.erase(at, mark.size() + (line.substr(at + mark.size()).starts_with(' ') ? 1 : 0));
    });
}

} // namespace towtank::language::assist
