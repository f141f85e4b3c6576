#include "tests/engine/CaseFile.h"
#include "tests/support/Sandbox.h"

#include <QDirIterator>
#include <QTest>

#include <iostream>

using namespace towtank::tests;

class CasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void behavesAsExpected_data() {
        QTest::addColumn<QString>("path");
        const QDir root(sourcePath("tests/cases"));
        for (QDirIterator file(root.path(), {"*.case"}, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString path = file.next();
            QTest::newRow(qPrintable(root.relativeFilePath(path))) << path;
        }
    }

    void behavesAsExpected() {
        QFETCH(QString, path);
        if (path.contains("/cases/corpus/") && sharedPath("corpus").isEmpty()) {
            QSKIP("the corpus is not beside the checkout");
        }
        const QStringList mismatches = runCaseFile(path);
        std::cout << mismatches.join('\n').toStdString() << std::flush;
        QCOMPARE(mismatches.size(), 0);
    }
};

QTEST_GUILESS_MAIN(CasesTest)
#include "CasesTest.moc"
