#include "ui/debugger/Debugging.h"

#include "core/project/Project.h"
#include "ui/common/Texts.h"
#include "ui/debugger/BreakpointsPanel.h"
#include "ui/debugger/CallsPanel.h"
#include "ui/debugger/CompareWindow.h"
#include "ui/debugger/DebugBar.h"
#include "ui/debugger/FlowPanel.h"
#include "ui/debugger/Prompts.h"
#include "ui/debugger/StepDiagram.h"
#include "ui/debugger/ValuePanels.h"
#include "ui/debugger/explore/Exploring.h"
#include "ui/editor/EditorArea.h"
#include "ui/results/Testing.h"
#include "ui/results/TestsPanel.h"
#include "ui/shell/Shell.h"

#include <QDockWidget>
#include <QMenu>
#include <QStatusBar>

namespace towtank::ui {
namespace {

bool haveSameTexts(const source::SourceSet& one, const source::SourceSet& other) {
    return std::ranges::equal(
        one.files(), other.files(), {}, [&one](source::FileId file) { return one.text(file); },
        [&other](source::FileId file) { return other.text(file); });
}

} // namespace

Debugging::Debugging(Shell& shell, Testing& testing)
    : shell_(shell), testing_(testing), breakpoints_(shell.editors().breakpoints()), perspectives_(shell) {
    addPanels();
    addActions();
    exploring_ = std::make_unique<Exploring>(shell, testing, perspectives_);

    Workspace* workspace = &shell.workspace();
    connect(workspace, &Workspace::opened, this, [this] {
        session_.end();
        session_.look([](debug::Interest& interest) { interest.watches.clear(); });
        breakpoints_.clear();
    });
    connect(workspace, &Workspace::projectChanged, this, &Debugging::noticeEdits);
    connect(exploring_.get(), &Exploring::entering, &session_, &DebugSession::end);
    connect(&breakpoints_, &BreakpointList::changed, this, [this] { session_.setBreakpoints(breakpoints_.all()); });
    connect(&session_, &DebugSession::cleared, this, &Debugging::switchPanels);
    connect(&session_, &DebugSession::shown, this, [this](bool hasMoved) {
        const debug::Moment& moment = session_.moment();
        if (hasMoved || moment.stack[moment.frame].location != marked_) {
            showPlace();
        }
    });
    connect(&session_, &DebugSession::refused, this,
            [this] { tell(tr("This test's history is too large to keep, so it cannot be debugged.")); });
    connect(&session_, &DebugSession::activityChanged, this, &Debugging::enableActions);
    connect(&testing.tests(), &TestsPanel::selected, this, &Debugging::enableActions);
    enableActions();
}

Debugging::~Debugging() {
    // They refer to the session, and would otherwise go with the window, after it.
    qDeleteAll(std::exchange(panels_, {}));
    delete bar_;
    delete comparison_;
}

void Debugging::addPanels() {
    using Place = Shell::Place;
    const auto add = [this](const char* name, const QString& title, QWidget* content, Place place, Qt::Key key) {
        panels_ << shell_.addPanel(name, title, content, place, Qt::CTRL | Qt::ALT | key);
        panels_.back()->hide();
    };
    auto* why = new WhyPanel(session_, breakpoints_);
    connect(why, &PlaceTree::placeChosen, &shell_.editors(), &EditorArea::choose);
    breakpointsPanel_ = new BreakpointsPanel(shell_, breakpoints_);
    add("stepObjects", tr("Objects at This Step"), new StepDiagram(session_, breakpoints_), Place::Right, Qt::Key_1);
    add("variables", tr("Variables and Watches"), new VariablesPanel(session_, breakpoints_), Place::Bottom, Qt::Key_2);
    add("why", tr("Why"), why, Place::BottomRight, Qt::Key_3);
    add("callStack", tr("Call Stack"), new StackPanel(session_), Place::LowerLeft, Qt::Key_4);
    add("breakpoints", tr("Breakpoints"), breakpointsPanel_, Place::LowerLeft, Qt::Key_5);
    add("stepFlow", tr("Control Flow"), new FlowPanel(session_, shell_.editors()), Place::UpperLeft, Qt::Key_6);
    add("stepCalls", tr("Calls"), new CallsPanel(session_), Place::Right, Qt::Key_7);
}

void Debugging::startCurrent(const DebugSession::Command& first) {
    const SharedProject project = shell_.workspace().compiledProject();
    if (const std::string test = testing_.currentTest(); !test.empty()) {
        start(test, first);
    } else if (project == nullptr || project->program().tests.empty()) {
        tell(tr("There is no test to debug."));
    } else if (project->program().tests.size() == 1) {
        start(project->program().tests[0].name, first);
    } else {
        QMenu* menu = transientMenu(&shell_);
        for (const bytecode::Test& one : project->program().tests) {
            menu->addAction(withoutMnemonics(tr("Debug %1").arg(toQt(one.name))), this,
                            [this, name = one.name, first] { start(name, first); });
        }
        menu->setActiveAction(menu->actions().front());
        menu->popup(shell_.editors().mapToGlobal(QPoint(40, 40)));
    }
}

void Debugging::start(const std::string& test, const DebugSession::Command& first) {
    shell_.workspace().whenCurrent(this, [this, test, first] {
        const SharedProject& project = shell_.workspace().project();
        if (!project->isCompiled()) {
            tell(tr("The project has errors that keep its tests from running."));
        } else if (std::ranges::count(project->program().tests, test, &bytecode::Test::name) == 0) {
            tell(tr("There is no test named %1 any more.").arg(toQt(test)));
        } else {
            session_.start(project, test, first);
        }
    });
}

void Debugging::startAtFailure() {
    const std::string test = testing_.tests().selectedTest();
    if (const testing::Failure* failure = testing_.tests().selectedFailure()) {
        const auto index = static_cast<std::size_t>(failure - testing_.runner().resultOf(test)->failures.data());
        start(test, [index](debug::Debugger& debugger, const std::stop_token&) { debugger.goToFailure(index); });
    }
}

void Debugging::switchPanels() {
    pinned_.reset();
    showPlace();
    if (session_.isActive()) {
        exploring_->leave();
        perspectives_.enter("debugging", panels_, [this] {
            const QSize size = shell_.size();
            shell_.resizeDocks({panels_[0], panels_[3]}, {size.width() * 39 / 100, size.width() * 22 / 100},
                               Qt::Horizontal);
            shell_.resizeDocks({panels_[1], panels_[2]}, {size.width() * 39 / 100, size.width() * 39 / 100},
                               Qt::Horizontal);
            shell_.resizeDocks({panels_[1], panels_[3], panels_[5]},
                               {size.height() * 27 / 100, size.height() * 27 / 100, size.height() * 56 / 100},
                               Qt::Vertical);
        });
    } else {
        perspectives_.leave("debugging");
    }
    bar_->setVisible(session_.isActive());
}

void Debugging::showPlace() {
    const debug::Moment& moment = session_.moment();
    marked_ = moment.stack.empty() ? source::Location() : moment.stack[moment.frame].location;
    const bool hasFailed = moment.stop.cause == debug::Stop::Cause::Failure && moment.frame == 0;
    shell_.editors().markFailure(hasFailed ? marked_ : source::Location(), toQt(moment.stop.detail));
    shell_.editors().markCurrent(hasFailed ? source::Location() : marked_);
}

void Debugging::noticeEdits() {
    if (session_.isActive()) {
        bar_->setOutdated(!haveSameTexts(session_.project()->sources(), shell_.workspace().project()->sources()));
    }
}

/// With no step set aside, it shows what the latest statement of the test to write anything has done.
void Debugging::compareSteps() {
    const debug::Moment& now = session_.moment();
    comparison_ = comparison_ ? comparison_ : new CompareWindow(session_, &shell_);
    comparison_->compare(pinned_.value_or(session_.timeline().statementOf(now.lastWrite.value_or(0))), now.step);
}

void Debugging::tell(const QString& problem) {
    shell_.statusBar()->showMessage(problem, 8000);
}

} // namespace towtank::ui
