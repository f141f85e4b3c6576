#include "ui/results/Testing.h"

#include "core/project/Project.h"
#include "ui/common/Icons.h"
#include "ui/common/PlaceTree.h"
#include "ui/common/Texts.h"
#include "ui/diagram/DiagramView.h"
#include "ui/editor/EditorArea.h"
#include "ui/results/FailureView.h"
#include "ui/results/TestsPanel.h"
#include "ui/shell/Shell.h"

#include <QMenu>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace towtank::ui {

Testing::Testing(Shell& shell)
    : shell_(shell),
      runner_(shell.workspace()),
      tests_(new TestsPanel(shell.workspace(), runner_)),
      failure_(new FailureView),
      objects_(new DiagramView) {
    objects_->setObjectName("failureObjects");
    shell.addPanel("tests", tr("Tests"), tests_, Shell::Place::LowerLeft, Qt::ALT | Qt::Key_1);
    shell.addPanel("failure", tr("Failure"), failure_, Shell::Place::Bottom, Qt::ALT | Qt::Key_2);
    shell.addPanel("objects", tr("Objects"), objects_, Shell::Place::Right, Qt::ALT | Qt::Key_5);
    addActions();

    EditorArea* editors = &shell.editors();
    connect(tests_, &TestsPanel::selected, this, &Testing::showSelection);
    connect(&tests_->tree(), &PlaceTree::placeChosen, this,
            [this, editors](const source::Location& place, bool isActivated) {
                const testing::Failure* failure = tests_->selectedFailure();
                if (failure != nullptr) {
                    reveal(*failure);
                }
                editors->choose(failure ? failure->location : place, isActivated);
            });
    connect(failure_, &FailureView::placeChosen, editors, &EditorArea::choose);
    connect(failure_, &FailureView::objectChosen, this, &Testing::showObject);
    connect(&runner_, &TestRunner::progressed, this, &Testing::enableActions);
    connect(&runner_, &TestRunner::finished, this, &Testing::enableActions);
    enableActions();
    showSelection();
}

void Testing::addActions() {
    QMenu* menu = shell_.addMenu(tr("&Test"));
    const auto start = [this](const std::set<std::string>& names) {
        Shell::showPanel(tests_);
        runner_.run(names);
    };
    const auto startOne = [this, start](const std::string& name) {
        if (name.empty()) {
            shell_.statusBar()->showMessage(tr("Put the caret in a test, or select one."), 4000);
        } else {
            start({name});
        }
    };
    QAction* all = menu->addAction(icon("run-all", Tone::Success), tr("Run &All Tests"), Qt::CTRL | Qt::Key_R, this,
                                   [start] { start({}); });
    QAction* one =
        menu->addAction(icon("run", Tone::Success), tr("Run &Current Test"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, this,
                        [this, startOne] { startOne(currentTest()); });
    QAction* unpassed = menu->addAction(tr("Run &Failed Tests"), Qt::CTRL | Qt::ALT | Qt::Key_R, this,
                                        [this, start] { start(tests_->unpassedTests()); });
    cancel_ = menu->addAction(icon("stop", Tone::Error), tr("Ca&ncel the Run"), Qt::CTRL | Qt::Key_Period, &runner_,
                              &TestRunner::cancel);
    menu->addSeparator();
    menu->addAction(tr("Ne&xt Failure"), Qt::CTRL | Qt::Key_F6, tests_, &TestsPanel::selectNextFailure);

    auto* selected = new QAction(one->icon(), tr("Run This Test"), this);
    connect(selected, &QAction::triggered, this, [this, startOne] { startOne(tests_->selectedTest()); });
    tests_->tree().addActions({selected, all, unpassed});
    tests_->tree().setContextMenuPolicy(Qt::ActionsContextMenu);
    starting_ = {all, one, unpassed, selected};

    all->setIconText(tr("Run Tests"));
    shell_.toolBar().addActions({all, one, cancel_});
    qobject_cast<QToolButton*>(shell_.toolBar().widgetForAction(all))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void Testing::enableActions() {
    for (QAction* action : std::as_const(starting_)) {
        action->setEnabled(!runner_.isRunning());
    }
    cancel_->setEnabled(runner_.isRunning());
}

std::string Testing::currentTest() const {
    const source::Location caret = shell_.editors().cursorLocation();
    if (const SharedProject& project = shell_.workspace().compiledProject(); project && !tests_->tree().hasFocus()) {
        for (const bytecode::Test& test : project->program().tests) {
            const source::Location name = project->sources().locate(test.range);
            const language::Unit* unit = project->compilation().unitOf(project->program().function(test.function));
            const source::Location body = unit && unit->body ? project->sources().locate(unit->body->range) : name;
            if (name.file == caret.file && name.line <= caret.line && caret.line <= body.endLine) {
                return test.name;
            }
        }
    }
    return tests_->selectedTest();
}

void Testing::showSelection() {
    const testing::Failure* failure = tests_->selectedFailure();
    failure_->showFailure(failure);
    objects_->clear(tr("Select a failure to see the objects at that moment."));
    if (failure == nullptr) {
        shell_.editors().markFailure({});
    } else {
        reveal(*failure);
        objects_->showSnapshot(failure->snapshot);
    }
}

void Testing::reveal(const testing::Failure& failure) {
    Shell::showPanel(failure_);
    Shell::showPanel(objects_);
    shell_.editors().markFailure(failure.location, toQt(failure.message));
}

void Testing::showObject(const QString& name) {
    if (const testing::Failure* failure = tests_->selectedFailure()) {
        const std::vector<testing::Snapshot::Object>& objects = failure->snapshot.objects;
        if (const auto found = std::ranges::find(objects, name.toStdString(), &testing::Snapshot::Object::name);
            found != objects.end()) {
            Shell::showPanel(objects_);
            objects_->selectObject(found->id);
        }
    }
}

} // namespace towtank::ui
