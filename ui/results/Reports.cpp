#include "ui/results/Reports.h"

#include "core/project/Project.h"
#include "ui/common/Icons.h"
#include "ui/editor/EditorArea.h"
#include "ui/results/ImportPanel.h"
#include "ui/results/ProblemsPanel.h"
#include "ui/shell/Shell.h"

#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

namespace towtank::ui {

void addReports(Shell& shell, QMenu& navigation) {
    Workspace* workspace = &shell.workspace();
    auto* problems = new ProblemsPanel(*workspace);
    auto* imports = new ImportPanel(*workspace);
    shell.addPanel("problems", ProblemsPanel::tr("Problems"), problems, Shell::Place::Bottom, Qt::ALT | Qt::Key_3);
    shell.addPanel("import", ImportPanel::tr("Import Report"), imports, Shell::Place::Bottom, Qt::ALT | Qt::Key_4);
    QObject::connect(problems, &PlaceTree::placeChosen, &shell.editors(), &EditorArea::choose);
    QObject::connect(imports, &PlaceTree::placeChosen, &shell.editors(), &EditorArea::choose);
    navigation.addAction(ProblemsPanel::tr("Next &Problem"), Qt::Key_F6, problems, &ProblemsPanel::activateNext);

    auto* count = new QToolButton;
    count->setAutoRaise(true);
    count->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    shell.statusBar()->addPermanentWidget(count);
    QObject::connect(count, &QToolButton::clicked, problems, [problems] { Shell::showPanel(problems); });
    QObject::connect(problems, &ProblemsPanel::counted, count, [count, workspace](int errors, int warnings) {
        const bool isLoaded = workspace->project() != nullptr;
        count->setIcon(!isLoaded      ? icon("pending", Tone::Muted)
                       : errors > 0   ? icon("error", Tone::Error)
                       : warnings > 0 ? icon("warning", Tone::Warning)
                                      : icon("pass", Tone::Success));
        count->setText(!isLoaded ? ProblemsPanel::tr("Loading…")
                       : errors + warnings == 0
                           ? ProblemsPanel::tr("No problems")
                           : ProblemsPanel::tr("Errors: %1   Warnings: %2").arg(errors).arg(warnings));
    });
    // Errors that come with a project are shown. Those that come with typing only change the count.
    QObject::connect(workspace, &Workspace::firstLoaded, problems, [problems, workspace] {
        if (workspace->project()->diagnostics().hasErrors()) {
            Shell::showPanel(problems);
        }
    });
}

} // namespace towtank::ui
