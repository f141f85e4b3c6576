#include "ui/diagram/DiagramView.h"
#include "Geometry.h"
#include "core/model/behaviour/Interaction.h"

#include "tests/support/Sandbox.h"
#include "ui/diagram/DiagramBrowser.h"
#include "ui/diagram/DiagramCanvas.h"

#include <QFile>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>
#include <QTest>
#include <QXmlStreamReader>

#include <random>

using namespace towtank;
using namespace std::chrono_literals;
using testing::Snapshot;
using ui::SnapshotPart;

namespace {

/// A product that lacks its link to a catalog.
Snapshot catalog() {
    return {.objects = {{.id = 1, .name = "shop", .className = "Catalog", .hiddenLinks = 4},
                        {.id = 2, .name = "books", .className = "Category", .attributes = {{"id", "2"}}},
                        {.id = 3,
                         .name = "novel",
                         .className = "Product",
                         .attributes = {{"id", "7", false, true}, {"price", "9.5", true}},
                         .change = Snapshot::Change::Created,
                         .isOffending = true},
                        {.className = "Catalog", .isGhost = true}},
            .links = {{.association = "Contains", .from = 0, .to = 1, .isComposite = true},
                      {.association = "Groups", .from = 1, .to = 2, .change = Snapshot::Change::Created},
                      {.association = "Offers",
                       .from = 2,
                       .to = 3,
                       .toRole = "catalog",
                       .isOffending = true,
                       .isMissing = true}},
            .omitted = 12};
}

void grow(Snapshot& snapshot, std::mt19937& random, std::size_t objects) {
    const auto word = [&](std::size_t most) { return std::string(random() % most, "miWx"[random() % 4]); };
    for (std::size_t i = 0; i < objects; ++i) {
        const auto id = static_cast<std::uint32_t>(snapshot.objects.size());
        snapshot.objects.push_back({.id = id, .name = "o" + std::to_string(id), .className = "C" + word(12)});
        snapshot.objects.back().attributes.assign(random() % 5, {"a" + word(9), word(random() % 9 == 0 ? 200 : 12)});
        for (auto links = random() % 4; links > 0; --links) {
            snapshot.links.push_back({word(9), random() % (id + 1), id, word(2) + word(9), word(9), random() % 5 == 0});
        }
    }
}

bool settle(ui::DiagramView& view) {
    return !view.isLayingOut() || QSignalSpy(&view, &ui::DiagramView::layoutFinished).wait(60'000);
}

QString flaws(const ui::DiagramView& view) {
    return tests::flawsOf(view.diagram()).join('\n');
}

QPoint placeOf(const ui::DiagramView& view, const QString& title) {
    const auto node = std::ranges::find(view.diagram().nodes, title, &diagram::Node::title);
    return node == view.diagram().nodes.end() ? QPoint() : node->place();
}

void drag(ui::DiagramView& view, QPointF from, QPointF to) {
    QTest::mouseMove(view.viewport(), view.toViewport(from));
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, view.toViewport(from));
    QTest::mouseMove(view.viewport(), view.toViewport(to));
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, view.toViewport(to));
}

} // namespace

class DiagramViewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ui::DiagramView> view_;

    void click(QPointF point) { QTest::mouseClick(view_->viewport(), Qt::LeftButton, {}, view_->toViewport(point)); }

private slots:
    void init() {
        view_ = std::make_unique<ui::DiagramView>();
        view_->resize(700, 700);
        view_->show();
        view_->showSnapshot(catalog());
        QVERIFY(settle(*view_));
    }

    void cleanup() { view_.reset(); }

    void marksWhatTheSnapshotMarks() {
        QCOMPARE(view_->notice(), "");
        QCOMPARE(flaws(*view_), "");
        const diagram::Node& novel = *view_->objectNamed("novel");
        QCOMPARE(novel.title(), "novel : Product");
        QVERIFY(novel.isOffending && novel.change == diagram::Change::Created);
        QVERIFY(novel.compartments[1][0].isChanged);
        QCOMPARE(novel.compartments[1][1].text, "/price = 9.5");
        QVERIFY(view_->diagram().nodes[3].isGhost && view_->diagram().edges[2].isMissing);
        QCOMPARE(view_->diagram().edges[0].from.tip, diagram::Tip::FilledDiamond);
        QVERIFY(view_->diagram().remark.contains("12"));
        QVERIFY(view_->canvas()->visibleArea().contains(view_->diagram().bounds()));
    }

    void keepsRandomStatesTidyAndStillAsTheyGrow() {
        for (unsigned seed = 1; seed <= 12; ++seed) {
            std::mt19937 random(seed);
            Snapshot snapshot;
            view_->clear();
            for (const std::size_t added : {seed % 9 + 2, 1U, 2U, 0U, 6U, 1U}) {
                const diagram::Places before = view_->places();
                grow(snapshot, random, added);
                view_->showSnapshot(snapshot);
                QVERIFY(added > 2 || before.isEmpty() || !view_->isLayingOut());
                QVERIFY(settle(*view_));
                QVERIFY2(flaws(*view_).isEmpty(), qPrintable(QString("seed %1\n%2").arg(seed).arg(flaws(*view_))));
                for (const diagram::Node& node : view_->diagram().nodes) {
                    QCOMPARE(node.place(), before.value(node.key, node.place()));
                }
            }
        }
    }

    void showsAStepAtOnceWithoutTheLayoutProgram() {
        view_->setLayoutProgram({"/no/such/program"});
        const QPoint place = view_->objectNamed("novel")->place();
        Snapshot next = catalog();
        next.objects[2].attributes[0].value = "'a value that makes the box much wider'";
        view_->showSnapshot(next);
        QVERIFY(!view_->isLayingOut());
        QCOMPARE(view_->notice(), "");
        QVERIFY(view_->objectNamed("novel")->compartments[1][0].text.contains("wider"));
        QCOMPARE(view_->objectNamed("novel")->place(), place);
        QCOMPARE(flaws(*view_), "");
    }

    void survivesTheLayoutProgram_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("reason");
        QTest::newRow("crash") << QByteArray("kill -KILL $$") << "failed";
        QTest::newRow("hang") << QByteArray("exec sleep 100") << "too long";
        QTest::newRow("nonsense") << QByteArray("cat >/dev/null; echo 1 nan") << "could not be read";
        QTest::newRow("absent") << QByteArray() << "could not be started";
    }

    void survivesTheLayoutProgram() {
        QFETCH(QByteArray, script);
        QFETCH(QString, reason);
        const tests::Sandbox sandbox;
        if (!script.isEmpty()) {
            QFile::setPermissions(sandbox.write("layout", "#!/bin/sh\n" + script), QFile::ReadOwner | QFile::ExeOwner);
        }
        view_->setLayoutProgram({sandbox.path("layout"), reason == "too long" ? 200ms : 60s});
        view_->tidy();
        QVERIFY(view_->isLayingOut());
        QVERIFY(settle(*view_));
        QVERIFY2(view_->notice().contains(reason), qPrintable(view_->notice()));
        QCOMPARE(view_->diagram().nodes.size(), 4);
        QCOMPARE(flaws(*view_), "");
    }

    void dropsAStaleLayout() {
        view_->tidy();
        view_->showSnapshot({.objects = {{.id = 9, .name = "only", .className = "One"}}});
        QVERIFY(!QSignalSpy(view_.get(), &ui::DiagramView::layoutFinished).wait(300));
        QCOMPARE(view_->diagram().nodes.size(), 1);
    }

    void saysWhatWasClicked() {
        SnapshotPart part;
        connect(view_.get(), &ui::DiagramView::partClicked, [&](const SnapshotPart& clicked) { part = clicked; });
        const diagram::Node& novel = *view_->objectNamed("novel");
        click(novel.boxOf(novel.compartments[0][0]).center());
        QVERIFY(part.kind == SnapshotPart::Kind::Object && part.object == 3);
        click(novel.boxOf(novel.compartments[1][1]).center());
        QVERIFY(part.kind == SnapshotPart::Kind::Slot && part.slot == "price");
        click(view_->diagram().edges[1].name.box.center());
        QVERIFY(part.kind == SnapshotPart::Kind::Link && part.object == 2 && part.other == 3);
        click(view_->diagram().nodes[3].box.center());
        QCOMPARE(part.kind, SnapshotPart::Kind::Background);

        QSignalSpy expanded(view_.get(), &ui::DiagramView::expandRequested);
        const diagram::Node& shop = *view_->objectNamed("shop");
        click(shop.boxOf(shop.compartments[1].back()).center());
        QCOMPARE(expanded.value(0), QVariantList{1U});

        connect(view_.get(), &ui::DiagramView::contextMenuRequested, [&](const SnapshotPart& pointed, QMenu* menu) {
            part = pointed;
            menu->addAction("Mine");
        });
        const QPoint point = view_->toViewport(shop.place() + QPoint(0, 5));
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, point);
        QCoreApplication::sendEvent(view_->viewport(), &event);
        QCOMPARE(part.object, 1);
        QCOMPARE(view_->findChild<QMenu*>()->actions().front()->text(), "Mine");
    }

    void remembersADrag() {
        QSignalSpy changed(view_.get(), &ui::DiagramView::placesChanged);
        const QPoint before = view_->objectNamed("books")->place();
        drag(*view_, before + QPoint(0, 8), before + QPoint(200, 8));
        QCOMPARE(changed.size(), 1);
        view_->showSnapshot(catalog());
        QCOMPARE(view_->objectNamed("books")->place(), before + QPoint(200, 0));

        const QPoint shop = view_->objectNamed("shop")->place();
        drag(*view_, before + QPoint(200, 8), shop + QPoint(0, 8));
        QCOMPARE(view_->objectNamed("shop")->place(), shop);
        QCOMPARE(flaws(*view_), "");
    }

    void dragsALinkOutOfTheHandle() {
        QSignalSpy linked(view_.get(), &ui::DiagramView::linkDragged);
        view_->setLinkDraggingEnabled(true);
        const QRectF shop = view_->objectNamed("shop")->box;
        drag(*view_, {shop.right() - 2, shop.center().y()}, view_->objectNamed("novel")->box.center());
        QCOMPARE(linked.value(0), (QVariantList{1U, 3U}));
        QCOMPARE(view_->objectNamed("shop")->box, shop);
    }

    void worksByKeyboard() {
        const auto selected = [this] { return view_->canvas()->highlights().selected; };
        QTest::keyClick(view_->canvas(), Qt::Key_Down);
        QTest::keyClick(view_->canvas(), Qt::Key_Down);
        QCOMPARE(selected().index, 1);
        QTest::keyClick(view_->canvas(), Qt::Key_Period);
        QCOMPARE(selected().kind, diagram::Part::Kind::Line);
        const QPoint before = view_->objectNamed("books")->place();
        QTest::keyClick(view_->canvas(), Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(view_->objectNamed("books")->place().x() > before.x());
        const double zoom = view_->canvas()->zoom();
        QTest::keyClick(view_->canvas(), Qt::Key_Plus);
        QVERIFY(view_->canvas()->zoom() > zoom);

        auto* search = view_->findChild<QLineEdit*>("diagramSearch");
        QTest::keyClicks(search, "ID =");
        QCOMPARE(view_->canvas()->highlights().matches.size(), 2);
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(selected().index, 2);
    }

    void followsPaletteAndFont() {
        QPalette dark;
        dark.setColor(QPalette::Base, QColor(20, 20, 30));
        view_->setPalette(dark);
        QCOMPARE(view_->viewport()->grab().toImage().pixelColor(2, 2), QColor(20, 20, 30));
        view_->showSnapshot({.objects = {{.id = 9, .name = "only", .className = "One"}}});
        const double scale = view_->canvas()->toViewport().m11();
        QFont large = view_->font();
        large.setPixelSize(2 * view_->fontInfo().pixelSize());
        view_->setFont(large);
        QCOMPARE(view_->canvas()->toViewport().m11(), 2 * scale);
    }

    void saysWhichMessageWasClicked() {
        view_->showInteraction(
            {.lifelines = {{.name = "a"}, {.name = "b"}},
             .messages = {{.name = "ask", .sender = 0, .receiver = 1}, {.name = "tell", .sender = 1, .receiver = 0}}},
            source::SourceSet());
        QSignalSpy clicked(view_.get(), &ui::DiagramView::messageClicked);
        click(view_->diagram().edges.back().name.box.center());
        QCOMPARE(clicked.value(0).value(0).toInt(), 1);
    }

    void browsesAProjectAndKeepsItsPlaces() {
        const tests::Sandbox sandbox;
        sandbox.copyFrom(tests::sourcePath("resources/examples/catalog"));
        const auto open = [&] {
            auto browser = std::make_unique<ui::DiagramBrowser>();
            browser->resize(800, 800);
            browser->setProject(sandbox.load(), sandbox.path());
            browser->show();
            return browser;
        };
        auto browser = open();
        const auto product = [&] { return placeOf(browser->view(), "Product"); };
        QTRY_VERIFY_WITH_TIMEOUT(!browser->isBusy(), 60'000);
        QCOMPARE(browser->currentView(), "classes");
        source::Location clicked;
        connect(browser.get(), &ui::DiagramBrowser::locationClicked, [&](const auto& location) { clicked = location; });
        QTest::mouseClick(browser->view().viewport(), Qt::LeftButton, {},
                          browser->view().toViewport(product() + QPoint(0, 8)));
        QVERIFY(clicked.lineText.find("Product") != std::string::npos);
        const QPoint wanted = product() + QPoint(240, 0);
        drag(browser->view(), product() + QPoint(0, 8), wanted + QPoint(0, 8));

        sandbox.write("more.use", "model More class Extra end");
        browser->setProject(sandbox.load(), sandbox.path());
        QTRY_VERIFY_WITH_TIMEOUT(!browser->isBusy(), 60'000);
        QVERIFY(!placeOf(browser->view(), "Extra").isNull());
        QCOMPARE(product(), wanted);
        browser = open();
        QTRY_VERIFY_WITH_TIMEOUT(!browser->isBusy(), 60'000);
        QCOMPARE(product(), wanted);

        sandbox.write(".towtank/diagrams.json", sandbox.read(".towtank/diagrams.json").replace("[", "[1e300, "));
        browser = open();
        QTRY_VERIFY_WITH_TIMEOUT(!browser->isBusy(), 60'000);
        QCOMPARE(flaws(browser->view()), "");
    }

    void followsAnOperationAsItIsEdited() {
        const tests::Sandbox sandbox;
        sandbox.write("m.use", "model M class A operations f() end");
        ui::DiagramBrowser browser;
        ui::DiagramView& view = browser.view();
        browser.show();
        const auto edit = [&](const QByteArray& body) {
            const std::string file = sandbox.write("m.jal", "\nvoid A::f() {\n" + body + "\n}").toStdString();
            browser.setProject(sandbox.load(), sandbox.path());
            return !browser.showControlFlowAt({file, 1}) && browser.showControlFlowAt({file, 3}) &&
                   QTest::qWaitFor([&] { return !browser.isBusy(); }, 60'000);
        };
        QVERIFY(edit("int a = 1;"));
        QCOMPARE(view.diagram().nodes.size(), 3);
        QVERIFY(edit("int a = b;"));
        QCOMPARE(view.diagram().nodes[1].title(), "int a = 1");
        QVERIFY(view.notice().contains("does not compile"));
        QVERIFY(edit("int a = 1;\na++;"));
        QCOMPARE(view.notice(), "");
        const diagram::Node& step = view.diagram().nodes[2];
        QCOMPARE(step.title(), "a++");

        connect(&view, &ui::DiagramView::breakpointToggled,
                [&](const auto& location) { view.setBreakpoints({location}); });
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.toViewport(diagram::gutterOf(step)));
        QCOMPARE(view.canvas()->highlights().breakpoints, std::vector<std::size_t>{2});
        view.setCurrentLocation({step.location.file, 3, 5});
        QVERIFY(view.canvas()->highlights().current == 1);
    }

    void exportsTextAsText() {
        view_->showSnapshot({.objects = {{.name = "<b>", .className = "a\"b&c", .attributes = {{"x", "]]>\x01%1"}}}}});
        const tests::Sandbox sandbox;
        for (const QString name : {"a.svg", "a.PNG", "a.pdf", "a.gif", "absent/a.svg"}) {
            view_->exportTo(sandbox.path(name));
            QSignalSpy finished(view_.get(), &ui::DiagramView::exportFinished);
            QVERIFY(finished.wait(60'000));
            const bool isPossible = name != "a.gif" && name != "absent/a.svg";
            QCOMPARE(finished[0][0].toBool(), isPossible);
            QCOMPARE(view_->notice().contains(name), !isPossible);
        }
        QVERIFY(!QImage::fromData(sandbox.read("a.PNG"), "PNG").isNull());
        QVERIFY(sandbox.read("a.pdf").startsWith("%PDF"));
        QXmlStreamReader svg(sandbox.read("a.svg"));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text") {
                texts.push_back(svg.readElementText());
            }
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QCOMPARE(texts, (QStringList{"<b> : a\"b&c", "x = ]]>\uFFFD%1"}));
    }
};

QTEST_MAIN(DiagramViewTest)
#include "DiagramViewTest.moc"
