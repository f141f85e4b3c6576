#include "ui/editor/EditorArea.h"

#include "ui/common/Banner.h"
#include "ui/common/Texts.h"
#include "ui/common/Workspace.h"
#include "ui/editor/Assistant.h"
#include "ui/editor/Document.h"
#include "ui/editor/FindBar.h"
#include "ui/editor/MarkedEditor.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPainter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace towtank::ui {
namespace {

void placeMark(EditorArea& area, const TextMark& mark) {
    area.open(mark.location, EditorArea::Focus::Leave);
    const QString path = normalPath(toQt(mark.location.file));
    for (const Document* document : area.documents()) {
        const bool isHere = document->path() == path && mark.location.line > 0;
        document->editor().setMarks(mark.kind, isHere ? std::vector{mark} : std::vector<TextMark>());
    }
}

} // namespace

EditorArea::EditorArea(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), banner_(new Banner), tabs_(new QTabWidget), findBar_(new FindBar) {
    setContextMenuPolicy(Qt::ActionsContextMenu);
    tabs_->setDocumentMode(true);
    tabs_->setTabsClosable(true);
    tabs_->setMovable(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banner_);
    column->addWidget(tabs_, 1);
    column->addWidget(findBar_);

    connect(tabs_, &QTabWidget::tabCloseRequested, this, [this](int index) { closeDocuments({documents()[index]}); });
    connect(tabs_, &QTabWidget::currentChanged, this, [this] {
        findBar_->setEditor(currentEditor());
        update();
        emit documentsChanged();
        emit cursorMoved();
    });
    connect(&workspace, &Workspace::opened, this, [this] {
        banner_->hide();
        breakpoints_.clear();
        trail_.clear();
    });
}

EditorArea::~EditorArea() {
    // The editors refer to the breakpoints, which would go first.
    tabs_->blockSignals(true);
    delete tabs_;
}

Document* EditorArea::openFile(const QString& path, Focus focus) {
    const QString wanted = normalPath(path);
    const QList<Document*> known = documents();
    const auto found = std::ranges::find(known, wanted, &Document::path);
    Document* document = found == known.end() ? nullptr : *found;
    if (document == nullptr) {
        const TextFile file = Document::read(wanted, workspace_);
        if (!file.problem.isEmpty()) {
            banner_->say(Tone::Error, tr("%1 cannot be opened. %2").arg(QFileInfo(wanted).fileName(), file.problem));
            return nullptr;
        }
        document = add(wanted, file);
    }
    banner_->hide();
    tabs_->setCurrentWidget(document);
    if (focus == Focus::Take) {
        document->setFocus();
    }
    return document;
}

Document* EditorArea::add(const QString& path, const TextFile& file) {
    auto* document = new Document(path, file, workspace_, breakpoints_);
    connect(document, &Document::modifiedChanged, this, [this, document] { label(document); });
    connect(&document->editor(), &QsciScintilla::cursorPositionChanged, this, &EditorArea::cursorMoved);
    connect(new Assistant(document->editor(), workspace_), &Assistant::definitionFound, this,
            [this](const source::Location& location) { open(location); });
    tabs_->addTab(document, {});
    label(document);
    return document;
}

void EditorArea::label(Document* document) {
    const int index = tabs_->indexOf(document);
    tabs_->setTabText(index,
                      withoutMnemonics(QFileInfo(document->path()).fileName()) + (document->isModified() ? " *" : ""));
    tabs_->setTabToolTip(index, plainToolTip(document->path()));
    emit documentsChanged();
}

void EditorArea::open(const source::Location& location, Focus focus) {
    if (focus == Focus::Take && currentEditor() != nullptr && !location.file.empty()) {
        trail_ << cursorLocation();
    }
    const Document* document = location.file.empty() ? nullptr : openFile(toQt(location.file), focus);
    if (document != nullptr && location.line > 0) {
        CodeEditor& editor = document->editor();
        editor.goTo(editor.positionOf(editor.lineOf(location), location.column));
    }
}

void EditorArea::choose(const source::Location& location, bool isActivated) {
    open(location, isActivated ? Focus::Take : Focus::Leave);
}

void EditorArea::goBack() {
    if (!trail_.isEmpty()) {
        const source::Location earlier = trail_.takeLast();
        openFile(toQt(earlier.file));
        open(earlier, Focus::Leave);
    }
}

void EditorArea::create(const QString& path, const QString& content) {
    if (const QString problem = QFileInfo::exists(path) ? QString() : TextFile{content}.write(path);
        !problem.isEmpty()) {
        banner_->say(Tone::Error, tr("%1 cannot be made. %2").arg(QFileInfo(path).fileName(), problem));
    } else if (const Document* document = openFile(path)) {
        document->editor().goTo(document->editor().length());
        workspace_.include(document->path());
    }
}

void EditorArea::markCurrent(const source::Location& location) {
    placeMark(*this, {TextMark::Current, location});
}

void EditorArea::markFailure(const source::Location& location, const QString& message) {
    placeMark(*this, {TextMark::Failure, location, message});
}

source::Location EditorArea::cursorLocation() const {
    source::Location location;
    if (const MarkedEditor* editor = currentEditor()) {
        location = editor->locationOf(editor->caret());
        location.file = editor->path().toStdString();
    }
    return location;
}

QList<Document*> EditorArea::documents() const {
    QList<Document*> all(tabs_->count());
    for (int index = 0; index < all.size(); ++index) {
        all[index] = qobject_cast<Document*>(tabs_->widget(index));
    }
    return all;
}

Document* EditorArea::currentDocument() const {
    return qobject_cast<Document*>(tabs_->currentWidget());
}

MarkedEditor* EditorArea::currentEditor() const {
    return currentDocument() == nullptr ? nullptr : &currentDocument()->editor();
}

bool EditorArea::hasUnsavedText() const {
    return std::ranges::any_of(documents(), &Document::isModified);
}

bool EditorArea::saveAll() {
    bool areSaved = true;
    for (Document* document : documents()) {
        if (document->isModified() && !document->save()) {
            tabs_->setCurrentWidget(document);
            areSaved = false;
        }
    }
    return areSaved;
}

bool EditorArea::settleUnsaved(const QList<Document*>& closing) {
    QStringList names;
    for (const Document* document : closing) {
        if (document->isModified()) {
            names << QFileInfo(document->path()).fileName();
        }
    }
    if (names.isEmpty()) {
        return true;
    }
    QMessageBox question(QMessageBox::Question, tr("Unsaved Changes"),
                         tr("Save the changes to %1?").arg(names.join(", ")),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer != QMessageBox::Save) {
        return answer == QMessageBox::Discard;
    }
    return std::ranges::all_of(closing, [this](Document* document) {
        tabs_->setCurrentWidget(document);
        return !document->isModified() || document->save();
    });
}

bool EditorArea::closeDocuments(const QList<Document*>& closing) {
    if (!settleUnsaved(closing)) {
        return false;
    }
    for (Document* document : closing) {
        document->discard();
        tabs_->removeTab(tabs_->indexOf(document));
        delete document;
    }
    emit documentsChanged();
    return true;
}

void EditorArea::recover() {
    const QMap<QString, QString> texts = Recovery::orphans();
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        if (workspace_.contains(text.key())) {
            Document* document = QFileInfo::exists(text.key()) ? openFile(text.key()) : add(text.key(), {});
            if (document != nullptr) {
                document->recover(*text);
            }
        }
    }
}

void EditorArea::paintEvent(QPaintEvent* /*event*/) {
    if (tabs_->count() == 0) {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Open a file of the project, or add JAL or OCL from the File menu."));
    }
}

void EditorArea::cycle(int step) {
    if (const int count = tabs_->count(); count > 0) {
        tabs_->setCurrentIndex((tabs_->currentIndex() + step + count) % count);
        currentDocument()->setFocus();
    }
}

} // namespace towtank::ui
