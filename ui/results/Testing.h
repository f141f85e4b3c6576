#pragma once

#include "ui/results/TestRunner.h"

class QAction;
class QMenu;

namespace towtank::ui {

class DiagramView;
class FailureView;
class Shell;
class TestsPanel;

/// The part of the workbench that runs tests, and shows a failure's line beside its objects and its story.
class Testing : public QObject {
    Q_OBJECT

public:
    explicit Testing(Shell& shell);

    [[nodiscard]] TestRunner& runner() { return runner_; }
    [[nodiscard]] TestsPanel& tests() const { return *tests_; }
    [[nodiscard]] DiagramView& objectDiagram() const { return *objects_; }
    /// The test that the caret is in, or else the selected one. Empty if there is neither.
    [[nodiscard]] std::string currentTest() const;

private:
    void addActions();
    void enableActions();
    void showSelection();
    /// Brings the failure's line and panels to the front.
    void reveal(const testing::Failure& failure);
    void showObject(const QString& name);

    Shell& shell_;
    TestRunner runner_;
    TestsPanel* tests_;
    FailureView* failure_;
    DiagramView* objects_;
    QList<QAction*> starting_;
    QAction* cancel_ = nullptr;
};

} // namespace towtank::ui
