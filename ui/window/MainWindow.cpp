#include "ui/window/MainWindow.h"

#include "core/project/Project.h"
#include "ui/common/Icons.h"
#include "ui/common/Texts.h"
#include "ui/debugger/Debugging.h"
#include "ui/editor/Document.h"
#include "ui/editor/EditorArea.h"
#include "ui/results/Reports.h"
#include "ui/results/Testing.h"
#include "ui/window/Diagrams.h"
#include "ui/window/FileMenu.h"
#include "ui/window/History.h"
#include "ui/window/Menus.h"
#include "ui/window/ProjectTree.h"
#include "ui/window/WelcomePage.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace towtank::ui {

MainWindow::MainWindow() : pages_(new QStackedWidget) {
    setWindowIcon(icon("towtank"));
    setAcceptDrops(true);
    auto* fileMenu = new FileMenu(*this);
    menuBar()->addMenu(fileMenu);
    welcome_ = new WelcomePage(fileMenu->openings());
    pages_->addWidget(&editors());
    pages_->addWidget(welcome_);
    setCentralWidget(pages_);

    addEditMenu(*this);
    addViewMenu();
    addProjectTree();
    addCaretLabel();
    installParts();
    addHelpMenu(*this);
    generalMenus_ << fileMenu << menuBar()->actions().last()->menu();
    for (QAction* action : toolBar().actions()) {
        if (const QString keys = action->shortcut().toString(QKeySequence::NativeText); !keys.isEmpty()) {
            action->setToolTip(action->toolTip() + " (" + keys + ')');
        }
    }

    const QSettings settings;
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    restoreGeometry(settings.value("window/geometry").toByteArray());
    sizePanels();
    defaultLayout_ = saveState();
    restoreState(settings.value("window/layout").toByteArray());
    showWelcome(true);
    showTitle();

    connect(welcome_, &WelcomePage::projectChosen, this, &MainWindow::openProject);
    connect(&workspace(), &Workspace::firstLoaded, this, &MainWindow::openFirstFiles);
    connect(&editors(), &EditorArea::documentsChanged, this, &MainWindow::showTitle);
}

void MainWindow::installParts() {
    QMenu& go = addGoMenu(*this);
    auto testing = std::make_unique<Testing>(*this);
    parts_.push_back(std::make_unique<Debugging>(*this, *testing));
    parts_.push_back(std::move(testing));
    addReports(*this, go);
    addDiagrams(*this, go);
}

void MainWindow::addProjectTree() {
    auto* tree = new ProjectTree(workspace());
    addPanel("project", tr("Project"), tree, Place::UpperLeft, Qt::ALT | Qt::Key_0);
    connect(tree, &PlaceTree::placeChosen, &editors(), &EditorArea::choose);
    connect(&editors(), &EditorArea::documentsChanged, tree,
            [this, tree] { tree->pointAt(toQt(editors().cursorLocation().file)); });
}

void MainWindow::addViewMenu() {
    QMenu* menu = addMenu(tr("&View"));
    generalMenus_ << menu;
    menu->addMenu(&panelMenu());
    panelMenu().addAction(tr("&Reset Layout"), this, [this] {
        restoreState(defaultLayout_);
        sizePanels();
    });
    panelMenu().addSeparator();
    menu->addSeparator();
    addThemeActions(*menu);
    menu->addAction(tr("&Full Screen"), Qt::CTRL | Qt::SHIFT | Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::addCaretLabel() {
    auto* label = new QLabel;
    label->setContentsMargins(8, 0, 8, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(label);
    connect(&editors(), &EditorArea::cursorMoved, label, [this, label] {
        const source::Location caret = editors().cursorLocation();
        label->setText(caret.file.empty() ? QString() : tr("Line %1, column %2").arg(caret.line).arg(caret.column));
    });
}

void MainWindow::sizePanels() {
    const auto panel = [this](const char* name) { return findChild<QDockWidget*>(name); };
    resizeDocks({panel("project"), panel("objects")}, {width() * 17 / 100, width() * 34 / 100}, Qt::Horizontal);
    resizeDocks({panel("project"), panel("tests"), panel("failure")},
                {height() * 35 / 100, height() * 55 / 100, height() * 27 / 100}, Qt::Vertical);
}

void MainWindow::showWelcome(bool isWelcome) {
    if (isWelcome == (pages_->currentWidget() == welcome_)) {
        return;
    }
    if (isWelcome) {
        layout_ = saveState();
        for (QDockWidget* dock : findChildren<QDockWidget*>()) {
            dock->hide();
        }
        toolBar().hide();
        pages_->setCurrentWidget(welcome_);
    } else {
        pages_->setCurrentWidget(&editors());
        restoreState(layout_);
    }
    statusBar()->setVisible(!isWelcome);
    panelMenu().setEnabled(!isWelcome);
    for (QAction* action : menuBar()->actions()) {
        action->setEnabled(!isWelcome || generalMenus_.contains(action->menu()));
    }
}

void MainWindow::showTitle() {
    const QString name = projectName(workspace().paths()).replace("[*]", "[*][*]");
    setWindowTitle(name + (name.isEmpty() ? "[*]" : "[*] — ") + "Towtank");
    setWindowModified(editors().hasUnsavedText());
}

bool MainWindow::openProject(const QStringList& paths) {
    QStringList openFiles;
    for (const Document* document : editors().documents()) {
        openFiles << document->path();
    }
    openFiles << toQt(editors().cursorLocation().file);
    if (!editors().closeDocuments(editors().documents())) {
        return false;
    }
    if (workspace().project() != nullptr) {
        rememberOpenFiles(workspace().paths(), openFiles);
    }
    workspace().open(paths);
    if (workspace().isOpen()) {
        rememberProject(workspace().paths());
    }
    showWelcome(!workspace().isOpen());
    showTitle();
    return true;
}

void MainWindow::openPaths(const QStringList& paths) {
    const auto isOwnFile = [this](const QString& path) {
        return workspace().contains(path) && QFileInfo(path).isFile();
    };
    if (!std::ranges::all_of(paths, isOwnFile)) {
        openProject(paths);
        return;
    }
    for (const QString& path : paths) {
        editors().openFile(path);
    }
}

void MainWindow::openFirstFiles() {
    for (const QString& path : openFilesOf(workspace().paths())) {
        if (QFileInfo::exists(path)) {
            editors().openFile(path);
        }
    }
    const auto interest = [](const project::ProjectFile& file) {
        return std::pair(file.kind == project::FileKind::Jal, file.kind != project::FileKind::Xmi);
    };
    const std::vector<project::ProjectFile>& files = workspace().project()->files();
    const auto best = std::ranges::max_element(files, {}, interest);
    if (editors().documents().isEmpty() && best != files.end() && best->kind != project::FileKind::Xmi) {
        editors().openFile(toQt(best->path.string()));
    }
    editors().recover();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(openProject({}));
    if (event->isAccepted()) {
        QSettings settings;
        settings.setValue("window/geometry", saveGeometry());
        settings.setValue("window/layout", layout_);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        paths << url.toLocalFile();
    }
    openPaths(paths);
}

} // namespace towtank::ui
