#pragma once

#include "core/source/SourceSet.h"
#include "ui/editor/BreakpointMarks.h"

#include <QWidget>

class QTabWidget;

namespace towtank::ui {

class Banner;
class Document;
class FindBar;
class MarkedEditor;
class Workspace;
struct TextFile;

/// The open files, as tabs. The rest of the window points at text through it, by `source::Location`.
/// Its actions make up the editors' context menu.
class EditorArea : public QWidget {
    Q_OBJECT

public:
    enum class Focus { Take, Leave };

    explicit EditorArea(Workspace& workspace, QWidget* parent = nullptr);
    ~EditorArea() override;

    /// Null, after saying why, if the file cannot be read.
    Document* openFile(const QString& path, Focus focus = Focus::Take);
    /// Opens its file and puts the caret there. A location without a file does nothing.
    void open(const source::Location& location, Focus focus = Focus::Take);
    /// For lists of places: a click shows one, and activating it takes the focus there too.
    void choose(const source::Location& location, bool isActivated);
    /// To where the caret was before the last jump that took the focus.
    void goBack();
    /// Opens a file as part of the project. If it is not there yet, it is made with this content.
    void create(const QString& path, const QString& content);

    // Each shows its place without taking the focus, and replaces the mark before. An empty location clears it.

    /// The action that a debugger has stopped before.
    void markCurrent(const source::Location& location);
    void markFailure(const source::Location& location, const QString& message = {});

    [[nodiscard]] BreakpointMarks& breakpoints() { return breakpoints_; }
    /// Without a file if none is open.
    [[nodiscard]] source::Location cursorLocation() const;

    [[nodiscard]] QList<Document*> documents() const;
    /// These are null if no file is open.
    [[nodiscard]] Document* currentDocument() const;
    [[nodiscard]] MarkedEditor* currentEditor() const;

    [[nodiscard]] FindBar& findBar() const { return *findBar_; }

    [[nodiscard]] bool hasUnsavedText() const;
    bool saveAll();
    /// Asks what to do with unsaved text. False if the user cancels or saving fails, and then nothing is closed.
    bool closeDocuments(const QList<Document*>& closing);
    /// Opens the unsaved texts that a crash has left of this project.
    void recover();
    /// Shows the tab that many places to the right, going round.
    void cycle(int step);

signals:
    /// The caret has moved, or another file is in front.
    void cursorMoved();
    /// A file has been opened, closed, brought to the front, saved or first edited.
    void documentsChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Document* add(const QString& path, const TextFile& file);
    void label(Document* document);
    [[nodiscard]] bool settleUnsaved(const QList<Document*>& closing);

    Workspace& workspace_;
    BreakpointMarks breakpoints_;
    Banner* banner_;
    QTabWidget* tabs_;
    FindBar* findBar_;
    QList<source::Location> trail_;
};

} // namespace towtank::ui
