#include "ui/window/Diagrams.h"

#include "ui/common/Texts.h"
#include "ui/diagram/DiagramBrowser.h"
#include "ui/diagram/DiagramView.h"
#include "ui/editor/EditorArea.h"
#include "ui/window/MainWindow.h"

#include <QMenu>
#include <QStatusBar>

namespace towtank::ui {
namespace {

void shareBreakpoints(BreakpointMarks& marks, DiagramView& view) {
    QObject::connect(&marks, &BreakpointMarks::changed, &view, [&marks, &view] {
        std::vector<source::Location> places;
        for (const BreakpointMark& mark : marks.all()) {
            places.push_back({mark.file.toStdString(), mark.line});
        }
        view.setBreakpoints(std::move(places));
    });
    QObject::connect(&view, &DiagramView::breakpointToggled, &marks, [&marks](const source::Location& place) {
        marks.toggle(normalPath(toQt(place.file)), place.line);
    });
}

} // namespace

void addDiagrams(Shell& shell, QMenu& navigation) {
    auto* browser = new DiagramBrowser;
    Workspace* workspace = &shell.workspace();
    EditorArea* editors = &shell.editors();
    shell.addPanel("diagrams", MainWindow::tr("Diagrams"), browser, Shell::Place::Right, Qt::ALT | Qt::Key_6);
    shareBreakpoints(editors->breakpoints(), browser->view());

    const auto followCaret = [=] {
        // The caret is a place in the newest text, so it waits for the project that has that text.
        if (browser->showsControlFlow() && workspace->isCurrent()) {
            browser->showControlFlowAt(editors->cursorLocation());
        }
    };
    const auto followProject = [=] {
        browser->setProject(workspace->project(), workspace->folder());
        followCaret();
    };
    QObject::connect(workspace, &Workspace::opened, browser, followProject);
    QObject::connect(workspace, &Workspace::firstLoaded, browser, followProject);
    // The model's diagrams can be large and seldom change with a keystroke, so they wait for a pause in the typing.
    auto* pause = new QTimer(browser);
    pause->setSingleShot(true);
    QObject::connect(pause, &QTimer::timeout, browser, followProject);
    QObject::connect(workspace, &Workspace::projectChanged, browser,
                     [=] { pause->start(browser->showsControlFlow() ? 0 : 400); });
    QObject::connect(editors, &EditorArea::cursorMoved, browser, followCaret);
    QObject::connect(workspace, &Workspace::firstLoaded, browser, [browser] { browser->parentWidget()->raise(); });
    QObject::connect(browser, &DiagramBrowser::locationClicked, editors,
                     [editors](const source::Location& place) { editors->open(place, EditorArea::Focus::Leave); });

    editors->insertAction(
        editors->actions().value(1),
        navigation.addAction(MainWindow::tr("Show Control &Flow"), Qt::CTRL | Qt::Key_G, browser, [=, &shell] {
            followProject();
            if (browser->showControlFlowAt(editors->cursorLocation())) {
                Shell::showPanel(browser);
            } else {
                shell.statusBar()->showMessage(MainWindow::tr("Put the caret in the body of an operation."), 4000);
            }
        }));
}

} // namespace towtank::ui
