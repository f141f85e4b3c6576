#include "ui/debugger/BreakpointList.h"

#include "ui/common/Texts.h"
#include "ui/editor/BreakpointMarks.h"

namespace towtank::ui {

using debug::Breakpoint;

BreakpointList::BreakpointList(BreakpointMarks& marks) : marks_(marks) {
    connect(&marks, &BreakpointMarks::changed, this, &BreakpointList::changed);
}

debug::Breakpoints BreakpointList::all() const {
    debug::Breakpoints found;
    for (const BreakpointMark& mark : marks_.all()) {
        found.push_back({.file = mark.file.toStdString(),
                         .line = mark.line,
                         .condition = conditions_.value(mark.id),
                         .isEnabled = mark.isEnabled});
    }
    found.insert(found.end(), others_.begin(), others_.end());
    return found;
}

void BreakpointList::add(const Breakpoint& breakpoint) {
    if (std::ranges::count(others_, breakpoint) == 0) {
        others_.push_back(breakpoint);
        emit changed();
    }
}

void BreakpointList::remove(std::size_t index) {
    if (const std::size_t lines = marks_.all().size(); index < lines) {
        marks_.remove(marks_.all()[index].id);
    } else if (index - lines < others_.size()) {
        others_.erase(others_.begin() + static_cast<std::ptrdiff_t>(index - lines));
        emit changed();
    }
}

void BreakpointList::configure(std::size_t index, bool isEnabled, const QString& condition) {
    const std::string text = condition.trimmed().toStdString();
    if (const std::size_t lines = marks_.all().size(); index < lines) {
        BreakpointMark mark = marks_.all()[index];
        conditions_.insert(mark.id, text);
        mark.isEnabled = isEnabled;
        mark.hasCondition = !text.empty();
        marks_.update({mark});
    } else if (index - lines < others_.size()) {
        others_[index - lines].isEnabled = isEnabled;
        others_[index - lines].condition = text;
    }
    emit changed();
}

void BreakpointList::clear() {
    others_.clear();
    conditions_.clear();
    marks_.clear();
}

QString BreakpointList::describe(const Breakpoint& breakpoint) {
    const QString name = toQt(breakpoint.name);
    switch (breakpoint.kind) {
    case Breakpoint::Kind::Line:
        return shortPlace({breakpoint.file, breakpoint.line});
    case Breakpoint::Kind::Write:
        return tr("%1 is written")
            .arg(breakpoint.object.empty() ? name : toQt(breakpoint.object) + '.' + name.section("::", -1));
    default:
        return name.isEmpty() ? tr("Any invariant turns false") : tr("%1 turns false").arg(name);
    }
}

} // namespace towtank::ui
