#pragma once

#include "core/testing/Results.h"

#include <QWidget>

#include <set>

class QLabel;
class QProgressBar;
class QTreeWidgetItem;

namespace towtank::ui {

class Banner;
class PlaceTree;
class TestRunner;
class Workspace;

/// The project's tests with their latest verdicts, and each failure beneath its test.
class TestsPanel : public QWidget {
    Q_OBJECT

public:
    TestsPanel(Workspace& workspace, TestRunner& runner);

    [[nodiscard]] PlaceTree& tree() const { return *tree_; }
    /// Empty if none is selected.
    [[nodiscard]] std::string selectedTest() const;
    /// The selected failure, or the first of the selected test; or null. Valid until the next run ends.
    [[nodiscard]] const testing::Failure* selectedFailure() const;
    /// Those that failed or were inconclusive.
    [[nodiscard]] std::set<std::string> unpassedTests() const;
    /// The next one down, going round.
    void selectNextFailure();

signals:
    /// The user or a finished run has chosen a row, or none.
    void selected();

private:
    void listTests();
    void showVerdicts();
    void showProgress(int done, int total);
    void showRun(const QStringList& names, const QString& problem);
    void showFailures(QTreeWidgetItem& row);

    Workspace& workspace_;
    TestRunner& runner_;
    QStringList names_;
    QLabel* summary_;
    QProgressBar* progress_;
    Banner* banner_;
    PlaceTree* tree_;
};

} // namespace towtank::ui
