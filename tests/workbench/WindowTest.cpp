#include "Driver.h"

#include "core/store/Runs.h"
#include "tests/support/UserFolders.h"
#include "ui/common/Theme.h"
#include "ui/diagram/DiagramBrowser.h"
#include "ui/diagram/DiagramView.h"
#include "ui/results/FailureView.h"
#include "ui/results/ImportPanel.h"
#include "ui/results/ProblemsPanel.h"
#include "ui/results/TestsPanel.h"
#include "ui/window/Examples.h"
#include "ui/window/Translations.h"
#include "ui/window/WelcomePage.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QTest>
#include <QTextBrowser>

namespace towtank::tests {
namespace {

using ui::TextMark;

QAbstractButton* cardNamed(const Driver& user, const QString& title) {
    const auto buttons = user.find<ui::WelcomePage>().findChildren<QAbstractButton*>();
    const auto found = std::ranges::find(buttons, title, &QAbstractButton::text);
    return found == buttons.end() ? nullptr : *found;
}

std::vector<store::RunSummary> runsIn(const QString& folder) {
    source::Diagnostics ignored;
    return store::listRuns(store::defaultStoreFor(folder.toStdString()), ignored);
}

QTreeWidgetItem* testRow(const Driver& user, int index) {
    return user.find<ui::TestsPanel>().tree().topLevelItem(index);
}

QTextBrowser& facts(const Driver& user) {
    return *user.find<ui::FailureView>().findChild<QTextBrowser*>();
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

    UserFolders folders_;
    std::unique_ptr<Sandbox> catalog_;

private slots:
    void init() {
        QSettings().clear();
        ui::Theme().apply();
        catalog_ = std::make_unique<Sandbox>();
        catalog_->copyFrom(sourcePath("resources/examples/catalog"));
    }

    void findsAndFixesTheCatalogsFault() {
        Driver user;
        QVERIFY(user.window.windowTitle().contains("Towtank"));
        QTest::mouseClick(cardNamed(user, "catalog"), Qt::LeftButton);
        QVERIFY(user.settle());
        const QString folder = user.window.workspace().folder();
        QVERIFY(folder.startsWith(folders_.path()));

        QVERIFY(user.runTests());
        QCOMPARE(user.testSummary(), "1 passed, 1 failed");
        Driver::click(testRow(user, 1));
        QCOMPARE(user.caret(), "tests.jal:15");
        Driver::click(testRow(user, 0)->child(0));
        QCOMPARE(user.editor().markedLines(TextMark::Failure), QList({22}));
        QVERIFY(user.editor().text(21).contains("_create_object_product"));
        for (const char* fact :
             {"Multiplicity", "shop.addProduct(1, 7)", "Offers", "Product1", "Catalog::addProduct"}) {
            QVERIFY2(facts(user).toPlainText().contains(fact), fact);
        }
        const auto& objects = user.find<ui::DiagramView>("failureObjects");
        QTRY_VERIFY(objects.objectNamed("Product1"));
        QVERIFY(objects.isVisible());
        QVERIFY(objects.objectNamed("Product1")->isOffending);
        QVERIFY(!objects.objectNamed("books")->isOffending);

        user.goTo("catalog.jal", 24);
        Driver::type("\n_create_link_Offers(this, prd);");
        QTRY_COMPARE(user.testSummary(), "1 passed, 1 failed (edited since)");
        QVERIFY(user.runTests());
        QCOMPARE(user.testSummary(), "2 passed, 0 failed");
        QCOMPARE(user.editor().markedLines(TextMark::Failure), QList<int>());
        QVERIFY(!objects.objectNamed("Product1"));

        const std::vector<store::RunSummary> runs = runsIn(folder);
        QCOMPARE(runs.size(), 2U);
        QCOMPARE(runs[0].failed, 1);
        QCOMPARE(runs[1].passed, 2);

        // The copy is the user's own: choosing the example again keeps the fix.
        Driver::press("Ctrl+S");
        QVERIFY(user.window.openProject({}));
        QTest::mouseClick(cardNamed(user, "catalog"), Qt::LeftButton);
        QVERIFY(user.runTests());
        QCOMPARE(user.testSummary(), "2 passed, 0 failed");
    }

    void explainsAFalseConstraintInPlainText() {
        catalog_->write("tests.jal",
                        "test t {\n  String s = \"<b>&amp;\";\n  oracle { s.size() = 8 and\n s = 'x' }\n}");
        Driver user(*catalog_);
        QVERIFY(user.runTests());
        QVERIFY2(facts(user).toPlainText().contains("Oracle"), qPrintable(facts(user).toPlainText()));
        const auto* why = user.find<ui::FailureView>().findChild<ui::PlaceTree*>();
        const QList<QTreeWidgetItem*> rows = why->findItems("'<b>&amp;'", Qt::MatchRecursive, 1);
        QCOMPARE(rows.size(), 1);
        Driver::click(rows[0]);
        QCOMPARE(user.caret(), "tests.jal:4");
    }

    void followsTheLinksOfAFailureByKeyboard() {
        Driver user(*catalog_);
        QVERIFY(user.runTests());
        Driver::press("Alt+2");
        Driver::press("Tab, Tab, Return");
        QCOMPARE(user.caret(), "tests.jal:9");
    }

    void runsOnlyTheCurrentTest() {
        catalog_->write("tests.jal", "test one {\n}\ntest oneMore {\n  oracle { false }\n}");
        Driver user(*catalog_);
        user.goTo("tests.jal", 2);
        Driver::press("Ctrl+Shift+R");
        QTRY_COMPARE(user.testSummary(), "1 passed, 0 failed");
    }

    void cancelsARun() {
        QByteArray tests;
        for (int i = 0; i < 500; ++i) {
            tests += "test spin" + QByteArray::number(i) + " { while (true) { } }\n";
        }
        catalog_->write("tests.jal", tests);
        Driver user(*catalog_);
        Driver::press("Ctrl+R");
        Driver::press("Ctrl+.");
        QTRY_VERIFY(user.notices().contains("cancelled"));
        QVERIFY(runsIn(catalog_->path()).empty());
    }

    void showsVerdictsWhenTheStoreFails() {
        catalog_->write(".towtank", "a file where the folder should be");
        Driver user(*catalog_);
        QVERIFY(user.runTests());
        QCOMPARE(user.testSummary(), "1 passed, 1 failed");
        QVERIFY(user.notices().contains("not recorded"));
    }

    void listsProblemsAndRefusesToRunABrokenModel() {
        Sandbox broken;
        broken.write("m.use", "model M\nclass A\nattributes\n  x : Intger\nend\nclass A end\n");
        Driver user(broken);
        auto& problems = user.find<ui::ProblemsPanel>();
        QTRY_VERIFY(!problems.viewport()->visibleRegion().isEmpty());
        Driver::click(problems.topLevelItem(0));
        QCOMPARE(user.caret(), problems.topLevelItem(0)->text(1));
        QVERIFY(user.runTests());
        QVERIFY(user.notices().contains("errors in the model"));
    }

    void aReExportedModelReloadsAndKeepsTheRest() {
        Driver user(*catalog_);
        user.goTo("catalog.uml", 1);
        const QByteArray exported = catalog_->read("catalog.uml");
        Driver::type("x");
        QCOMPARE(user.editor().text(), exported);
        user.goTo("catalog.jal", 24);
        Driver::type("\n_create_link_Sells(this, prd);");
        QVERIFY(user.settle());
        QCOMPARE(user.editor().markedLines(TextMark::Error), QList({25}));

        catalog_->write("catalog.uml", QByteArray(exported).replace("Offers", "Sells"));
        QTRY_COMPARE(user.editor().markedLines(TextMark::Error), QList<int>());
        QVERIFY(user.runTests());
        QCOMPARE(user.testSummary(), "2 passed, 0 failed");
        user.goTo("catalog.uml", 1);
        QVERIFY(user.editor().text().contains("Sells"));
    }

    void reportsWhatWasImportedWithItsLine() {
        Sandbox shop;
        shop.write("shop.uml", "<uml:Model xmlns:uml='http://www.eclipse.org/uml2/5.0.0/UML'\n"
                               "xmlns:xmi='http://www.omg.org/spec/XMI/20131001' xmi:id='m' name='Shop'>\n"
                               "<packagedElement xmi:type='uml:UseCase' xmi:id='u' name='Pay'/>\n"
                               "<packagedElement xmi:type='uml:Class' xmi:id='c' name='Till'>\n"
                               "<ownedAttribute xmi:id='a' name='drawer' type='nowhere'/>\n"
                               "</packagedElement>\n"
                               "</uml:Model>\n");
        Driver user(shop);
        Driver::press("Alt+4");
        auto& report = user.find<ui::ImportPanel>();
        const auto firstPlaceUnder = [&](const char* status) {
            QTreeWidgetItem* group = report.findItems(status, Qt::MatchRecursive).at(0)->child(0);
            group->setExpanded(true);
            report.scrollToItem(group->child(0));
            Driver::click(group->child(0));
            return user.caret();
        };
        QCOMPARE(firstPlaceUnder("Unresolved"), "shop.uml:5");
        QCOMPARE(firstPlaceUnder("Ignored"), "shop.uml:3");
    }

    void theControlFlowFollowsTheCaretAndTheText() {
        Driver user(*catalog_);
        const auto& browser = *user.find<QDockWidget>("diagrams").findChild<ui::DiagramBrowser*>();
        const auto draws = [&browser](const char* text) {
            return std::ranges::any_of(browser.view().diagram().nodes,
                                       [text](const diagram::Node& node) { return node.title().contains(text); });
        };
        QTRY_VERIFY(draws("Category"));
        user.goTo("catalog.jal", 24);
        Driver::press("Ctrl+G");
        QTRY_VERIFY(draws("setID"));
        user.goTo("catalog.jal", 6);
        QTRY_VERIFY(draws("return null"));
        Driver::type("\ni = 41;");
        QTRY_VERIFY(draws("i = 41"));
    }

    void goesToAnythingByName() {
        Driver user(*catalog_);
        Driver::press("Ctrl+P");
        Driver::type("newid\n");
        QCOMPARE(user.caret(), "catalog.ocl:5");
        Driver::press("Ctrl+P");
        Driver::type("2\n");
        QCOMPARE(user.caret(), "catalog.ocl:2");
    }

    void noTwoActionsShareAShortcut() {
        const Driver user;
        QSet<QKeySequence> taken;
        for (const QAction* action : user.window.findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                if (action->shortcutContext() == Qt::WindowShortcut) {
                    QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                    taken << keys;
                }
            }
        }
        QVERIFY(taken.contains(QKeySequence("Ctrl+R")));
    }

    void remembersTheProjectItsFilesAndThePanels() {
        {
            Driver user(*catalog_);
            user.goTo("catalog.ocl", 1);
            user.window.addDockWidget(Qt::RightDockWidgetArea, &user.find<QDockWidget>("project"));
            QVERIFY(user.window.close());
        }
        Driver user;
        QVERIFY(!user.find<QDockWidget>("project").isVisible());
        QTest::keyClick(cardNamed(user, catalog_->path().section('/', -1)), Qt::Key_Return);
        QVERIFY(user.settle());
        QCOMPARE(user.caret(), "catalog.ocl:1");
        QVERIFY(user.find<QDockWidget>("project").isVisible());
        QCOMPARE(user.window.dockWidgetArea(&user.find<QDockWidget>("project")), Qt::RightDockWidgetArea);
    }

    void themesReachTheEditor() {
        Driver user(*catalog_);
        const auto paper = [&user] { return user.editor().grab().toImage().pixelColor(1, 1).lightness(); };
        const int rowHeight = user.editor().textHeight(0);
        QVERIFY(paper() > 200);
        Driver::press("Ctrl+Shift+D");
        QTRY_VERIFY(paper() < 50);
        Driver::press("Ctrl+Shift+P");
        QTRY_VERIFY(user.editor().textHeight(0) > rowHeight * 5 / 4);
        QVERIFY(ui::Theme::saved().isDark);
    }

    void speaksTheLanguageOfTheLocale() {
        QObject translators;
        ui::installTranslations(QLocale("de_AT"), translators);
        Driver user(*catalog_);
        QVERIFY(user.runTests());
        QCOMPARE(user.testSummary(), "1 bestanden, 1 fehlgeschlagen");
        QVERIFY(facts(user).toPlainText().startsWith("Multiplizität"));
    }

    void everyExampleLoadsFromItsCopy() {
        QVERIFY(!ui::Example::all().isEmpty());
        for (const ui::Example& example : ui::Example::all()) {
            Driver user;
            user.find<ui::WelcomePage>().openExample(example);
            QVERIFY(user.settle());
            QVERIFY2(user.window.workspace().compiledProject(), qPrintable(example.name));
        }
    }
};

} // namespace towtank::tests

QTEST_MAIN(towtank::tests::WindowTest)
#include "WindowTest.moc"
