#include "ui/results/ProblemsPanel.h"

#include "ui/common/Icons.h"
#include "ui/common/Texts.h"
#include "ui/common/Workspace.h"

namespace towtank::ui {
namespace {

void addProblem(PlaceTree& tree, QTreeWidgetItem* parent, const source::Diagnostic& problem,
                const source::SourceSet& sources) {
    const source::Location location = sources.locate(problem.range);
    const Tone tone = problem.severity == source::Severity::Error     ? Tone::Error
                      : problem.severity == source::Severity::Warning ? Tone::Warning
                                                                      : Tone::Muted;
    QTreeWidgetItem* row = tree.addRow(parent, {toQt(problem.text()), shortPlace(location)}, location,
                                       icon(toQt(source::nameOf(problem.severity)), tone));
    for (const source::Diagnostic& note : problem.notes) {
        addProblem(tree, row, note, sources);
    }
}

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace) : PlaceTree({tr("Problem"), tr("Place")}), workspace_(workspace) {
    setHeaderHidden(true);
    connect(&workspace, &Workspace::opened, this, &ProblemsPanel::list);
    connect(&workspace, &Workspace::problemsChanged, this, &ProblemsPanel::list);
}

void ProblemsPanel::activateNext() {
    if (const int count = topLevelItemCount(); count > 0) {
        setCurrentItem(topLevelItem((indexOfTopLevelItem(currentItem()) + 1) % count));
        emit placeChosen(locationOf(*currentItem()), true);
    }
}

void ProblemsPanel::list() {
    constexpr int mostRows = 500;
    clear();
    const SharedProject& project = workspace_.project();
    setPlaceholder(project ? tr("No problems") : tr("Loading…"));
    const source::Diagnostics none;
    const source::Diagnostics& problems = project ? workspace_.problems() : none;
    for (const bool wantsErrors : {true, false}) {
        for (const source::Diagnostic& problem : problems.all()) {
            if ((problem.severity == source::Severity::Error) == wantsErrors && topLevelItemCount() < mostRows) {
                addProblem(*this, nullptr, problem, workspace_.problemSources());
            }
        }
    }
    const auto total = static_cast<int>(problems.all().size());
    const auto errors = static_cast<int>(problems.errorCount());
    if (total > mostRows) {
        addRow(nullptr, {tr("and %1 more").arg(total - mostRows)});
    }
    emit counted(errors, total - errors);
}

} // namespace towtank::ui
