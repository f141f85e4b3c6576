#include "ui/editor/BreakpointMarks.h"

#include <set>

namespace towtank::ui {

const BreakpointMark* BreakpointMarks::find(const QString& file, int line) const {
    const auto found = std::ranges::find_if(
        marks_, [&](const BreakpointMark& mark) { return mark.line == line && mark.file == file; });
    return found == marks_.end() ? nullptr : &*found;
}

int BreakpointMarks::add(const QString& file, int line) {
    if (const BreakpointMark* known = find(file, line)) {
        return known->id;
    }
    const int id = ++lastId_;
    marks_.push_back({id, file, line});
    emit changed();
    return id;
}

void BreakpointMarks::remove(int id) {
    if (std::erase_if(marks_, [id](const BreakpointMark& mark) { return mark.id == id; }) > 0) {
        emit changed();
    }
}

void BreakpointMarks::toggle(const QString& file, int line) {
    if (const BreakpointMark* known = find(file, line)) {
        remove(known->id);
    } else {
        add(file, line);
    }
}

void BreakpointMarks::update(const std::vector<BreakpointMark>& marks) {
    std::vector<BreakpointMark> updated;
    std::set<std::pair<QString, int>> taken;
    for (const BreakpointMark& own : marks_) {
        const auto replacement = std::ranges::find(marks, own.id, &BreakpointMark::id);
        const BreakpointMark& mark = replacement == marks.end() ? own : *replacement;
        if (taken.emplace(mark.file, mark.line).second) {
            updated.push_back(mark);
        }
    }
    if (updated != marks_) {
        marks_ = std::move(updated);
        emit changed();
    }
}

void BreakpointMarks::clear() {
    marks_.clear();
    emit changed();
}

} // namespace towtank::ui
