#include "core/console/Shell.h"
#include "core/console/Completion.h"
#include "tests/support/Sandbox.h"

#include <QTest>

using namespace towtank;
using tests::Finished;
using tests::runTowtank;

class ShellTest : public QObject {
    Q_OBJECT

    tests::Sandbox folder_;
    QString model_ = folder_.write(
        "shelves.use",
        "model Shelves class Shelf attributes capacity : Integer end class Box attributes weight : Integer end "
        "association Carries between Shelf[1] role shelf Box[*] role boxes end "
        "constraints context Shelf inv light: boxes.weight->sum() <= capacity");
    QByteArray state_ =
        "!create s : Shelf\n!create b : Box\n\\\n!s.capacity := 5;\n b.weight := 7\n.\n!insert (s, b) into Carries\n";

private Q_SLOTS:
    void answersAndExplains() {
        const Finished run =
            runTowtank({"shell", model_}, state_ + "?b.weight + 1\n??s.boxes.weight->sum() > 1\ncheck\ninfo state\n");
        QVERIFY2(run.output.contains("-> 8 : Integer\n"), qPrintable(run.output));
        QVERIFY(run.output.contains("s.boxes.weight  ==>  Bag{7}"));
        QVERIFY(run.output.contains("Shelf::light is false for s"));
        QVERIFY(run.output.contains("Carries: 1\n"));
        QCOMPARE(run.status, 1);
    }

    void undoesRedoesAndResets() {
        const Finished run = runTowtank(
            {"shell", model_}, state_ + "undo\n?b.shelf\nredo\n?b.shelf\nreset\n?Box.allInstances\nquit\n?1\n");
        QCOMPARE(run.output, "-> null : Shelf\n-> s : Shelf\n-> Set{} : Set(Box)\n");
        QCOMPARE(run.status, 0);
    }

    void writesAScriptThatMakesTheSameState() {
        const QByteArray script = folder_.path("my state.soil").toUtf8();
        std::ignore = runTowtank({"shell", model_}, state_ + "!nonsense\n!b.weight := 1\nundo\nwrite " + script + "\n");
        const Finished run =
            runTowtank({"shell"}, "open " + model_.toUtf8() + "\nopen " + script + "\n?s.boxes.weight\n");
        QCOMPARE(run.output, "-> Bag{7} : Bag(Integer)\n");
    }

    void neverWritesOverTheModel() {
        const QByteArray before = folder_.read(model_);
        QCOMPARE(runTowtank({"shell", model_}, state_ + "write " + model_.toUtf8() + "\n").status, 2);
        QCOMPARE(folder_.read(model_), before);
    }

    void goesOnAfterMistakes() {
        const Finished run = runTowtank({"shell", model_}, "?1 +\nchek\nopen absent.use\n?Shelf.allInstances->size\n");
        QCOMPARE(run.errors.count("error:"), 3);
        QCOMPARE(run.output, "-> 0 : Integer\n");
    }

    void completesFromTheModelAndTheState() {
        console::Shell shell;
        std::ignore = shell.open({{model_.toStdString()}});
        std::ignore = shell.enter("!create big : Box");
        using Words = std::vector<std::string>;
        QCOMPARE(console::complete(shell.session(), "", "re"), Words({"redo", "reset"}));
        QCOMPARE(console::complete(shell.session(), "?", "b"), Words({"big"}));
        QCOMPARE(console::complete(shell.session(), "?big.shelf.", "c"), Words({"capacity"}));
        QCOMPARE(console::complete(shell.session(), "?big.shelf.boxes->", "for"), Words({"forAll"}));
    }
};

QTEST_GUILESS_MAIN(ShellTest)
#include "ShellTest.moc"
