#include "ui/results/TestsPanel.h"

#include "core/project/Project.h"
#include "ui/common/Banner.h"
#include "ui/common/Icons.h"
#include "ui/common/PlaceTree.h"
#include "ui/common/Texts.h"
#include "ui/results/FailureView.h"
#include "ui/results/TestRunner.h"

#include <QLabel>
#include <QProgressBar>
#include <QVBoxLayout>

namespace towtank::ui {
namespace {

using testing::Verdict;

QIcon iconOf(const testing::TestResult* result, bool isStale) {
    if (result == nullptr) {
        return icon("pending", Tone::Muted);
    }
    const Tone tone = result->verdict == Verdict::Pass   ? Tone::Success
                      : result->verdict == Verdict::Fail ? Tone::Error
                                                         : Tone::Warning;
    return icon(toQt(testing::nameOf(result->verdict)), isStale ? Tone::Muted : tone);
}

QString wordFor(const testing::TestResult* result) {
    return result == nullptr                  ? TestsPanel::tr("not run")
           : result->verdict == Verdict::Pass ? TestsPanel::tr("passed")
           : result->verdict == Verdict::Fail ? TestsPanel::tr("failed")
                                              : TestsPanel::tr("inconclusive");
}

} // namespace

TestsPanel::TestsPanel(Workspace& workspace, TestRunner& runner)
    : workspace_(workspace),
      runner_(runner),
      summary_(plainLabel({})),
      progress_(new QProgressBar),
      banner_(new Banner),
      tree_(new PlaceTree({tr("Tests")})) {
    summary_->setObjectName("testSummary");
    summary_->setContentsMargins(8, 6, 8, 6);
    progress_->setFormat(tr("%v of %m"));
    progress_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(summary_);
    column->addWidget(progress_);
    column->addWidget(banner_);
    column->addWidget(tree_, 1);
    setFocusProxy(tree_);

    connect(&workspace, &Workspace::opened, this, &TestsPanel::listTests);
    connect(&workspace, &Workspace::projectChanged, this, &TestsPanel::listTests);
    connect(&runner, &TestRunner::progressed, this, &TestsPanel::showProgress);
    connect(&runner, &TestRunner::finished, this, &TestsPanel::showRun);
    connect(&runner, &TestRunner::outdated, this, &TestsPanel::showVerdicts);
    connect(tree_, &QTreeWidget::currentItemChanged, this, &TestsPanel::selected);
}

std::string TestsPanel::selectedTest() const {
    const QTreeWidgetItem* row = tree_->currentItem();
    return row == nullptr ? std::string() : (row->parent() ? row->parent() : row)->text(0).toStdString();
}

const testing::Failure* TestsPanel::selectedFailure() const {
    const testing::TestResult* result = runner_.resultOf(selectedTest());
    const QModelIndex row = tree_->currentIndex();
    const std::size_t index = row.parent().isValid() ? row.row() : 0;
    return result != nullptr && index < result->failures.size() ? &result->failures[index] : nullptr;
}

std::set<std::string> TestsPanel::unpassedTests() const {
    std::set<std::string> found;
    for (const QString& name : names_) {
        if (const auto* result = runner_.resultOf(name.toStdString()); result && result->verdict != Verdict::Pass) {
            found.insert(result->name);
        }
    }
    return found;
}

void TestsPanel::selectNextFailure() {
    std::vector<QTreeWidgetItem*> failures;
    std::size_t next = 0;
    for (QTreeWidgetItemIterator row(tree_); *row != nullptr; ++row) {
        if ((*row)->parent() != nullptr) {
            failures.push_back(*row);
        }
        next = *row == tree_->currentItem() ? failures.size() : next;
    }
    if (!failures.empty()) {
        tree_->setCurrentItem(nullptr);
        tree_->setCurrentItem(failures[next % failures.size()]);
    }
}

void TestsPanel::listTests() {
    const SharedProject& project = workspace_.compiledProject();
    const std::span<const bytecode::Test> tests =
        project ? project->program().tests : std::span<const bytecode::Test>();
    QStringList names;
    for (const bytecode::Test& test : tests) {
        names << toQt(test.name);
    }
    // An edit must not move the user's caret, which choosing a row does.
    const QSignalBlocker quiet(tree_);
    if (names != names_) {
        names_ = names;
        tree_->clear();
        for (const QString& name : std::as_const(names)) {
            showFailures(*tree_->addRow(nullptr, {name}));
        }
        showVerdicts();
    }
    for (int index = 0; index < names.size(); ++index) {
        PlaceTree::setLocation(*tree_->topLevelItem(index), project->sources().locate(tests[index].range));
    }
    summary_->setVisible(!names.isEmpty());
    tree_->setPlaceholder(project ? tr("There are no tests yet.\nWrite one in a JAL file.") : QString());
}

void TestsPanel::showFailures(QTreeWidgetItem& row) {
    qDeleteAll(row.takeChildren());
    if (const testing::TestResult* result = runner_.resultOf(row.text(0).toStdString())) {
        for (const testing::Failure& failure : result->failures) {
            tree_->addRow(&row, {titleOf(failure) + ": " + toQt(failure.message)}, failure.location);
        }
        row.setExpanded(true);
    }
}

void TestsPanel::showVerdicts() {
    QMap<Verdict, int> counts;
    bool isAnyStale = false;
    for (int index = 0; index < names_.size(); ++index) {
        const std::string name = names_[index].toStdString();
        const testing::TestResult* result = runner_.resultOf(name);
        QTreeWidgetItem* row = tree_->topLevelItem(index);
        const QString told = names_[index] + ": " + wordFor(result);
        row->setIcon(0, iconOf(result, runner_.isStale(name)));
        row->setData(0, Qt::AccessibleTextRole, told);
        row->setToolTip(0, plainToolTip(told));
        isAnyStale = isAnyStale || runner_.isStale(name);
        if (result != nullptr) {
            ++counts[result->verdict];
        }
    }
    QString summary = tr("Not run yet");
    if (!counts.isEmpty()) {
        summary = tr("%1 passed, %2 failed").arg(counts.value(Verdict::Pass)).arg(counts.value(Verdict::Fail));
    }
    if (counts.contains(Verdict::Inconclusive)) {
        summary = tr("%1, %2 inconclusive").arg(summary).arg(counts[Verdict::Inconclusive]);
    }
    summary_->setText(isAnyStale ? tr("%1 (edited since)").arg(summary) : summary);
}

void TestsPanel::showProgress(int done, int total) {
    banner_->hide();
    progress_->setRange(0, total);
    progress_->setValue(done);
    progress_->show();
}

void TestsPanel::showRun(const QStringList& names, const QString& problem) {
    progress_->hide();
    if (problem.isEmpty()) {
        banner_->hide();
    } else {
        banner_->say(Tone::Warning, problem);
    }
    QSignalBlocker quiet(tree_);
    const QSet<QString> ran(names.begin(), names.end());
    const QString before = toQt(selectedTest());
    QTreeWidgetItem* firstFailure = nullptr;
    for (int index = 0; index < names_.size(); ++index) {
        if (QTreeWidgetItem* row = tree_->topLevelItem(index); ran.contains(names_[index])) {
            showFailures(*row);
            firstFailure = firstFailure ? firstFailure : row->child(0);
        }
    }
    QTreeWidgetItem* again =
        ran.contains(before) ? tree_->topLevelItem(static_cast<int>(names_.indexOf(before))) : nullptr;
    tree_->setCurrentItem(firstFailure ? firstFailure : again);
    quiet.unblock();
    showVerdicts();
    emit selected();
}

} // namespace towtank::ui
