#include "ui/editor/Document.h"

#include "core/project/Project.h"
#include "ui/common/Banner.h"
#include "ui/common/Texts.h"
#include "ui/common/Workspace.h"
#include "ui/editor/MarkedEditor.h"

#include <QFileInfo>
#include <QVBoxLayout>

namespace towtank::ui {
namespace {

std::optional<std::string_view> modelText(const QString& path, const Workspace& workspace) {
    if (notationOf(path) == Notation::Xmi && workspace.project() != nullptr) {
        const source::SourceSet& sources = workspace.project()->sources();
        for (const source::FileId file : sources.files()) {
            if (normalPath(toQt(sources.path(file))) == path) {
                return sources.text(file);
            }
        }
    }
    return std::nullopt;
}

} // namespace

Document::Document(const QString& path, TextFile file, Workspace& workspace, BreakpointMarks& breakpoints)
    : workspace_(workspace),
      file_(std::move(file)),
      recovery_(path),
      banner_(new Banner),
      editor_(new MarkedEditor(path, breakpoints)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banner_);
    column->addWidget(editor_, 1);
    setFocusProxy(editor_);
    editor_->setAccessibleName(QFileInfo(path).fileName());
    editor_->load(file_.text);
    editor_->showBreakpoints();

    if (editor_->notation() == Notation::Xmi) {
        editor_->setReadOnly(true);
        connect(editor_, &QsciScintilla::modificationAttempted, this, [this] {
            banner_->say(Tone::Accent,
                         tr("Change this model in your modelling tool. It reloads here when you export it."));
        });
        connect(&workspace, &Workspace::projectChanged, this, [this] {
            if (modelText(this->path(), workspace_) != editor_->utf8()) {
                checkDisk();
            }
        });
    } else {
        connect(editor_, &CodeEditor::edited, this, &Document::publish);
        connect(&workspace, &Workspace::filesChanged, this, &Document::checkDisk);
    }
    connect(&workspace, &Workspace::problemsChanged, this, &Document::showProblems);
    if (workspace.isCurrent()) {
        showProblems();
    }

    recoveryDue_.setInterval(1000);
    recoveryDue_.setSingleShot(true);
    connect(&recoveryDue_, &QTimer::timeout, this, [this] { recovery_.keep(editor_->text()); });
}

TextFile Document::read(const QString& path, const Workspace& workspace) {
    const std::optional<std::string_view> model = modelText(path, workspace);
    return model ? TextFile{toQt(*model)} : TextFile::read(path);
}

const QString& Document::path() const {
    return editor_->path();
}

bool Document::save() {
    TextFile changed = file_;
    changed.text = editor_->text();
    // The user is told of another program's changes before saving may replace them.
    if (const TextFile found = TextFile::read(path());
        found.problem.isEmpty() && found.text != file_.text && found.text != changed.text) {
        checkDisk();
        return false;
    }
    if (const QString problem = changed.write(path()); !problem.isEmpty()) {
        banner_->say(Tone::Error, tr("The file was not saved. %1").arg(problem));
        return false;
    }
    adopt(changed);
    banner_->hide();
    return true;
}

void Document::discard() {
    recoveryDue_.stop();
    recovery_.discard();
    workspace_.dropUnsavedText(path());
}

void Document::recover(const QString& text) {
    recovery_.keep(text);
    editor_->changeTo(text);
    publish();
    if (isModified_) {
        banner_->say(Tone::Accent,
                     tr("This text was not saved when the workbench last ended, and has been recovered."));
        banner_->offer(tr("Revert to the File"), [this] { adopt(file_); });
    }
}

void Document::publish() {
    const QByteArray bytes = QByteArrayView(editor_->utf8()).toByteArray();
    const bool wasModified = std::exchange(isModified_, bytes != file_.text.toUtf8());
    if (isModified_) {
        workspace_.setUnsavedText(path(), bytes);
        if (!recoveryDue_.isActive()) {
            recoveryDue_.start();
        }
    } else {
        discard();
    }
    if (wasModified != isModified_) {
        emit modifiedChanged();
    }
}

void Document::checkDisk() {
    const TextFile found = read(path(), workspace_);
    if (!found.problem.isEmpty()) {
        banner_->say(Tone::Warning, tr("The file cannot be read any more. %1").arg(found.problem));
        if (!editor_->isReadOnly()) {
            banner_->offer(tr("Save This Text"), [this] { save(); });
        }
    } else if (!isModified_ || found.text == editor_->text()) {
        banner_->hide();
        adopt(found);
    } else if (found.text != file_.text) {
        file_ = found;
        banner_->say(Tone::Warning, tr("Another program has changed this file. Saving will replace its changes."));
        banner_->offer(tr("Load Its Version"), [this] { adopt(file_); });
    }
}

void Document::adopt(const TextFile& file) {
    file_ = file;
    editor_->changeTo(file_.text);
    publish();
}

void Document::showProblems() {
    // Finding a marker's line takes Scintilla a pass over the text.
    constexpr std::size_t mostMarks = 200;
    if (editor_->notation() == Notation::Soil && workspace_.isCheckingScripts()) {
        return;
    }
    const source::SourceSet& sources = workspace_.problemSources();
    std::vector<TextMark> errors;
    std::vector<TextMark> warnings;
    for (const source::Diagnostic& problem : workspace_.problems().all()) {
        const bool isError = problem.severity == source::Severity::Error;
        std::vector<TextMark>& marks = isError ? errors : warnings;
        if (marks.size() < mostMarks && problem.range.isKnown() &&
            normalPath(toQt(sources.path(problem.range.file))) == path()) {
            marks.push_back(
                {isError ? TextMark::Error : TextMark::Warning, sources.locate(problem.range), toQt(problem.text())});
        }
    }
    editor_->setMarks(TextMark::Error, errors);
    editor_->setMarks(TextMark::Warning, warnings);
}

} // namespace towtank::ui
