// The Debug menu and its buttons. The forward keys are those of Qt Creator.
#include "ui/common/Icons.h"
#include "ui/common/PlaceTree.h"
#include "ui/common/Texts.h"
#include "ui/debugger/BreakpointsPanel.h"
#include "ui/debugger/DebugBar.h"
#include "ui/debugger/Debugging.h"
#include "ui/debugger/Prompts.h"
#include "ui/editor/EditorArea.h"
#include "ui/results/Testing.h"
#include "ui/results/TestsPanel.h"
#include "ui/shell/Shell.h"

#include <QMenu>

namespace towtank::ui {
namespace {

using debug::Debugger;
using debug::Direction;
using debug::Stride;

void runFromStart(Debugger& debugger, const std::stop_token& stop) {
    debugger.runFromStart(stop);
}

void standAtStart(Debugger& debugger, const std::stop_token& /*stop*/) {
    debugger.goTo(0);
}

} // namespace

void Debugging::addActions() {
    QMenu& menu = *shell_.addMenu(tr("&Debug"));
    const auto isActive = [this] { return session_.isActive(); };
    const auto isReady = [this] { return session_.isReady(); };
    addStartingActions(menu);
    QAction* restart = menu.addAction(icon("restart"), tr("R&estart"), Qt::CTRL | Qt::SHIFT | Qt::Key_F5, this,
                                      [this] { start(std::string(session_.test()), runFromStart); });
    QAction* interrupt =
        menu.addAction(tr("Interru&pt"), Qt::SHIFT | Qt::Key_Escape, &session_, &DebugSession::interrupt);
    QAction* end = menu.addAction(icon("stop", Tone::Error), tr("&Stop Debugging"), Qt::SHIFT | Qt::Key_F5, &session_,
                                  &DebugSession::end);
    menu.addSeparator();
    QList<QAction*> buttons = addSteppingActions(menu);
    menu.addSeparator();
    QAction* back =
        menu.addAction(icon("undo"), tr("Return from &Jump"), Qt::Key_F4, &session_, &DebugSession::returnFromJump);
    QAction* pin = menu.addAction(tr("Set T&his Step Aside"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, this, [this] {
        pinned_ = session_.moment().step;
        tell(tr("Step %L1 is set aside for comparing.").arg(*pinned_));
    });
    QAction* compare =
        menu.addAction(icon("compare"), tr("Co&mpare Steps…"), Qt::CTRL | Qt::Key_K, this, &Debugging::compareSteps);
    menu.addSeparator();
    addBreakpointActions(menu);
    conditions_ << std::pair(restart, isActive) << std::pair(interrupt, isActive) << std::pair(end, isActive)
                << std::pair(pin, isReady) << std::pair(compare, isReady)
                << std::pair(back, [this] { return session_.canReturn(); });

    buttons << nullptr << back << compare << nullptr << restart << end;
    for (QAction* button : std::as_const(buttons)) {
        if (button != nullptr) {
            button->setToolTip(button->iconText() + " (" + button->shortcut().toString(QKeySequence::NativeText) + ')');
        }
    }
    bar_ = new DebugBar(session_, buttons, interrupt);
    shell_.addToolBarBreak();
    shell_.addToolBar(bar_);
    bar_->hide();
}

void Debugging::addStartingActions(QMenu& menu) {
    QAction* test = menu.addAction(icon("debug", Tone::Success), tr("Debug Current &Test"), this,
                                   [this] { startCurrent(runFromStart); });
    QAction* failure = menu.addAction(icon("debug", Tone::Error), tr("Debug Selected &Failure"), Qt::CTRL | Qt::Key_F5,
                                      this, &Debugging::startAtFailure);
    conditions_ << std::pair(failure, [this] { return testing_.tests().selectedFailure() != nullptr; });
    test->setIconText(tr("Debug"));
    test->setToolTip(tr("Debug Current Test (F5)"));
    failure->setIconText(tr("Debug Failure"));
    shell_.toolBar().addSeparator();
    addLabelled(shell_.toolBar(), test);
    addLabelled(shell_.toolBar(), failure);

    PlaceTree& tests = testing_.tests().tree();
    tests.addAction(test->icon(), tr("Debug This Test"), this, [this] {
        if (const std::string selected = testing_.tests().selectedTest(); !selected.empty()) {
            start(selected, runFromStart);
        }
    });
    tests.addAction(failure);
}

/// Returns the buttons, mirrored around the present. Without a session, the forward ones begin one.
QList<QAction*> Debugging::addSteppingActions(QMenu& menu) {
    const auto forwards = [&](const char* look, const QString& text, const QKeySequence& keys, Stride stride) {
        return menu.addAction(
            icon(look, stride == Stride::Continue ? Tone::Success : Tone::Accent), text, keys, this, [this, stride] {
                session_.isActive() ? session_.move(stride, Direction::Forwards)
                                    : startCurrent(stride == Stride::Continue ? runFromStart : standAtStart);
            });
    };
    const auto backwards = [&](const char* look, const QString& text, const QKeySequence& keys, Stride stride) {
        QAction* action = menu.addAction(icon(look, Tone::Keyword), text, keys, this,
                                         [this, stride] { session_.move(stride, Direction::Backwards); });
        conditions_ << std::pair(action, [this] { return session_.isReady(); });
        return action;
    };
    QAction* go = forwards("continue", tr("&Continue"), Qt::Key_F5, Stride::Continue);
    QAction* over = forwards("step-over", tr("Step &Over"), Qt::Key_F10, Stride::Over);
    QAction* into = forwards("step-into", tr("Step &Into"), Qt::Key_F11, Stride::Into);
    QAction* out = forwards("step-out", tr("Step O&ut"), Qt::SHIFT | Qt::Key_F11, Stride::Out);
    QAction* toLine = menu.addAction(tr("Ru&n to Line"), Qt::CTRL | Qt::Key_F10, this, [this] {
        const source::Location caret = shell_.editors().cursorLocation();
        session_.runTo({.file = caret.file, .line = caret.line});
    });
    conditions_ << std::pair(toLine, [this] { return session_.isReady(); });
    menu.addSeparator();
    return {backwards("continue-back", tr("&Reverse Continue"), Qt::SHIFT | Qt::Key_F8, Stride::Continue),
            backwards("back-over", tr("Step Back O&ver"), Qt::Key_F8, Stride::Over),
            backwards("back-into", tr("Step B&ack Into"), Qt::Key_F7, Stride::Into),
            backwards("back-out", tr("Step Bac&k Out"), Qt::SHIFT | Qt::Key_F7, Stride::Out),
            nullptr,
            go,
            over,
            into,
            out};
}

void Debugging::addBreakpointActions(QMenu& menu) {
    const auto atCaret = [this](auto act) {
        return [this, act] {
            if (const source::Location caret = shell_.editors().cursorLocation(); !caret.file.empty()) {
                act(toQt(caret.file), caret.line);
            }
        };
    };
    menu.addAction(
        icon("breakpoint", Tone::Error), tr("Toggle &Breakpoint"), Qt::Key_F9, this,
        atCaret([this](const QString& file, int line) { shell_.editors().breakpoints().toggle(file, line); }));
    menu.addAction(tr("Breakpoint Con&dition…"), Qt::SHIFT | Qt::Key_F9, this,
                   atCaret([this](const QString& file, int line) { breakpointsPanel_->editCondition(file, line); }));
    menu.addMenu(breakpointsPanel_->writeMenu());
    menu.addMenu(breakpointsPanel_->constraintMenu());
    menu.addAction(tr("Remove All Breakpoints"), Qt::CTRL | Qt::SHIFT | Qt::Key_F9, &breakpoints_,
                   &BreakpointList::clear);
}

void Debugging::enableActions() {
    for (const auto& [action, holds] : std::as_const(conditions_)) {
        action->setEnabled(holds());
    }
}

} // namespace towtank::ui
