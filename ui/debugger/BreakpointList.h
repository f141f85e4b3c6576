#pragma once

#include "core/debug/Breakpoints.h"

#include <QMap>
#include <QObject>

namespace towtank::ui {

class BreakpointMarks;

/// All breakpoints: first the marks of the editors' margins with their conditions, then those that have no line.
class BreakpointList : public QObject {
    Q_OBJECT

public:
    explicit BreakpointList(BreakpointMarks& marks);

    [[nodiscard]] debug::Breakpoints all() const;
    /// One for a write or a constraint, unless it is there already.
    void add(const debug::Breakpoint& breakpoint);
    void remove(std::size_t index);
    void configure(std::size_t index, bool isEnabled, const QString& condition);
    void clear();

    [[nodiscard]] static QString describe(const debug::Breakpoint& breakpoint);

signals:
    void changed();

private:
    BreakpointMarks& marks_;
    /// By the mark's id.
    QMap<int, std::string> conditions_;
    debug::Breakpoints others_;
};

} // namespace towtank::ui
