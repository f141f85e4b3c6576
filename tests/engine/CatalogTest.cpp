#include "tests/support/Sandbox.h"

#include <QJsonArray>
#include <QTest>

using namespace towtank::tests;

/// The example of Dinh-Trong et al., with the fault and the fix that their section 3.2 describes.
class CatalogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reportsTheMissingLink() {
        const Sandbox project;
        project.copyFrom(sourcePath("resources/examples/catalog"));
        const Finished run = runTowtank({"test", project.path(), "--json"});
        QCOMPARE(run.status, 1);
        const QJsonValue tests = run.json()["tests"];
        QCOMPARE(tests[0]["verdict"], "fail");
        QCOMPARE(tests[0]["failures"].toArray().size(), 1);
        const QJsonValue failure = tests[0]["failures"][0];
        QCOMPARE(failure["kind"], "multiplicity");
        QCOMPARE(failure["objects"], QJsonArray({"Product1"}));
        QVERIFY(failure["message"].toString().contains("Offers"));
        QVERIFY(
            project.read("catalog.jal").split('\n')[failure["line"].toInt() - 1].contains("_create_object_product"));
        QCOMPARE(failure["stack"][0]["function"], "Catalog::addProduct");
        QCOMPARE(tests[1]["verdict"], "pass");
    }

    void passesOnceTheLinkIsAdded() {
        const Sandbox project;
        project.copyFrom(sourcePath("resources/examples/catalog"));
        project.write(
            "catalog.jal",
            project.read("catalog.jal").replace("return true;", "_create_link_Offers(this, prd); return true;"));
        const Finished run = runTowtank({"test", project.path(), "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["tests"][0]["events"], 2);
        QCOMPARE(run.json()["tests"][1]["events"], 1);
    }
};

QTEST_GUILESS_MAIN(CatalogTest)
#include "CatalogTest.moc"
