#include "core/store/Database.h"
#include "tests/support/Sandbox.h"

#include <QJsonArray>
#include <QProcess>
#include <QTest>

#include <deque>

using namespace towtank::tests;
using towtank::store::Database;

class StoreTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> project_;

    [[nodiscard]] QString store() const { return project_->path(".towtank/runs.sqlite"); }
    [[nodiscard]] QString firstText(std::string_view query) const {
        Database database(store().toStdString(), false);
        Database::Statement row = database.prepare(query);
        return row.next() ? QString::fromStdString(row.text(0)) : "no row";
    }
    [[nodiscard]] QJsonArray history() const {
        return runTowtank({"history", project_->path(), "--json"}).json()["runs"].toArray();
    }

private Q_SLOTS:
    void init() {
        project_ = std::make_unique<Sandbox>();
        project_->copyFrom(sourcePath("resources/examples/catalog"));
    }

    void recordsVerdictsAndFailures() {
        QCOMPARE(runTowtank({"test", project_->path()}).status, 1);
        QCOMPARE(firstText("PRAGMA user_version"), "1");
        QCOMPARE(firstText("SELECT group_concat(name || ' ' || verdict) FROM tests"),
                 "addsAProduct fail,ignoresAnUnknownCategory pass");
        QCOMPARE(firstText("SELECT kind || ' ' || name FROM failures JOIN failure_objects ON failure_id = id"),
                 "multiplicity Product1");
        QCOMPARE(firstText("SELECT function FROM failure_frames ORDER BY position"), "Catalog::addProduct");
        QCOMPARE(history()[0].toObject()["failed"], 1);
    }

    void keepsEachTextOnce() {
        std::ignore = runTowtank({"test", project_->path()});
        const int texts = firstText("SELECT count(*) FROM sources").toInt();
        project_->write("tests.jal", project_->read("tests.jal") + "// edited\n");
        std::ignore = runTowtank({"test", project_->path()});
        QCOMPARE(firstText("SELECT count(*) FROM sources").toInt(), texts + 1);
        QCOMPARE(
            firstText(
                "SELECT content FROM run_files JOIN sources USING (sha256) WHERE run_id = 2 AND path LIKE '%tests.jal'")
                .toUtf8(),
            project_->read("tests.jal"));
    }

    void namesStayText() {
        project_->write("tests.jal", "test \"'); DROP TABLE runs; --\" {}");
        QCOMPARE(runTowtank({"test", project_->path()}).status, 0);
        QCOMPARE(firstText("SELECT name FROM tests"), "'); DROP TABLE runs; --");
    }

    void followsTheOptions() {
        std::ignore = runTowtank({"test", project_->path(), "--no-store"});
        std::ignore = runTowtank({"test", project_->path(), "--store", project_->path("else/where.db")});
        QVERIFY(!QFile::exists(store()));
        QCOMPARE(runTowtank({"history", "--store", project_->path("else/where.db"), "--json"})
                     .json()["runs"]
                     .toArray()
                     .size(),
                 1);
    }

    void leavesAloneWhatItCannotUse_data() {
        QTest::addColumn<QString>("statements");
        QTest::addColumn<QString>("advice");
        QTest::newRow("newer") << "PRAGMA application_id = 1416591220; PRAGMA user_version = 99" << "newer Towtank";
        QTest::newRow("foreign") << "CREATE TABLE addresses (name)" << "another program";
        QTest::newRow("damaged") << "" << "damaged";
    }

    void leavesAloneWhatItCannotUse() {
        QFETCH(QString, statements);
        QFETCH(QString, advice);
        project_->write(".towtank/runs.sqlite", statements.isEmpty() ? QByteArray(5000, 'x') : QByteArray());
        if (!statements.isEmpty()) {
            Database(store().toStdString(), false).execute(statements.toStdString());
        }
        const QByteArray before = project_->read(store());
        const Finished run = runTowtank({"test", project_->path()});
        QVERIFY2(run.errors.contains(advice), qPrintable(run.errors));
        QVERIFY(run.output.contains("1 passed, 1 failed"));
        QCOMPARE(run.status, 1);
        QCOMPARE(runTowtank({"history", project_->path()}).status, 2);
        QCOMPARE(project_->read(store()), before);
    }

    void takesSeveralWritersAtOnce() {
        constexpr int writers = 12;
        std::deque<QProcess> processes(writers);
        for (QProcess& process : processes) {
            process.start(programPath("towtank"), {"test", project_->path()});
        }
        for (QProcess& process : processes) {
            process.waitForFinished(-1);
            QCOMPARE(process.readAllStandardError(), "");
        }
        QCOMPARE(history().size(), writers);
        QCOMPARE(firstText("SELECT count(*) FROM tests").toInt(), 2 * writers);
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "StoreTest.moc"
