#include "ui/debugger/BreakpointsPanel.h"

#include "core/project/Project.h"
#include "ui/common/Icons.h"
#include "ui/common/PlaceTree.h"
#include "ui/common/Texts.h"
#include "ui/debugger/BreakpointList.h"
#include "ui/debugger/Prompts.h"
#include "ui/editor/EditorArea.h"
#include "ui/shell/Shell.h"

#include <QMenu>
#include <QToolBar>

namespace towtank::ui {

using debug::Breakpoint;

BreakpointsPanel::BreakpointsPanel(Shell& shell, BreakpointList& breakpoints)
    : shell_(shell),
      breakpoints_(breakpoints),
      tree_(new PlaceTree({tr("Breakpoints")})),
      writes_(new QMenu(tr("Break When &Written"), this)),
      constraints_(new QMenu(tr("Break When Fa&lse"), this)) {
    tree_->setObjectName("breakpointList");
    tree_->setRootIsDecorated(false);
    tree_->setPlaceholder(tr("Click in an editor's margin to stop at a line."));
    auto* additions = new QMenu(this);
    additions->addMenu(writes_);
    additions->addMenu(constraints_);
    auto* tools = new QToolBar;
    tools->setIconSize({16, 16});
    addMenuButton(*tools, icon("add"), tr("Add"), additions);
    const auto current = [this] { return static_cast<std::size_t>(tree_->currentIndex().row()); };
    QAction* edit = tools->addAction(tr("Condition…"), this, [this, current] { askCondition(current()); });
    QAction* remove = tools->addAction(tr("Remove"), this, [this, current] { breakpoints_.remove(current()); });
    remove->setShortcut(QKeySequence::Delete);
    remove->setShortcutContext(Qt::WidgetShortcut);
    tree_->addActions({edit, remove});
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    stack(*this, {tools, tree_}, tree_);

    connect(writes_, &QMenu::aboutToShow, this, &BreakpointsPanel::offerWrites);
    connect(constraints_, &QMenu::aboutToShow, this, &BreakpointsPanel::offerConstraints);
    // Queued, since the change may come from one of the rows that are then replaced.
    connect(&breakpoints, &BreakpointList::changed, this, &BreakpointsPanel::list, Qt::QueuedConnection);
    connect(&shell.editors().breakpoints(), &BreakpointMarks::menuRequested, this, &BreakpointsPanel::openMarginMenu);
    connect(tree_, &PlaceTree::placeChosen, &shell.editors(), &EditorArea::choose);
    connect(tree_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* row) {
        const auto index = static_cast<std::size_t>(tree_->indexOfTopLevelItem(row));
        if (const debug::Breakpoints all = breakpoints_.all(); index < all.size()) {
            breakpoints_.configure(index, row->checkState(0) == Qt::Checked, toQt(all[index].condition));
        }
    });
}

void BreakpointsPanel::list() {
    const QSignalBlocker quiet(tree_);
    const int current = tree_->currentIndex().row();
    tree_->clear();
    for (const Breakpoint& breakpoint : breakpoints_.all()) {
        const QString what = BreakpointList::describe(breakpoint);
        const char* look = breakpoint.kind == Breakpoint::Kind::Line    ? "breakpoint"
                           : breakpoint.kind == Breakpoint::Kind::Write ? "watch"
                                                                        : "rules";
        tree_
            ->addRow(nullptr,
                     {breakpoint.condition.empty() ? what : tr("%1, if %2").arg(what, toQt(breakpoint.condition))},
                     {breakpoint.file, breakpoint.line, 1}, icon(look, Tone::Error))
            ->setCheckState(0, breakpoint.isEnabled ? Qt::Checked : Qt::Unchecked);
    }
    tree_->setCurrentItem(tree_->topLevelItem(std::clamp(current, 0, std::max(tree_->topLevelItemCount() - 1, 0))));
}

void BreakpointsPanel::offerWrites() {
    qDeleteAll(writes_->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const SharedProject project = shell_.workspace().compiledProject();
    if (project == nullptr) {
        return;
    }
    for (const model::Classifier& classifier : project->model().classifiers()) {
        QMenu* menu = nullptr;
        for (const model::Property* property : classifier.properties) {
            if (classifier.hasIdentity() && !property->name.empty() && property->derivation == nullptr) {
                menu = menu ? menu : writes_->addMenu(withoutMnemonics(toQt(classifier.name)));
                menu->addAction(withoutMnemonics(toQt(property->name)), this, [this, name = property->qualifiedName()] {
                    breakpoints_.add({.kind = Breakpoint::Kind::Write, .name = name});
                });
            }
        }
    }
}

void BreakpointsPanel::offerConstraints() {
    constraints_->clear();
    const auto offer = [this](const QString& text, const std::string& name) {
        constraints_->addAction(
            text, this, [this, name] { breakpoints_.add({.kind = Breakpoint::Kind::Constraint, .name = name}); });
    };
    offer(tr("&Any Invariant"), {});
    constraints_->addSeparator();
    if (const SharedProject project = shell_.workspace().compiledProject()) {
        for (const model::Constraint& constraint : project->model().constraints()) {
            offer(withoutMnemonics(toQt(constraint.qualifiedName())), constraint.qualifiedName());
        }
    }
}

void BreakpointsPanel::editCondition(const QString& file, int line) {
    BreakpointMarks& marks = shell_.editors().breakpoints();
    marks.add(file, line);
    askCondition(marks.find(file, line) - marks.all().data());
}

void BreakpointsPanel::askCondition(std::size_t index) {
    if (const debug::Breakpoints all = breakpoints_.all(); index < all.size()) {
        const QString hint = all[index].kind == Breakpoint::Kind::Write
                                 ? tr("Stop only if this OCL is true after the write; self is the object:")
                                 : tr("Stop only if this OCL is true:");
        askForText(&shell_, tr("Breakpoint Condition"), hint, toQt(all[index].condition),
                   [this, index](const QString& condition) { breakpoints_.configure(index, true, condition); });
    }
}

void BreakpointsPanel::openMarginMenu(const QString& file, int line, const QPoint& onScreen) {
    BreakpointMarks* marks = &shell_.editors().breakpoints();
    const BreakpointMark* mark = marks->find(file, line);
    QMenu* menu = transientMenu(this);
    menu->addAction(mark ? tr("&Remove Breakpoint") : tr("&Set Breakpoint"), this,
                    [marks, file, line] { marks->toggle(file, line); });
    menu->addAction(tr("&Condition…"), this, [this, file, line] { editCondition(file, line); });
    if (mark != nullptr) {
        BreakpointMark switched = *mark;
        switched.isEnabled = !mark->isEnabled;
        menu->addAction(mark->isEnabled ? tr("&Disable") : tr("&Enable"), this,
                        [marks, switched] { marks->update({switched}); });
    }
    menu->popup(onScreen);
}

} // namespace towtank::ui
