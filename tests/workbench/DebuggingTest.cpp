#include "Driver.h"

#include "core/diagram/Picking.h"
#include "tests/support/UserFolders.h"
#include "ui/common/Theme.h"

#include "ui/debugger/DebugBar.h"
#include "ui/debugger/TimelineView.h"
#include "ui/debugger/ValueTree.h"
#include "ui/debugger/explore/OfferDialog.h"
#include "ui/diagram/DiagramCanvas.h"
#include "ui/diagram/DiagramView.h"

#include <QApplication>
#include <QDockWidget>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTest>
#include <QToolButton>
#include <QWindow>

namespace towtank::tests {
namespace {

using ui::DiagramView;
using ui::ValueTree;

/// The line that the editor marks as about to run.
QString currentLine(const Driver& user) {
    const QList<int> lines = user.editor().markedLines(ui::TextMark::Current);
    return lines.isEmpty() ? QString() : user.editor().text(lines[0] - 1).trimmed();
}

QString currentNode(const DiagramView& view) {
    const std::optional<std::size_t> node = view.canvas()->highlights().current;
    return node && !view.isLayingOut() ? view.diagram().nodes[*node].title() : QString();
}

QString status(const Driver& user) {
    return user.find<QLabel>("debugStatus").text();
}

QTreeWidgetItem* row(const Driver& user, const char* tree, const QString& name) {
    return user.find<QTreeWidget>(tree).findItems(name, Qt::MatchExactly | Qt::MatchRecursive).value(0);
}

QString valueIn(const Driver& user, const char* tree, const QString& name) {
    const QTreeWidgetItem* found = row(user, tree, name);
    return found ? found->text(ValueTree::Value) : QString();
}

void clickValue(QTreeWidgetItem* item) {
    QTreeWidget* tree = item->treeWidget();
    tree->scrollToItem(item);
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                      tree->visualRect(tree->indexFromItem(item, ValueTree::Value)).center());
}

void clickButton(const Driver& user, const QString& text) {
    for (QToolButton* button : user.window.findChildren<QToolButton*>()) {
        if (button->text() == text && button->isVisible()) {
            return QTest::mouseClick(button, Qt::LeftButton);
        }
    }
    QFAIL(qPrintable("no button " + text));
}

/// Where the diagram shows this text. Null until it does.
QPoint pointOf(const DiagramView& view, const QString& text) {
    const std::vector<diagram::Part> parts = diagram::partsContaining(view.diagram(), text);
    if (view.isLayingOut() || parts.empty()) {
        return {};
    }
    if (parts[0].kind == diagram::Part::Kind::Edge) {
        const std::vector<QPointF>& route = view.diagram().edges[parts[0].index].route;
        return view.toViewport((route[0] + route[1]) / 2);
    }
    return view.toViewport(diagram::boundsOf(view.diagram(), parts[0]).center());
}

void clickOn(const DiagramView& view, const QString& text) {
    QTRY_VERIFY(!pointOf(view, text).isNull());
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, pointOf(view, text));
}

QAction* entry(const QWidget* menu, const QString& start) {
    for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
        if (action->iconText().startsWith(start)) {
            return action;
        }
    }
    return nullptr;
}

/// Without a window manager, nobody gives the focus back when a menu or a dialog closes.
void reactivate(const QWidget& widget) {
    if (QApplication::activeModalWidget() == nullptr) {
        widget.window()->windowHandle()->requestActivate();
        QTRY_COMPARE(QApplication::activeWindow(), widget.window());
    }
}

/// Opens the context menu at `at`, and goes down the entries that start with these texts.
void pick(QWidget* widget, QPoint at, const QStringList& path) {
    QContextMenuEvent event(QContextMenuEvent::Mouse, at, widget->mapToGlobal(at));
    QApplication::sendEvent(widget, &event);
    QWidget* popup = QApplication::activePopupWidget();
    QApplication::processEvents();
    const QWidget* menu = popup;
    QAction* action = nullptr;
    for (const QString& text : path) {
        QTRY_VERIFY2(entry(menu, text), qPrintable(text));
        action = entry(menu, text);
        menu = action->menu();
    }
    action->trigger();
    popup->close();
    reactivate(*widget);
}

template <typename Dialog>
void answer(const Driver& user, const QStringList& texts) {
    QTRY_VERIFY(qobject_cast<Dialog*>(QApplication::activeModalWidget()));
    QWidget* dialog = QApplication::activeModalWidget();
    const QList<QLineEdit*> fields = dialog->findChildren<QLineEdit*>();
    for (int i = 0; i < texts.size(); ++i) {
        fields.at(i)->selectAll();
        QTest::keyClicks(fields[i], texts[i]);
    }
    QTest::keyClick(dialog, Qt::Key_Return);
    reactivate(user.window);
}

void dragLink(const DiagramView& view, const QString& from, const QString& to) {
    QTRY_VERIFY(!pointOf(view, from).isNull() && !pointOf(view, to).isNull());
    const QPoint end = pointOf(view, to);
    QTest::mousePress(view.viewport(), Qt::LeftButton, Qt::ShiftModifier, pointOf(view, from));
    QMouseEvent move(QEvent::MouseMove, end, view.viewport()->mapToGlobal(end), Qt::NoButton, Qt::LeftButton,
                     Qt::ShiftModifier);
    QApplication::sendEvent(view.viewport(), &move);
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, Qt::ShiftModifier, end);
}

} // namespace

/// What is expected is read off the bank example, whose `promote` forgets to add the bonus to the rate.
class DebuggingTest : public QObject {
    Q_OBJECT

    static constexpr auto guiltyLine = "account.rate = customer.bonus();";

    void debugFailure() {
        QVERIFY(user_->runTests());
        clickButton(*user_, "Debug Failure");
        QTRY_VERIFY(status(*user_).startsWith("Failure"));
    }

    UserFolders folders_;
    std::unique_ptr<Sandbox> bank_;
    std::unique_ptr<Driver> user_;

private slots:
    void init() {
        QSettings().clear();
        ui::Theme().apply();
        bank_ = std::make_unique<Sandbox>();
        bank_->copyFrom(sourcePath("resources/examples/bank"));
        user_ = std::make_unique<Driver>(*bank_);
    }

    void cleanup() { user_.reset(); }

    void reachesAWrongValuesOriginByWatchpointAndReverseContinue() {
        debugFailure();
        const auto& objects = user_->find<DiagramView>("stepObjects");
        QTRY_VERIFY(!pointOf(objects, "rate = 1").isNull());
        pick(objects.viewport(), pointOf(objects, "rate = 1"), {"Break When Account1.rate"});
        Driver::press("Shift+F8");
        QTRY_COMPARE(currentLine(*user_), guiltyLine);
        QVERIFY(status(*user_).contains("Account1.rate goes from 2 to 1"));
        QTRY_VERIFY(!pointOf(objects, "rate = 2").isNull());

        user_->find<QLineEdit>("watchEntry").setFocus();
        Driver::type("account.rate + customer.bonus()\n");
        QTRY_COMPARE(valueIn(*user_, "variableTree", "account.rate + customer.bonus()"), "3");

        Driver::press("Shift+F5");
        QCOMPARE(currentLine(*user_), "");
        QVERIFY(user_->find<QDockWidget>("failure").isVisible());
        QVERIFY(!user_->find<QDockWidget>("variables").isVisible());
        QCOMPARE(user_->testSummary(), "1 passed, 1 failed");
    }

    void reachesTheGuiltyLineInThreeClicks() {
        debugFailure();
        QCOMPARE(valueIn(*user_, "whyTree", "savings.balance"), "1010");
        clickValue(row(*user_, "whyTree", "savings.balance"));
        QTRY_COMPARE(currentLine(*user_), "balance += amount;");
        clickOn(user_->find<DiagramView>("stepObjects"), "rate = 1");
        QTRY_COMPARE(currentLine(*user_), guiltyLine);

        Driver::press("F4");
        QTRY_COMPARE(currentLine(*user_), "balance += amount;");
        clickValue(row(*user_, "variableTree", "amount"));
        QTRY_COMPARE(currentLine(*user_), "account.deposit(earned);");
        clickOn(user_->find<DiagramView>("stepObjects"), "Owns");
        QTRY_COMPARE(currentLine(*user_), "_create_link_Owns(owner, account);");
    }

    void stopsAtAConditionalBreakpointAndStepsBothWays() {
        user_->goTo("bank.jal", 33);
        Driver::press("Shift+F9");
        answer<QInputDialog>(*user_, {"amount = 200"});
        user_->goTo("tests.jal", 12);
        Driver::press("F5");
        QTRY_COMPARE(currentLine(*user_), "balance += amount;");
        QCOMPARE(valueIn(*user_, "variableTree", "balance"), "300");
        QTRY_COMPARE(valueIn(*user_, "whyTree", "Bank::BooksBalance"), "true");
        const auto& objects = user_->find<DiagramView>("stepObjects");
        QTRY_VERIFY(!objects.isLayingOut());
        const QPointF place = objects.objectNamed("ada")->box.topLeft();

        Driver::press("F10");
        QTRY_COMPARE(valueIn(*user_, "variableTree", "balance"), "500");
        QTRY_COMPARE(valueIn(*user_, "whyTree", "Bank::BooksBalance"), "false for bank");
        QTRY_COMPARE(objects.objectNamed("Account2")->change, diagram::Change::Changed);
        QCOMPARE(objects.objectNamed("ada")->box.topLeft(), place);
        Driver::click(row(*user_, "callStack", "bank.transfer"));
        QTRY_COMPARE(currentLine(*user_), "target.deposit(amount);");
        QCOMPARE(valueIn(*user_, "variableTree", "source"), "Account1");
        Driver::press("F7");
        QTRY_COMPARE(currentLine(*user_), "balance += amount;");
        Driver::press("Shift+F7");
        Driver::press("F8");
        QTRY_COMPARE(currentLine(*user_), "source.withdraw(amount);");
    }

    void movesTheGraphAndTheCallsWithTheText() {
        user_->goTo("tests.jal", 12);
        Driver::press("F5");
        QTRY_VERIFY(status(*user_).startsWith("Failure"));
        const auto& flow = user_->find<DiagramView>("stepFlow");
        QTRY_VERIFY(currentNode(flow).contains("savings.balance = 1030"));

        Driver::press("Ctrl+Alt+7");
        clickOn(user_->find<DiagramView>("stepCalls"), "promote(ada)");
        QTRY_COMPARE(currentLine(*user_), "bank.promote(ada);");
        Driver::press("F11");
        QTRY_VERIFY(currentNode(flow).contains("customer.tier"));

        clickOn(flow, "account.rate");
        Driver::press("B");
        QVERIFY(user_->window.editors().breakpoints().find(bank_->path("bank.jal"), 18));
        Driver::press("F5");
        QTRY_COMPARE(currentLine(*user_), guiltyLine);
        QVERIFY(currentNode(flow).contains("account.rate"));
    }

    void scrubsAndComparesTwoSteps() {
        user_->goTo("tests.jal", 12);
        Driver::press("F10");
        QTRY_COMPARE(currentLine(*user_), "Bank bank = _create_object_Bank();");
        auto& timeline = user_->find<ui::TimelineView>();
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, {timeline.width() - 1, 10});
        QTRY_VERIFY(status(*user_).contains("ended, and failed"));
        for (int i = 0; i < 7; ++i) {
            QTest::keyClick(&timeline, Qt::Key_PageUp);
        }
        QTRY_COMPARE(currentLine(*user_), "bank.promote(ada);");
        Driver::press("F10");
        QTRY_COMPARE(currentLine(*user_), "bank.transfer(savings, current, 200);");
        Driver::press("Ctrl+K");
        QTRY_VERIFY(row(*user_, "differences", "Account1.rate"));
        QCOMPARE(user_->find<QTreeWidget>("differences").topLevelItemCount(), 2);
        const std::array sides = {&user_->find<DiagramView>("earlierObjects"),
                                  &user_->find<DiagramView>("laterObjects")};
        QTRY_VERIFY(!pointOf(*sides[0], "rate = 2").isNull());
        QCOMPARE(sides[0]->objectNamed("bob")->box.topLeft(), sides[1]->objectNamed("bob")->box.topLeft());
    }

    void keepsWorkingDuringALongRunAndGivesItUp() {
        bank_->write("tests.jal",
                     "test long {\n" + QByteArray("for (int i = 0; i < 8000000; i++) {}\n").repeated(500) + "}");
        user_->window.workspace().reload();
        QVERIFY(user_->settle());
        Driver::press("F5");
        QTRY_VERIFY(status(*user_).contains("steps so far"));
        Driver::press("Shift+Esc");
        QVERIFY(user_->find<ui::DebugBar>().isHidden());
    }

    void buildsAStateByHandAndSavesItAsATestThatPasses() {
        clickButton(*user_, "Explore");
        const auto& state = user_->find<DiagramView>("stateEditor");
        QTRY_COMPARE(valueIn(*user_, "liveRules", "multiplicities"), "true");
        pick(state.viewport(), {5, 5}, {"New Object", "Bank"});
        QTRY_VERIFY(!pointOf(state, "bank1").isNull());
        pick(state.viewport(), {5, 5}, {"New Object", "Account"});
        QTRY_COMPARE(valueIn(*user_, "liveRules", "multiplicities"), "false for account1");
        user_->find<QLineEdit>("consolePrompt").setFocus();
        Driver::type("create ada : Customer\n");
        dragLink(state, "account1", "bank1");
        QTRY_VERIFY(!pointOf(state, "Keeps").isNull());
        dragLink(state, "ada", "account1");
        QTRY_COMPARE(valueIn(*user_, "liveRules", "multiplicities"), "true");

        QTRY_VERIFY(!pointOf(state, "balance = 0").isNull());
        QTest::mouseDClick(state.viewport(), Qt::LeftButton, {}, pointOf(state, "balance = 0"));
        answer<ui::OfferDialog>(*user_, {"-5"});
        QTRY_COMPARE(valueIn(*user_, "liveRules", "Account::NotOverdrawn"), "false for account1");
        state.focusProxy()->setFocus();
        Driver::press("Ctrl+Z");
        QTRY_COMPARE(valueIn(*user_, "liveRules", "Account::NotOverdrawn"), "true");

        QTRY_VERIFY(!pointOf(state, "balance = 0").isNull());
        pick(state.viewport(), pointOf(state, "account1"), {"Call", "deposit"});
        answer<ui::OfferDialog>(*user_, {"70"});
        QTRY_VERIFY(!pointOf(state, "deposits = 70").isNull());
        user_->find<QLineEdit>("consolePrompt").setFocus();
        Driver::type("ada.accounts.balance->sum()\n");
        QTRY_VERIFY(user_->find<QPlainTextEdit>("consoleLog").toPlainText().endsWith("70 : Integer"));

        clickButton(*user_, "Save as Test…");
        answer<QInputDialog>(*user_, {"takesADeposit"});
        QTRY_COMPARE(user_->testSummary(), "1 passed, 0 failed");
        const QByteArray saved = bank_->read("takesADeposit.jal");
        QVERIFY(saved.contains("account1.deposit(70);") && saved.contains("account1.balance = 70"));
        QVERIFY(!saved.contains("-5"));
    }
};

} // namespace towtank::tests

QTEST_MAIN(towtank::tests::DebuggingTest)
#include "DebuggingTest.moc"
