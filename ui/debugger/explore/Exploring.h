#pragma once

#include "ui/debugger/explore/ExploreSession.h"

class QAction;
class QDockWidget;
class QToolBar;

namespace towtank::ui {

class Banner;
class Console;
class Perspectives;
class Shell;
class StateEditor;
class Testing;

/// The part of the workbench in which a state is built by hand and saved as a test. The state outlasts its panels.
class Exploring : public QObject {
    Q_OBJECT

public:
    Exploring(Shell& shell, Testing& testing, Perspectives& perspectives);
    ~Exploring() override;

    /// Brings back the ordinary panels.
    void leave();

signals:
    /// Its panels are about to take the window.
    void entering();

private:
    void addActions(QToolBar& tools);
    [[nodiscard]] QWidget* makeWaitingNotice();
    void addRules();
    void enter();
    void followProject();
    void startAfresh();
    void save(const QString& name);

    Shell& shell_;
    Testing& testing_;
    Perspectives& perspectives_;
    ExploreSession session_;
    StateEditor* editor_;
    Banner* banner_;
    Console* console_;
    QAction* toggle_ = nullptr;
    QList<QDockWidget*> panels_;
};

} // namespace towtank::ui
