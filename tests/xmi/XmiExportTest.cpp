#include "core/project/Export.h"
#include "tests/xmi/Models.h"

#include <QDirIterator>
#include <QTest>

using namespace towtank;
using namespace towtank::tests;

namespace {

QStringList linesOnlyIn(QStringList lines, const QStringList& others) {
    for (const QString& other : others) {
        lines.removeOne(other);
    }
    return lines;
}

/// What differs between the project and its export, read again.
QString lostByExport(const project::Project& original) {
    const Sandbox folder;
    source::Diagnostics diagnostics;
    project::exportProject(original, project::Notation::Xmi, folder.path().toStdString(), diagnostics);
    const QStringList before = describe(original);
    const QStringList after = describe(*folder.load());
    return before == after ? QString()
                           : "lost:\n" + linesOnlyIn(before, after).mid(0, 2).join('\n') + "\ngained:\n" +
                                 linesOnlyIn(after, before).mid(0, 2).join('\n');
}

} // namespace

class XmiExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesAnEqualModel_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& example :
             QDir(sourcePath("resources/examples")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QTest::newRow(qPrintable(example.fileName())) << example.filePath();
        }
        for (const QString& corpus : {sharedPath("corpus/xmi"), sharedPath("corpus/use/cases")}) {
            for (QDirIterator file(corpus, QDir::Files, QDirIterator::Subdirectories);
                 !corpus.isEmpty() && file.hasNext();) {
                const QString path = file.next();
                const auto kind = project::kindOf(path.toStdString());
                if (kind == project::FileKind::Xmi || kind == project::FileKind::Use) {
                    QTest::newRow(qPrintable(QDir(corpus).relativeFilePath(path))) << path;
                }
            }
        }
    }

    void givesAnEqualModel() {
        QFETCH(QString, path);
        const QString rules = path.left(path.lastIndexOf('.')) + ".ocl";
        project::Request request = {{path.toStdString()}};
        request.paths.insert(request.paths.end(), QFileInfo::exists(rules) ? 1 : 0, rules.toStdString());
        const project::Project original(request);
        QVERIFY(original.isCompiled());
        const QString lost = lostByExport(original);
        QVERIFY2(lost.isEmpty(), qPrintable(lost));
    }

    void keepsTheVerdictsOfAUseModel() {
        const Loaded original(
            {{"shop.use", R"(model Shop
            enum Size { small, large }
            class Cart
            attributes
              limit : Integer init: 2
              note : String
              grid : Set(Sequence(Integer))
              count : Integer derive: items->size()
            operations
              add(size : Size) begin declare i : Item; i := new Item; i.size := size; insert (self, i) into Holds end
              clear()
              isFull() : Boolean = count >= limit
            end
            class Item attributes size : Size end
            composition Holds between Cart[0..1] Item[0..2, 4] role items ordered end
            constraints
              context c : Cart inv NoteIsOptional: c.note.size() > 0 or c.note.isUndefined()
              context Cart::add(wanted : Size) pre HasRoom: not isFull())"},
             {"shop.ocl", "context Cart inv FewLarge: items->select(size = Size::large)->size() < 2"},
             {"shop.jal", "void Cart::clear() { while (items.getTotal() > 0) { _delete_object(items.getAt(0)); } }"}});
        const QByteArray tests = R"(
            test fills { Cart c = new Cart(); c.add(Size.small); c.add(Size.large); oracle { c.isFull() } c.clear(); oracle { c.count = 0 } }
            test overfills { Cart c = new Cart(); c.add(Size.small); c.add(Size.small); c.add(Size.small); }
            test tooLarge { Cart c = new Cart(); c.add(Size.large); c.add(Size.large); }
            test skipsABound { Cart c = new Cart(); c.limit = 9; c.add(Size.small); c.add(Size.small); c.add(Size.small); })";
        const QStringList expected = {"pass", "fail precondition", "fail invariant", "fail multiplicity"};
        QCOMPARE(original.verdicts(tests), expected);
        QCOMPARE(lostByExport(*original.project), "");

        const Sandbox out;
        QCOMPARE(runTowtank({"export", original.folder.path(), "--to", "xmi", "--out", out.path()}).status, 0);
        QCOMPARE(Loaded(out.read("Shop.uml")).verdicts(out.read("tests.jal")), expected);
        // USE has one undefined value, where the standard has invalid.
        QCOMPARE(runTowtank({"eval", out.path(), "--expr", "(1 / 0) = null", "--json"}).json()["results"][0]["value"],
                 "true");
    }

    void keepsABrokenConstraintBroken() {
        const Loaded original(
            {{"m.use", "model M class A end"}, {"m.ocl", "context A inv Typo: nonsense > 1 inv Empty:"}});
        const Sandbox out;
        QCOMPARE(runTowtank({"export", original.folder.path(), "--to", "xmi", "--out", out.path()}).status, 2);
        QCOMPARE(out.load()->model().constraints().size(), 2);
        QCOMPARE(out.load()->diagnostics().errorCount(), 2);
    }
};

QTEST_GUILESS_MAIN(XmiExportTest)
#include "XmiExportTest.moc"
