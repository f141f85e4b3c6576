#include "ui/window/MainWindow.h"

#include "ui/common/Icons.h"
#include "ui/editor/EditorArea.h"

#include <QCloseEvent>
#include <QMenu>

namespace towtank::ui {

MainWindow::MainWindow() {
    setWindowTitle("Towtank");
    setWindowIcon(icon("towtank"));
    setCentralWidget(&editors());
    addMenu(tr("&View"))->addMenu(&panelMenu());
    installParts();
    resize(1400, 880);
}

void MainWindow::installParts() {
    // Each part adds its own panels, menus and actions: parts_.push_back(std::make_unique<Part>(*this));
}

bool MainWindow::openProject(const QStringList& paths) {
    if (!editors().closeDocuments(editors().documents())) {
        return false;
    }
    workspace().open(paths);
    editors().recover();
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(openProject({}));
}

} // namespace towtank::ui
