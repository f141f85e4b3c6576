#include "Driver.h"

#include "core/project/Project.h"
#include "tests/support/UserFolders.h"
#include "ui/editor/CompletionList.h"
#include "ui/editor/Document.h"
#include "ui/editor/FindBar.h"

#include <QDir>
#include <QLineEdit>
#include <QTest>
#include <QToolTip>

#include <random>

namespace towtank::tests {

using ui::TextMark;

class EditorTest : public QObject {
    Q_OBJECT

    UserFolders folders_;
    std::unique_ptr<Sandbox> shop_;

private slots:
    void init() {
        QSettings().clear();
        shop_ = std::make_unique<Sandbox>();
        shop_->write("shop.use",
                     "model Shop\nclass Till\nattributes\n  total : Integer\noperations\n  add(n : Integer)\nend\n");
        shop_->write("shop.jal", "void Till::add(int n) {\n  total = total + n;\n}\n");
    }

    void marksErrorsAsTheyAreTyped() {
        Driver user(*shop_);
        user.goTo("shop.jal", 2);
        Driver::type("\ntotl = 1;");
        QVERIFY(user.settle());
        QCOMPARE(user.editor().markedLines(TextMark::Error), QList({3}));
        QVERIFY(user.editor().messagesAt(3).value(0).contains("totl"));
        Driver::press("Ctrl+/");
        QVERIFY(user.settle());
        QCOMPARE(user.editor().text(2), "  // totl = 1;\n");
        QCOMPARE(user.editor().markedLines(TextMark::Error), QList<int>());
    }

    void marksErrorsInScripts() {
        shop_->write("day.soil", "!create till : Till\n");
        Driver user(*shop_);
        user.goTo("day.soil", 2);
        Driver::type("!till.add('one')");
        QVERIFY(user.settle());
        QTRY_VERIFY(!user.window.workspace().isCheckingScripts());
        QCOMPARE(user.editor().markedLines(TextMark::Error), QList({2}));
        QVERIFY2(user.editor().messagesAt(2).value(0).contains("String"),
                 qPrintable(user.editor().messagesAt(2).value(0)));
        user.editor().changeTo("!create till : Till\n!till.add(1)");
        QTRY_COMPARE(user.editor().markedLines(TextMark::Error), QList<int>());
    }

    void completesAndIndents() {
        Driver user(*shop_);
        user.goTo("shop.jal", 4);
        Driver::type("test t {\nTill t;\nt.");
        QTRY_VERIFY(user.find<ui::CompletionList>().isVisible());
        Driver::type("to\n = 1;\n}");
        QVERIFY2(user.editor().text().endsWith("test t {\n  Till t;\n  t.total = 1;\n}"),
                 qPrintable(user.editor().text()));
    }

    void showsTypesAndGoesToDefinitions() {
        Driver user(*shop_);
        user.goTo("shop.jal", 2);
        Driver::press("Home, Ctrl+I");
        QTRY_VERIFY(QToolTip::text().contains("Till::total : Integer"));
        Driver::press("F2");
        QTRY_COMPARE(user.caret(), "shop.use:4");
        Driver::press("Alt+Left");
        QCOMPARE(user.caret(), "shop.jal:2");
    }

    void findsAndReplaces() {
        shop_->write("shop.jal", "// é Total\n// total totals");
        Driver user(*shop_);
        Driver::press("Ctrl+F");
        Driver::type("total");
        QCOMPARE(user.editor().selectedText(), "Total");
        Driver::type("\n");
        QCOMPARE(user.caret(), "shop.jal:2");
        auto& finder = user.find<ui::FindBar>();
        finder.findChildren<QLineEdit*>().last()->setText("\\1");
        finder.replaceAll();
        QCOMPARE(user.editor().text(), "// é \\1\n// \\1 \\1s");
        Driver::press("Esc, Ctrl+Z");
        QCOMPARE(user.editor().text(), "// é Total\n// total totals");
        QVERIFY(!user.window.isWindowModified());
    }

    void breakpointsFollowEdits() {
        Driver user(*shop_);
        const ui::BreakpointMarks& marks = user.window.editors().breakpoints();
        const QPoint margin(5, user.editor().pointOf(user.editor().positionOf(2, 1)).y() + 5);
        QTest::mouseClick(user.editor().viewport(), Qt::LeftButton, {}, margin);
        QCOMPARE(marks.all().size(), 1U);
        const int id = marks.all()[0].id;
        user.goTo("shop.jal", 1);
        Driver::type("\n\n");
        QTRY_COMPARE(marks.all().at(0).line, 4);
        QCOMPARE(marks.all()[0].id, id);
    }

    void savesAsItWasWritten_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("CRLF") << QByteArray("// a\r\n// b\n") << QByteArray("// a\r\nx\r\n// b\n");
        QTest::newRow("CR") << QByteArray("// a\r// b") << QByteArray("// a\rx\r// b");
        QTest::newRow("mark") << QByteArray("\xef\xbb\xbf// \xc3\xa9\n") << QByteArray("\xef\xbb\xbf// \xc3\xa9\nx\n");
        QTest::newRow("Latin-1") << QByteArray("// \xe9\n") << QByteArray("// \xe9\nx\n");
        QTest::newRow("Latin-1 at the end") << QByteArray("//\n// \xe9") << QByteArray("//\nx\n// \xe9");
        QTest::newRow("UTF-16") << QByteArray("\xff\xfe;\0\n\0", 6) << QByteArray("\xff\xfe;\0\n\0x\0\n\0", 10);
    }

    void savesAsItWasWritten() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        shop_->write("shop.jal", before);
        Driver user(*shop_);
        user.goTo("shop.jal", 1);
        Driver::type("\nx");
        Driver::press("Ctrl+S");
        QCOMPARE(shop_->read("shop.jal"), after);
        QVERIFY(!user.window.isWindowModified());
    }

    void aFailedSaveLosesNothing() {
        shop_->write("shop.jal", "// \xe9");
        Driver user(*shop_);
        user.editor().append("€");
        Driver::willAnswer(QMessageBox::Save);
        QVERIFY(!user.window.close());
        QVERIFY(user.notices().contains("not saved"));
        QCOMPARE(shop_->read("shop.jal"), "// \xe9");
        QCOMPARE(user.editor().text(), "// é€");
    }

    void savingNeverReplacesAChangeUnseen() {
        Driver user(*shop_);
        Driver::type(" ");
        shop_->write("shop.jal", "// theirs");
        Driver::press("Ctrl+S");
        QVERIFY(user.notices().contains("Another program"));
        QCOMPARE(shop_->read("shop.jal"), "// theirs");
        Driver::press("Ctrl+S");
        QVERIFY(shop_->read("shop.jal").startsWith(" void"));
    }

    void closingAsks() {
        Driver user(*shop_);
        Driver::type(" ");
        Driver::willAnswer(QMessageBox::Cancel);
        QVERIFY(!user.window.close());
        Driver::willAnswer(QMessageBox::Save);
        QVERIFY(user.window.close());
        QVERIFY(shop_->read("shop.jal").startsWith(" void"));
    }

    void unsavedTextSurvivesACrash() {
        const QDir copies(folders_.path() + "/data/Towtank/EditorTest/recovery");
        const auto countCopies = [&copies] { return copies.entryList({"*.json"}).size(); };
        const qsizetype before = countCopies();
        {
            Driver crashing(*shop_);
            Driver::type("// mine\n");
            QTRY_COMPARE(countCopies(), before + 1);
            const Driver other(*shop_);
            QVERIFY(!other.window.isWindowModified());
        }
        {
            Driver user(*shop_);
            QVERIFY(user.editor().text().startsWith("// mine\nvoid"));
            QVERIFY(user.notices().contains("recovered"));
            QVERIFY(shop_->read("shop.jal").startsWith("void"));
            Driver::willAnswer(QMessageBox::Discard);
            QVERIFY(user.window.close());
        }
        QVERIFY(Driver(*shop_).editor().text().startsWith("void"));
    }

    void followsChangesOnDisk() {
        Driver user(*shop_);
        Driver::type("// mine\n");
        user.goTo("shop.use", 1);
        // As tools export: the old file goes, and a new one comes.
        const QByteArray model = shop_->read("shop.use") + "class Drawer end\n";
        QVERIFY(QFile::remove(shop_->path("shop.use")));
        QTRY_VERIFY(!user.window.workspace().project()->isCompiled());
        shop_->write("shop.use", model);
        QTRY_COMPARE(user.window.workspace().compiledProject()->model().classifiersNamed("Drawer").size(), 1U);
        QCOMPARE(user.editor().text(), model);
        QCOMPARE(user.notices(), "");

        user.goTo("shop.jal", 1);
        shop_->write("shop.jal", "// theirs\n");
        QTRY_VERIFY(user.notices().contains("Another program"));
        QVERIFY(user.editor().text().startsWith("// mine"));
    }

    void aNewFileJoinsTheProject() {
        Driver user;
        user.window.openProject({shop_->path("shop.use")});
        user.window.editors().create(shop_->path("new.ocl"), "context Till inv: total >= 0");
        QVERIFY(user.settle());
        QCOMPARE(user.window.workspace().project()->model().constraints().size(), 1U);
    }

    void anyTextCanBeChangedToAnyOther() {
        const QStringList pieces = {"a", "é", "è", "\n", "\r\n", "𝄞"};
        std::mt19937 random(3);
        ui::CodeEditor editor(ui::Notation::Jal);
        for (int round = 0; round < 3000; ++round) {
            QString text;
            for (auto count = random() % 6; count > 0; --count) {
                text += pieces[static_cast<qsizetype>(random() % pieces.size())];
            }
            editor.changeTo(text);
            QCOMPARE(editor.text(), text);
        }
    }
};

} // namespace towtank::tests

QTEST_MAIN(towtank::tests::EditorTest)
#include "EditorTest.moc"
