#include "ui/editor/Assistant.h"

#include "core/project/Project.h"
#include "ui/common/Texts.h"
#include "ui/common/Workspace.h"
#include "ui/editor/CompletionList.h"
#include "ui/editor/MarkedEditor.h"

#include <QHelpEvent>
#include <QToolTip>

namespace towtank::ui {

namespace assist = language::assist;

Assistant::Assistant(MarkedEditor& editor, const Workspace& workspace)
    : QObject(&editor), editor_(editor), workspace_(workspace), list_(new CompletionList(editor)) {
    editor.viewport()->installEventFilter(this);
    connect(&editor, &QsciScintilla::SCN_CHARADDED, this, &Assistant::completeIfWanted);
}

Assistant& Assistant::of(const CodeEditor& editor) {
    return *editor.findChild<Assistant*>();
}

template <typename Question, typename Done>
void Assistant::ask(Question question, int position, Done done) {
    const SharedProject& project = workspace_.compiledProject();
    if (project == nullptr || editor_.isReadOnly()) {
        done({});
        return;
    }
    assist::Draft draft = {project->model(), project->sources(), editor_.path().toStdString(),
                           std::string(editor_.utf8()), editor_.notation()};
    // The project is captured to keep the draft's model alive.
    asking_.start([project, question, position, draft = std::move(draft)](
                      const std::stop_token&) { return question(draft, static_cast<std::uint32_t>(position)); },
                  done);
}

void Assistant::completeIfWanted() {
    constexpr int shortestWord = 3;
    const int caret = editor_.caret();
    const std::string_view before = editor_.utf8().substr(0, caret);
    const int word = caret - editor_.send(CodeEditor::SCI_WORDSTARTPOSITION, caret, 1);
    if (assist::isCode(editor_.notation()) &&
        (before.ends_with('.') || before.ends_with("->") || before.ends_with("::") || word == shortestWord)) {
        complete(false);
    }
}

void Assistant::complete(bool wasAsked) {
    ask(assist::complete, editor_.caret(),
        [this, wasAsked](assist::Completions completions) { list_->offer(std::move(completions), wasAsked); });
}

void Assistant::describe(int position) {
    ask(assist::explain, position, [this, position](const std::optional<assist::Meaning>& meaning) {
        QStringList lines = editor_.messagesAt(editor_.locationOf(position).line);
        if (meaning) {
            lines.prepend(toQt(meaning->text));
        }
        QToolTip::showText(editor_.viewport()->mapToGlobal(editor_.pointOf(position)), plainToolTip(lines.join('\n')),
                           editor_.viewport());
    });
}

void Assistant::followName(int position) {
    ask(assist::explain, position, [this](const std::optional<assist::Meaning>& meaning) {
        if (meaning) {
            emit definitionFound(meaning->definition);
        }
    });
}

bool Assistant::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const QPoint point = static_cast<QHelpEvent*>(event)->pos();
        describe(editor_.send(CodeEditor::SCI_CHARPOSITIONFROMPOINT, point.x(), point.y()));
        return true;
    }
    if (event->type() == QEvent::MouseButtonRelease) {
        const auto* click = static_cast<QMouseEvent*>(event);
        if (click->button() == Qt::LeftButton && click->modifiers() == Qt::ControlModifier) {
            followName(editor_.caret());
        }
    }
    return false;
}

} // namespace towtank::ui
