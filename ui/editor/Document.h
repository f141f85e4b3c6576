#pragma once

#include "ui/editor/Recovery.h"
#include "ui/editor/TextFile.h"

#include <QTimer>
#include <QWidget>

namespace towtank::ui {

class Banner;
class BreakpointMarks;
class MarkedEditor;
class Workspace;

/// One open file: it keeps the editor, the file on disk, the recovery copy and the workspace in step.
class Document : public QWidget {
    Q_OBJECT

public:
    Document(const QString& path, TextFile file, Workspace& workspace, BreakpointMarks& breakpoints);

    /// A model's text is taken from the project, which has unpacked and decoded it.
    [[nodiscard]] static TextFile read(const QString& path, const Workspace& workspace);

    [[nodiscard]] MarkedEditor& editor() const { return *editor_; }
    [[nodiscard]] const QString& path() const;
    [[nodiscard]] bool isModified() const { return isModified_; }

    /// If it fails, the document says why and keeps its text.
    bool save();
    /// Forgets the unsaved text, before closing.
    void discard();
    void recover(const QString& text);

signals:
    void modifiedChanged();

private:
    void publish();
    void checkDisk();
    void adopt(const TextFile& file);
    void showProblems();

    Workspace& workspace_;
    /// As last read or written.
    TextFile file_;
    bool isModified_ = false;
    Recovery recovery_;
    QTimer recoveryDue_;
    Banner* banner_;
    MarkedEditor* editor_;
};

} // namespace towtank::ui
