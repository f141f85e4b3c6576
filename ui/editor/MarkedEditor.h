#pragma once

#include "ui/editor/CodeEditor.h"

#include <QMap>

namespace towtank::ui {

class BreakpointMarks;

/// A place in a text that the workbench points at.
struct TextMark {
    /// Each has its own shape in the margin. Later ones are drawn on top.
    enum Kind { Warning, Error, Failure, Current };

    Kind kind = Error;
    source::Location location;
    /// Shown at the end of the line.
    QString message;
};

/// An editor with marks in its margin and its text, all of which follow their lines through edits.
class MarkedEditor : public CodeEditor {
    Q_OBJECT

public:
    MarkedEditor(const QString& path, BreakpointMarks& breakpoints, QWidget* parent = nullptr);

    [[nodiscard]] const QString& path() const { return path_; }

    /// Replaces the marks of one kind.
    void setMarks(TextMark::Kind kind, const std::vector<TextMark>& marks);
    /// Where the marks of a kind are now, from 1.
    [[nodiscard]] QList<int> markedLines(TextMark::Kind kind) const;
    /// The messages of the marks on a line, the most important first.
    [[nodiscard]] QStringList messagesAt(int line) const;

    /// Puts them where `BreakpointMarks` has them, as after loading a text.
    void showBreakpoints();

protected:
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Note {
        TextMark::Kind kind;
        QString message;
    };

    [[nodiscard]] std::vector<const Note*> notesAt(int line) const;
    void defineMarkers();
    void underline(const TextMark& mark);
    void reportBreakpoints();

    QString path_;
    BreakpointMarks& breakpoints_;
    /// Both by Scintilla's marker handle.
    QMap<int, Note> notes_;
    QMap<int, int> breakpointIds_;
};

} // namespace towtank::ui
