#pragma once

#include "ui/debugger/BreakpointList.h"
#include "ui/debugger/DebugSession.h"
#include "ui/debugger/Perspectives.h"

class QAction;
class QDockWidget;
class QMenu;

namespace towtank::ui {

class BreakpointsPanel;
class CompareWindow;
class DebugBar;
class Exploring;
class Shell;
class Testing;

/// The part of the workbench that debugs tests and explores states. Debugging.cpp ties its panels to the session, and
/// DebuggingActions.cpp has the menu.
class Debugging : public QObject {
    Q_OBJECT

public:
    Debugging(Shell& shell, Testing& testing);
    ~Debugging() override;

private:
    void addPanels();
    void addActions();
    void addStartingActions(QMenu& menu);
    [[nodiscard]] QList<QAction*> addSteppingActions(QMenu& menu);
    void addBreakpointActions(QMenu& menu);
    void enableActions();

    /// The test that the caret is in or that is selected, or else one that the user picks.
    void startCurrent(const DebugSession::Command& first);
    void start(const std::string& test, const DebugSession::Command& first);
    void startAtFailure();
    void switchPanels();
    void showPlace();
    void noticeEdits();
    void compareSteps();
    void tell(const QString& problem);

    Shell& shell_;
    Testing& testing_;
    DebugSession session_;
    BreakpointList breakpoints_;
    Perspectives perspectives_;
    std::unique_ptr<Exploring> exploring_;
    BreakpointsPanel* breakpointsPanel_ = nullptr;
    DebugBar* bar_ = nullptr;
    CompareWindow* comparison_ = nullptr;
    /// In the order in which they first stand in front of each other.
    QList<QDockWidget*> panels_;
    /// What the editor marks, and the step that the user has set aside for comparing.
    source::Location marked_;
    std::optional<debug::Step> pinned_;
    /// Each action with what must hold for it to be enabled.
    QList<std::pair<QAction*, std::function<bool()>>> conditions_;
};

} // namespace towtank::ui
