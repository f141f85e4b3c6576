#include "tests/support/Sandbox.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QTest>

using namespace towtank::tests;

namespace {

QStringList verdictsOf(const QString& project) {
    QStringList verdicts;
    for (const QJsonValue test : runTowtank({"test", project, "--no-store", "--json"}).json()["tests"].toArray()) {
        verdicts.append(test["name"].toString() + " " + test["verdict"].toString() + " " +
                        test["failures"][0]["kind"].toString());
    }
    return verdicts;
}

} // namespace

class UseExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsTheExamplesVerdicts() {
        for (const QFileInfo& example :
             QDir(sourcePath("resources/examples")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const Sandbox exported;
            QCOMPARE(runTowtank({"export", example.filePath(), "--to", "use", "--out", exported.path()}).status, 0);
            QVERIFY(!verdictsOf(example.filePath()).isEmpty());
            QCOMPARE(verdictsOf(exported.path()), verdictsOf(example.filePath()));
        }
    }

    void keepsTheOmgsPrecedenceAndNamesWhatIsLost() {
        const Sandbox project;
        const Sandbox exported;
        project.write("m.use", "model M class A attributes n : Integer end");
        project.write("r.ocl", "context A inv precedence: not (true or true xor true) inv _'two words': "
                               "A::allInstances()->size() mod 2 = 1\n"
                               "static def: shared : Integer = 1 inv usesIt: shared = 1");
        project.write("s.soil", "!create a : A");
        const Finished run = runTowtank({"export", project.path(), "--to", "use", "--out", exported.path()});
        QVERIFY2(run.errors.contains("A::shared, which is static") && run.errors.contains("A::usesIt"),
                 qPrintable(run.errors));
        QCOMPARE(runTowtank({"check", exported.path(), "--json"}).json()["invariants"].toObject(),
                 QJsonObject({{"A::precedence", true}, {"A::two_words", true}}));
    }

    void neverWritesOverItsInput() {
        const Sandbox project;
        project.write("M.use", "model M -- a comment to lose\n");
        QCOMPARE(runTowtank({"export", project.path(), "--to", "use", "--out", project.path()}).status, 2);
        QCOMPARE(project.read("M.use"), "model M -- a comment to lose\n");
    }

    void everyCorpusModelBecomesOneThatLoads() {
        if (sharedPath("corpus").isEmpty()) {
            QSKIP("the corpus is not beside the checkout");
        }
        for (QDirIterator file(sharedPath("corpus/xmi"), {"*.xmi", "*.uml", "*.xml", "*.emx", "*.zargo", "*.mdzip"},
                               QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const Sandbox exported;
            std::ignore = runTowtank({"export", file.next(), "--to", "use", "--out", exported.path()});
            const Finished check = runTowtank({"check", exported.path()});
            QVERIFY2(check.status == 0, qPrintable(file.filePath() + "\n" + check.errors));
        }
    }

    void everyCorpusStateKeepsItsVerdicts() {
        if (sharedPath("corpus").isEmpty()) {
            QSKIP("the corpus is not beside the checkout");
        }
        for (const QFileInfo& folder :
             QDir(sharedPath("corpus/use/cases")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const Sandbox exported;
            const QStringList files = {folder.filePath() + "/model.use", folder.filePath() + "/state.soil"};
            // Imported classes lose their model's name, which scripts may use.
            if (exported.read(files[1]).contains("_import#")) {
                continue;
            }
            std::ignore = runTowtank(QStringList{"export", "--to", "use", "--out", exported.path()} + files);
            const QJsonValue before = runTowtank(QStringList{"check", "--json"} + files).json();
            const QJsonValue after = runTowtank({"check", "--json", exported.path()}).json();
            for (const char* field : {"objects", "links", "structure_ok", "invariants"}) {
                QVERIFY2(after[field] == before[field], qPrintable(folder.fileName() + " " + field));
            }
        }
    }
};

QTEST_GUILESS_MAIN(UseExportTest)
#include "UseExportTest.moc"
