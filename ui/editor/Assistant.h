#pragma once

#include "core/source/SourceSet.h"
#include "ui/common/LatestJob.h"

namespace towtank::ui {

class CodeEditor;
class CompletionList;
class MarkedEditor;
class Workspace;

/// Gives an editor completion, types on hovering, and the way to a definition. The answers come from another thread.
class Assistant : public QObject {
    Q_OBJECT

public:
    /// It belongs to the editor.
    Assistant(MarkedEditor& editor, const Workspace& workspace);
    [[nodiscard]] static Assistant& of(const CodeEditor& editor);

    void complete(bool wasAsked = true);
    /// Shows the type of the name there, with the messages of its line.
    void describe(int position);
    void followName(int position);

signals:
    void definitionFound(const towtank::source::Location& location);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Calls `question(draft, position)` off the UI thread, and `done` with the answer. Without a model it is empty.
    template <typename Question, typename Done>
    void ask(Question question, int position, Done done);
    void completeIfWanted();

    MarkedEditor& editor_;
    const Workspace& workspace_;
    CompletionList* list_;
    LatestJob asking_;
};

} // namespace towtank::ui
