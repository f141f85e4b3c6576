#pragma once

#include "core/language/assist/Notation.h"
#include "core/source/SourceSet.h"

#include <Qsci/qsciscintilla.h>

namespace towtank::ui {

/// Shows and edits text in one notation: its colours, folds, indentation and comments. It knows of no file or project.
///
/// A position is an offset into `utf8()`, as in the core's ranges.
class CodeEditor : public QsciScintilla {
    Q_OBJECT

public:
    enum Margin { MarkMargin, NumberMargin, FoldMargin };

    explicit CodeEditor(language::assist::Notation notation, QWidget* parent = nullptr);

    [[nodiscard]] language::assist::Notation notation() const { return notation_; }
    /// Valid until the next edit.
    [[nodiscard]] std::string_view utf8() const;
    [[nodiscard]] int caret() const { return send(SCI_GETCURRENTPOS); }
    /// Lines and columns count from 1. A place that is not there any more yields the nearest.
    [[nodiscard]] int positionOf(int line, int column) const;
    [[nodiscard]] source::Location locationOf(int position) const;
    /// The left end of the position's text, in the viewport.
    [[nodiscard]] QPoint pointOf(int position) const;

    /// Starts afresh, with the line endings and the indentation that this text uses.
    void load(const QString& content);
    /// Changes only the part that differs, as one step to undo, so marks and the view stay where they are.
    void changeTo(const QString& content);
    void replaceRange(int begin, int end, std::string_view replacement);
    /// The line that has the location's text now, since edits may have moved it.
    [[nodiscard]] int lineOf(const source::Location& location) const;
    /// Puts the caret there, unfolded and in view.
    void goTo(int position);
    void toggleComments();
    /// Of the block that the caret is in.
    void toggleFold();
    /// Makes the edits one step to undo, with one `edited` at the end.
    void inOneStep(const std::function<void()>& edits);

    /// `SendScintilla` for numbers, without its many overloads.
    int send(unsigned message, long first = 0, long second = 0) const {
        return static_cast<int>(SendScintilla(message, static_cast<unsigned long>(first), second));
    }

signals:
    void edited();
    /// The theme has changed, and what has been drawn in its colours is to be drawn again.
    void restyled();

protected:
    /// `scale` is its size as a part of a line's height.
    void defineMarker(int marker, const QIcon& picture, double scale);
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;

private:
    void applyTheme();
    void fitMargins();
    void highlight();
    void indentAfter(int typed);
    void outdentIfClosing(int line);

    language::assist::Notation notation_;
    bool isInStep_ = false;
};

} // namespace towtank::ui
