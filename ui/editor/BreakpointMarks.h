#pragma once

#include <QObject>

#include <vector>

namespace towtank::ui {

struct BreakpointMark {
    /// It stays the same while edits move the mark, so a debugger can keep a condition under it.
    int id = 0;
    QString file;
    int line = 0;
    bool isEnabled = true;
    bool hasCondition = false;

    bool operator==(const BreakpointMark&) const = default;
};

/// The marks in the editors' breakpoint margins, for open and closed files alike. Lines count from 1.
class BreakpointMarks : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    [[nodiscard]] const std::vector<BreakpointMark>& all() const { return marks_; }
    /// Null if there is none. Valid until the next change.
    [[nodiscard]] const BreakpointMark* find(const QString& file, int line) const;

    /// Returns the id of the mark on that line, new or not.
    int add(const QString& file, int line);
    void remove(int id);
    void toggle(const QString& file, int line);
    /// Replaces the marks that have these ids. Of two that end up on one line, the older stays.
    void update(const std::vector<BreakpointMark>& marks);
    void clear();

signals:
    /// A mark has come, gone, moved or changed its look.
    void changed();
    /// The user has asked for the context menu of the margin at this line.
    void menuRequested(const QString& file, int line, const QPoint& onScreen);

private:
    std::vector<BreakpointMark> marks_;
    int lastId_ = 0;
};

} // namespace towtank::ui
