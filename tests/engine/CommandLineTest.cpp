#include "tests/support/Sandbox.h"

#include <QJsonArray>
#include <QStringEncoder>
#include <QTest>

using namespace towtank::tests;

class CommandLineTest : public QObject {
    Q_OBJECT

    const QByteArray model_ = "model M\nclass A\nattributes\n  n : Integer\n  s : String\nend\n";

private Q_SLOTS:
    void pointsAtAMistake() {
        const Sandbox folder;
        folder.write("m.use", model_);
        const QString rules = folder.write("r.ocl", "context A\ninv: 'größe' = self.nn\n");
        const Finished run = runTowtank({"check", folder.path(), "--json"});
        QCOMPARE(run.status, 2);
        QCOMPARE(run.errors, rules + ":2:21: error: A has no property 'nn'\n"
                                     "    2 | inv: 'größe' = self.nn\n"
                                     "      |                     ^~\n");
        QCOMPARE(run.json()["diagnostics"][0]["column"], 21);
        QCOMPARE(run.json()["invariants"]["A::inv1"], false);
    }

    void saysWhatItNeeds_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << QStringList() << "a command is needed";
        QTest::newRow("no path") << QStringList{"test"} << "PATH is required";
        QTest::newRow("absent path") << QStringList{"check", "absent.use"} << "no file or folder 'absent.use'";
        QTest::newRow("other file") << QStringList{"check", sourcePath("LICENSE")} << "not a kind of file";
        QTest::newRow("no model") << QStringList{"test", sourcePath("cmake")} << "there is no model";
        QTest::newRow("no expression") << QStringList{"eval"} << "--expr is required";
        QTest::newRow("unknown option") << QStringList{"test", ".", "--fast"} << "--fast";
        QTest::newRow("no tests") << QStringList{"test", sourcePath("tests/bench/workloads/startup.use")}
                                  << "there are no tests";
    }

    void saysWhatItNeeds() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const Finished run = runTowtank(arguments);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
        QCOMPARE(runTowtank(arguments << "--json").json()["diagnostics"].toArray().size(), 1);
    }

    void aBadExpressionSpoilsOnlyItself() {
        const Finished run = runTowtank({"eval", "--expr", "1 +", "--expr=-2 * 3", "--expr", "1 / 0", "--json"});
        const QJsonValue results = run.json()["results"];
        QVERIFY(results[0]["error"].isString());
        QCOMPARE(results[1].toObject(), QJsonObject({{"value", "-6"}, {"type", "Integer"}}));
        QCOMPARE(results[2]["value"], "invalid");
        QCOMPARE(run.status, 2);
    }

    void listsWhatEachCheckLineFinds() {
        const Sandbox folder;
        folder.write("m.use", model_ + "constraints context A inv z: n > 0 inv a: n > 1");
        folder.write("1.soil", "!create a : A\ncheck\n!a.n := 1\ncheck -v\n");
        folder.write("2.soil", "!a.n := 2\ncheck\n");
        folder.write(".hidden/3.soil", "!a.n := 0\n");
        const Finished run = runTowtank({"check", folder.path(), "--json"});
        QCOMPARE(run.json()["checks"], QJsonArray({QJsonArray{"A::a", "A::z"}, QJsonArray{"A::a"}, QJsonArray()}));
        QCOMPARE(run.json()["invariants"]["A::a"], true);
        QCOMPARE(run.status, 1);
    }

    void readsFilesAsPeopleSaveThem_data() {
        QTest::addColumn<int>("encoding");
        QTest::addColumn<QString>("lineEnd");
        QTest::newRow("UTF-8 with a mark") << int{QStringConverter::Utf8} << "\r\n";
        QTest::newRow("UTF-16LE") << int{QStringConverter::Utf16LE} << "\r\n";
        QTest::newRow("UTF-16BE") << int{QStringConverter::Utf16BE} << "\n";
        QTest::newRow("carriage returns") << int{QStringConverter::Utf8} << "\r";
    }

    void readsFilesAsPeopleSaveThem() {
        QFETCH(int, encoding);
        QFETCH(QString, lineEnd);
        const Sandbox folder;
        const auto save = [&](const QString& name, QString text) {
            QStringEncoder encode(static_cast<QStringConverter::Encoding>(encoding), QStringConverter::Flag::WriteBom);
            folder.write("mön dossier/" + name, encode(text.replace('\n', lineEnd)));
        };
        save("M.USE", model_);
        save("r.ocl", "-- é\ncontext A inv: s = 'é'\n");
        save("s.soil", "!create a : A\n!a.s := 'é'\n");
        save("t.jal", "// é\ntest t {\n  { A a = new A(); a.s = \"e\"; }\n}\n");
        QCOMPARE(runTowtank({"check", folder.path()}).status, 0);
        QCOMPARE(runTowtank({"test", folder.path(), "--json"}).json()["tests"][0]["failures"][0]["line"], 3);
    }

    void namesAnEncodingThatWouldChangeAString() {
        const Sandbox folder;
        folder.write("m.use", "-- caf\xe9\n" + model_);
        QCOMPARE(runTowtank({"check", folder.path()}).status, 0);
        folder.write("r.ocl", "context A inv: s = 'caf\xe9'");
        QCOMPARE(runTowtank({"check", folder.path(), "--json"}).json()["diagnostics"][0]["code"], "NotUtf8");
    }

    void refusesEndlessNesting_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        const int many = 200'000;
        QTest::newRow("parentheses") << "r.ocl" << "context A inv: " + QByteArray(many, '(');
        QTest::newRow("a chain") << "r.ocl" << "context A inv: 0 = 1" + QByteArray("+1").repeated(many);
        QTest::newRow("types") << "r.ocl" << "context A def: x : " + QByteArray("Set(").repeated(many);
        QTest::newRow("blocks") << "t.jal" << "test t " + QByteArray(many, '{');
        QTest::newRow("signs") << "t.jal" << "test t { int n = " + QByteArray(many, '~') + "1; }";
        QTest::newRow("statements") << "s.soil" << "!" + QByteArray("begin ").repeated(many);
    }

    void refusesEndlessNesting() {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        const Sandbox folder;
        folder.write("m.use", model_);
        folder.write(file, text);
        const QJsonValue diagnostics = runTowtank({"check", folder.path(), "--json"}).json()["diagnostics"];
        QCOMPARE(diagnostics.toArray().size(), 1);
        QCOMPARE(diagnostics[0]["code"], "NestedTooDeeply");
    }

    void givesTheSameResultsOnAnyNumberOfThreads() {
        const Sandbox folder;
        folder.write("m.use", model_ + "constraints context A inv: A.allInstances()->isUnique(n)");
        QByteArray tests;
        for (int i = 0; i < 100; ++i) {
            tests += QString("test t%1 { for (int i = 0; i < %1; i++) new A().n = i % 50; }\n").arg(i).toUtf8();
        }
        folder.write("t.jal", tests);
        const Finished alone = runTowtank({"test", folder.path(), "--no-store", "--jobs", "1"});
        QVERIFY(alone.output.endsWith("51 passed, 49 failed, 0 inconclusive\n"));
        QCOMPARE(runTowtank({"test", folder.path(), "--no-store", "--jobs", "8"}).output, alone.output);
        QCOMPARE(runTowtank({"test", folder.path(), "--no-store", "--filter", "t?0", "--json"})
                     .json()["tests"]
                     .toArray()
                     .size(),
                 9);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
