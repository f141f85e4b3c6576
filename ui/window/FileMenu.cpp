#include "ui/window/FileMenu.h"

#include "ui/common/Icons.h"
#include "ui/common/Texts.h"
#include "ui/editor/Document.h"
#include "ui/editor/EditorArea.h"
#include "ui/window/History.h"
#include "ui/window/MainWindow.h"

#include <QFileDialog>
#include <QToolBar>

namespace towtank::ui {

FileMenu::FileMenu(MainWindow& window) : QMenu(tr("&File"), &window), window_(window) {
    addOpenings();
    addSeparator();
    addFileActions();
    addSeparator();
    addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

void FileMenu::addOpenings() {
    openings_ << addAction(ui::icon("folder"), tr("&Open Folder…"), QKeySequence::Open, this, [this] {
        const QString folder = QFileDialog::getExistingDirectory(&window_, {}, window_.workspace().folder());
        if (!folder.isEmpty()) {
            window_.openProject({folder});
        }
    });
    openings_ << addAction(ui::icon("file"), tr("Open &Files…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, [this] {
        window_.openPaths(QFileDialog::getOpenFileNames(&window_, {}, window_.workspace().folder()));
    });
    QMenu* recents = addMenu(tr("&Recent Projects"));
    connect(this, &QMenu::aboutToShow, recents, [this, recents] { listRecents(*recents); });
    window_.toolBar().addAction(openings_[0]);
}

void FileMenu::listRecents(QMenu& menu) {
    menu.clear();
    for (const QStringList& paths : recentProjects()) {
        menu.addAction(withoutMnemonics(projectName(paths) + " — " + QFileInfo(paths[0]).path()), this,
                       [this, paths] { window_.openProject(paths); });
    }
    menu.setEnabled(!menu.isEmpty());
}

void FileMenu::addFileActions() {
    EditorArea* editors = &window_.editors();
    QAction* newJal = addAction(tr("&New JAL File…"), QKeySequence::New, this, [this] {
        askForNewFile("jal", "// " + tr("A body:") + " int Class::operation(int parameter) { ... }\n// " +
                                 tr("A test:") + " test name { prefix { ... } ... oracle { ... } }\n\n");
    });
    QAction* newOcl = addAction(tr("New OC&L File…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this, [this] {
        askForNewFile("ocl", "-- " + tr("A rule:") + " context Class inv Name: ...\n\n");
    });
    QAction* save = addAction(tr("&Save"), QKeySequence::Save, this, [editors] { editors->currentDocument()->save(); });
    QAction* saveAll =
        addAction(ui::icon("save"), tr("Save &All"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, editors, &EditorArea::saveAll);
    addSeparator();
    QAction* closeFile = addAction(tr("&Close File"), Qt::CTRL | Qt::Key_W, this,
                                   [editors] { editors->closeDocuments({editors->currentDocument()}); });
    QAction* closeProject = addAction(tr("Close &Project"), this, [this] { window_.openProject({}); });
    window_.toolBar().addAction(saveAll);
    window_.toolBar().addSeparator();

    const auto enable = [=, this] {
        for (QAction* action : {newJal, newOcl, closeProject}) {
            action->setEnabled(window_.workspace().isOpen());
        }
        const Document* current = editors->currentDocument();
        closeFile->setEnabled(current != nullptr);
        save->setEnabled(current != nullptr && current->isModified());
        saveAll->setEnabled(editors->hasUnsavedText());
    };
    connect(editors, &EditorArea::documentsChanged, this, enable);
    connect(&window_.workspace(), &Workspace::opened, this, enable);
    enable();
}

void FileMenu::askForNewFile(const QString& ending, const QString& content) {
    // A file that is there already is opened, so nothing is overwritten.
    const QString chosen = QFileDialog::getSaveFileName(&window_, tr("New File"), window_.workspace().folder(),
                                                        ending.toUpper() + " (*." + ending + ')', nullptr,
                                                        QFileDialog::DontConfirmOverwrite);
    if (!chosen.isEmpty()) {
        window_.editors().create(chosen.endsWith('.' + ending, Qt::CaseInsensitive) ? chosen : chosen + '.' + ending,
                                 content);
    }
}

} // namespace towtank::ui
