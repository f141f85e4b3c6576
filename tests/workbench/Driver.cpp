#include "Driver.h"

#include "ui/common/Banner.h"
#include "ui/common/Texts.h"
#include "ui/results/TestsPanel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QProgressBar>
#include <QTest>
#include <QTreeWidget>

namespace towtank::tests {
namespace {

constexpr int patience = 60'000;

} // namespace

Driver::Driver() {
    window.resize(1440, 900);
    window.show();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

Driver::Driver(const Sandbox& sandbox) : Driver() {
    window.openProject({sandbox.path()});
    QVERIFY(settle());
}

QString Driver::caret() const {
    return ui::shortPlace(window.editors().cursorLocation());
}

QString Driver::notices() const {
    QString text;
    for (const ui::Banner* banner : window.findChildren<ui::Banner*>()) {
        text += banner->isVisible() ? banner->text() : QString();
    }
    return text;
}

QString Driver::testSummary() const {
    return find<QLabel>("testSummary").text();
}

bool Driver::settle() {
    return QTest::qWaitFor([this] { return window.workspace().isCurrent(); }, patience);
}

bool Driver::runTests() {
    press("Ctrl+R");
    const auto* progress = find<ui::TestsPanel>().findChild<QProgressBar*>();
    return QTest::qWaitFor([progress] { return progress->isHidden(); }, patience);
}

void Driver::goTo(const QString& name, int line) {
    window.editors().open({(window.workspace().folder() + '/' + name).toStdString(), line, INT_MAX});
}

void Driver::press(const char* keys) {
    for (const QString& key : QString(keys).split(", ")) {
        QWidget* focus = QApplication::focusWidget();
        QTest::keySequence(focus ? focus : QApplication::activeWindow(), QKeySequence(key));
    }
}

void Driver::type(const QString& text) {
    for (const QChar character : text) {
        if (character == '\n') {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        } else {
            QTest::keyClicks(QApplication::focusWidget(), character);
        }
    }
}

void Driver::click(QTreeWidgetItem* row) {
    QApplication::processEvents();
    QTreeWidget* tree = row->treeWidget();
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(row).center());
}

void Driver::willAnswer(QMessageBox::StandardButton answer) {
    QTimer::singleShot(0, qApp, [answer] {
        auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        QVERIFY(question);
        question->button(answer)->click();
    });
}

} // namespace towtank::tests
