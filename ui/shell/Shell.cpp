#include "ui/shell/Shell.h"

#include "ui/editor/EditorArea.h"

#include <QDockWidget>
#include <QEvent>
#include <QMenuBar>
#include <QToolBar>

namespace towtank::ui {

Shell::Shell()
    : editors_(new EditorArea(workspace_, this)),
      toolBar_(addToolBar(tr("Toolbar"))),
      panelMenu_(new QMenu(tr("&Panels"), this)) {
    toolBar_->setObjectName("toolBar");
    toolBar_->setMovable(false);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setDocumentMode(true);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
}

Shell::~Shell() {
    // The parts refer to the workspace, and a QObject's children would outlive its members.
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete editors_;
}

void Shell::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        // An invalid size asks the style again.
        setIconSize({});
    }
}

QMenu* Shell::addMenu(const QString& title) {
    return menuBar()->addMenu(title);
}

QDockWidget* Shell::addPanel(const QString& name, const QString& title, QWidget* content, Place place,
                             const QKeySequence& shortcut) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(content);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable |
                      QDockWidget::DockWidgetFloatable);
    if (QDockWidget* first = firstPanels_.value(place)) {
        tabifyDockWidget(first, dock);
        first->raise();
    } else {
        addDockWidget(place <= Place::LowerLeft ? Qt::LeftDockWidgetArea
                      : place == Place::Right   ? Qt::RightDockWidgetArea
                                                : Qt::BottomDockWidgetArea,
                      dock);
        firstPanels_.insert(place, dock);
    }
    panelMenu_->addAction(title, shortcut, this, [content] {
        showPanel(content);
        content->activateWindow();
        content->setFocus(Qt::ShortcutFocusReason);
    });
    return dock;
}

void Shell::showPanel(const QWidget* content) {
    content->parentWidget()->show();
    content->parentWidget()->raise();
}

} // namespace towtank::ui
