#include "Geometry.h"
#include "core/diagram/Picking.h"
#include "core/diagram/layout/Arrangement.h"
#include "core/diagram/views/ActivityDiagram.h"
#include "core/diagram/views/Catalogue.h"
#include "core/diagram/views/StateDiagram.h"
#include "core/diagram/views/sequence/SequenceDiagram.h"
#include "core/model/behaviour/Behaviours.h"
#include "core/project/Project.h"
#include "tests/support/Sandbox.h"

#include <QDirIterator>
#include <QTest>

#include <random>

using namespace towtank;
using namespace towtank::diagram;
using model::Fragment;

namespace {

constexpr auto family = "DejaVu Sans";

constexpr auto firms = R"(model Firms
enum Size {small, large}
abstract class Party attributes name : String  size : Size derived = Size::small operations
  pick(n : Integer) : Integer
  grade(x : Integer) : String = if x > 9 then 'A' else 'B' endif
  count() begin declare i : Integer; while i < 3 do if i > 1 then i := 5 end end end
end
class Person < Party end
class Firm < Party end
class Task end
associationclass Job between Person[*] role staff Firm[0..1] role employer end
association Holds between Firm[*] role bank qualifier (number : String) Person[0..1] role customer end
association Plan between Person[*] role who Firm[*] role site Task[1..*] role what end
composition Owns between Firm[1] Task[*] ordered end
)";

Diagram arranged(Diagram diagram) {
    Arrangement arrangement = arrange({std::move(diagram), family});
    arrangement.diagram.remark += arrangement.problem;
    return std::move(arrangement.diagram);
}

Diagram drawn(const project::Project& project, const QString& id) {
    const std::vector<View> views = viewsOf(project);
    const auto view = std::ranges::find(views, id, &View::id);
    return view == views.end() ? Diagram() : arranged(diagramOf(project, *view, family));
}

const Node& titled(const Diagram& diagram, const QString& title) {
    return diagram.nodes.at(std::ranges::find(diagram.nodes, title, &Node::title) - diagram.nodes.begin());
}

const Edge& named(const Diagram& diagram, const QString& name) {
    const auto isIt = [&](const Edge& edge) { return edge.name.text == name || edge.toolTip == name; };
    return diagram.edges.at(std::ranges::find_if(diagram.edges, isIt) - diagram.edges.begin());
}

/// Each flow as `from [guard] > to`, passing through merges.
QStringList flowsOf(const Diagram& graph) {
    const auto name = [&](std::size_t node) {
        const Shape shape = graph.nodes[node].shape;
        return shape == Shape::Dot ? "start" : shape == Shape::Final ? "end" : graph.nodes[node].title();
    };
    QStringList flows;
    for (const Edge& edge : graph.edges) {
        std::size_t to = edge.to.node;
        while (graph.nodes[to].shape == Shape::Diamond) {
            to = std::ranges::find(graph.edges, to, [](const Edge& next) { return next.from.node; })->to.node;
        }
        if (graph.nodes[edge.from.node].shape != Shape::Diamond) {
            flows.push_back((name(edge.from.node) + ' ' + edge.name.text).trimmed() + " > " + name(to));
        }
    }
    flows.sort();
    return flows;
}

struct Dice {
    std::mt19937 random;

    std::size_t below(std::size_t bound) { return random() % bound; }
    std::string words() {
        std::string text;
        for (std::size_t count = below(below(6) == 0 ? 12 : 3); count > 0; --count) {
            text += std::string(1 + below(9), "miWx"[below(4)]) + (count > 1 ? " " : "");
        }
        return text;
    }
};

model::StateMachine randomMachine(Dice& dice) {
    model::StateMachine machine = {.regions = {{}}};
    for (std::size_t i = 0, count = 3 + dice.below(12); i < count; ++i) {
        const auto kind = static_cast<model::VertexKind>(dice.below(2) == 0 ? 0 : dice.below(9));
        machine.vertices.push_back({.kind = kind, .name = dice.words(), .region = dice.below(machine.regions.size())});
        for (std::size_t regions = kind == model::VertexKind::State ? dice.below(3) : 0; regions > 0; --regions) {
            machine.regions.push_back({dice.words(), i});
        }
        machine.transitions.push_back({.name = dice.words(), .source = dice.below(i + 1), .target = i});
    }
    return machine;
}

std::vector<std::size_t> randomSequence(Dice& dice, model::Interaction& interaction, int depth) {
    std::vector<std::size_t> sequence;
    const auto add = [&](Fragment fragment) {
        sequence.push_back(interaction.fragments.size());
        interaction.fragments.push_back(std::move(fragment));
    };
    for (std::size_t count = dice.below(depth == 0 ? 20 : 5); count > 0; --count) {
        const std::size_t from = dice.below(interaction.lifelines.size());
        const std::size_t to = dice.below(interaction.lifelines.size());
        const auto kind = static_cast<Fragment::Kind>(dice.below(2) == 0 ? 0 : dice.below(9));
        if (kind <= Fragment::Kind::Receive) {
            const bool isFound = dice.below(9) == 0;
            const bool isLost = dice.below(9) == 0;
            interaction.messages.push_back({.kind = static_cast<model::Message::Kind>(dice.below(6)),
                                            .name = dice.words(),
                                            .sender = isFound ? std::nullopt : std::optional(from),
                                            .receiver = isLost ? std::nullopt : std::optional(to)});
            add({.lifelines = {from}, .message = interaction.messages.size() - 1});
            add({.kind = Fragment::Kind::Receive, .lifelines = {to}, .message = interaction.messages.size() - 1});
            continue;
        }
        Fragment fragment = {.kind = kind, .name = dice.words(), .lifelines = {std::min(from, to), std::max(from, to)}};
        for (std::size_t i = kind == Fragment::Kind::Combined && depth < 3 ? dice.below(4) : 0; i > 0; --i) {
            fragment.operands.push_back(
                {.guard = model::Condition{dice.words()}, .fragments = randomSequence(dice, interaction, depth + 1)});
        }
        add(std::move(fragment));
    }
    return sequence;
}

} // namespace

#define VERIFY_TIDY(diagram, what)                                                                                     \
    QVERIFY2(tests::flawsOf(diagram).isEmpty(),                                                                        \
             qPrintable(QStringList({what, tests::flawsOf(diagram).join('\n')}).join('\n')))

class DrawingTest : public QObject {
    Q_OBJECT

    const source::SourceSet noSources_;

private slots:
    void drawsClassesInUmlNotation() {
        const tests::Sandbox sandbox;
        sandbox.write("firms.use", firms);
        const Diagram classes = drawn(*sandbox.load(), "classes");
        VERIFY_TIDY(classes, QString());
        const Node& party = titled(classes, "Party");
        QVERIFY(party.compartments[0][0].isItalic);
        QCOMPARE(party.compartments[1][1].text, "/size : Size");
        QCOMPARE(party.compartments[2][0].text, "pick(n : Integer) : Integer");
        QCOMPARE(party.location.line, 3);
        QCOMPARE(titled(classes, "«enumeration» Size").compartments[1].size(), 2);
        QVERIFY(party.box.bottom() < titled(classes, "Person").box.top());
        QCOMPARE(std::ranges::count(classes.edges, Tip::Triangle, [](const Edge& edge) { return edge.to.tip; }), 2);

        const Edge& owns = named(classes, "Owns");
        QCOMPARE(classes.nodes[owns.from.node].title(), "Firm");
        QCOMPARE(owns.from.tip, Tip::FilledDiamond);
        QCOMPARE(owns.to.multiplicity.text, "*\n{ordered}");
        const Edge& holds = named(classes, "Holds");
        const EdgeEnd& bank = holds.from.role.text == "bank" ? holds.from : holds.to;
        QCOMPARE(bank.qualifier.text, "number : String");
        const auto tie = std::ranges::find_if(classes.edges, [](const Edge& edge) { return edge.toEdge.has_value(); });
        QVERIFY(tie != classes.edges.end() && tie->isDashed);
        QCOMPARE(classes.nodes[tie->from.node].title(), "Job");
        QCOMPARE(std::ranges::count(classes.edges, "Plan", &Edge::toolTip), 3);
        QCOMPARE(std::ranges::count(classes.nodes, Shape::Diamond, &Node::shape), 1);
    }

    void drawsTheFlowOfControl_data() {
        QTest::addColumn<QString>("operation");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QStringList>("flows");
        QTest::newRow("if") << "pick" << QByteArray("if (n > 0) return 1; return 2;")
                            << QStringList{"start > n > 0", "n > 0 [true] > return 1", "n > 0 [false] > return 2",
                                           "return 1 > end", "return 2 > end"};
        QTest::newRow("for") << "pick" << QByteArray("for (; n < 9; n++) { if (n == 3) continue; break; } return n;")
                             << QStringList{"start > n < 9",
                                            "n < 9 [true] > n == 3",
                                            "n < 9 [false] > return n",
                                            "n == 3 [true] > continue",
                                            "n == 3 [false] > break",
                                            "continue > n++",
                                            "n++ > n < 9",
                                            "break > return n",
                                            "return n > end"};
        QTest::newRow("do") << "pick" << QByteArray("do { n--; } while (n > 0); return n;")
                            << QStringList{"start > n--", "n-- > n > 0", "n > 0 [true] > n--",
                                           "n > 0 [false] > return n", "return n > end"};
        QTest::newRow("switch") << "pick" << QByteArray("switch (n) { case 1: n++; case 2: n--; } return n;")
                                << QStringList{"start > n", "n [1] > n++",    "n [2] > n--",   "n [else] > return n",
                                               "n++ > n--", "n-- > return n", "return n > end"};
        QTest::newRow("OCL") << "grade" << QByteArray("return 0;")
                             << QStringList{"start > x > 9", "x > 9 [true] > 'A'", "x > 9 [false] > 'B'", "'A' > end",
                                            "'B' > end"};
        QTest::newRow("SOIL") << "count" << QByteArray("return 0;") << QStringList{"start > declare i : Integer",
                                                                                   "declare i : Integer > i < 3",
                                                                                   "i < 3 [true] > i > 1",
                                                                                   "i < 3 [false] > end",
                                                                                   "i > 1 [true] > i := 5",
                                                                                   "i > 1 [false] > i < 3",
                                                                                   "i := 5 > i < 3"};
    }

    void drawsTheFlowOfControl() {
        QFETCH(QString, operation);
        QFETCH(QByteArray, body);
        QFETCH(QStringList, flows);
        const tests::Sandbox sandbox;
        sandbox.write("firms.use", firms);
        sandbox.write("firms.jal", "int Party::pick(int n) { " + body + " }");
        const Diagram graph = drawn(*sandbox.load(), "cfg:Party::" + operation);
        flows.sort();
        QCOMPARE(flowsOf(graph), flows);
        VERIFY_TIDY(graph, QString());
        for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
            QVERIFY(!graph.nodes[i].isStep || stepAt(graph, graph.nodes[i].location) == i);
        }
    }

    void copesWith250Classes() {
        Dice dice = {std::mt19937(1)};
        QString text = "model Large\n";
        for (std::size_t i = 0; i < 250; ++i) {
            const QString general = i > 0 && dice.below(2) == 0 ? QString(" < C%1").arg(dice.below(i)) : "";
            text += QString("class C%1%2 attributes a%1 : Integer end\n").arg(i).arg(general);
            text += QString("association A%1 between C%1[*] role from%1 C%2[1] role to%1 end\n")
                        .arg(i)
                        .arg(i - dice.below(std::min<std::size_t>(i, 9) + 1));
        }
        const tests::Sandbox sandbox;
        sandbox.write("large.use", text.toUtf8());
        const Diagram classes = drawn(*sandbox.load(), "classes");
        QCOMPARE(classes.nodes.size(), 250);
        VERIFY_TIDY(classes, QString());
    }

    void drawsStraightLinesWhenTimeRunsOut() {
        const Diagram pair = {.nodes = {{.key = "a", .shape = Shape::Dot}, {.key = "b", .shape = Shape::Dot}},
                              .edges = {{.from = {0}, .to = {1}}}};
        const Arrangement plain = arrange({.diagram = pair,
                                           .fontFamily = family,
                                           .places = {{"a", {0, 0}}, {"b", {200, 200}}},
                                           .program = {.patience = {}}});
        QVERIFY(plain.problem.contains("too long"));
        QCOMPARE(plain.diagram.edges[0].route, (std::vector<QPointF>{{0, 20}, {200, 200}}));
    }

    void refusesWhatIsPastItsLimit() {
        const Diagram refused = arranged({.nodes = std::vector<Node>(4001)});
        QVERIFY(refused.nodes.empty() && refused.remark.contains("limit"));
    }

    void keepsRandomStateMachinesTidy() {
        for (unsigned seed = 1; seed <= 25; ++seed) {
            Dice dice = {std::mt19937(seed)};
            const model::StateMachine machine = randomMachine(dice);
            const Diagram states = arranged(stateDiagram(machine, {}, noSources_));
            QCOMPARE(states.edges.size(), machine.transitions.size());
            VERIFY_TIDY(states, QString::number(seed));
            // Shown again, as after a reload, nothing moves.
            const Diagram again =
                arrange({stateDiagram(machine, {}, noSources_), family, placesOf(states), {}, states}).diagram;
            QCOMPARE(placesOf(again), placesOf(states));
        }
    }

    void drawsPinsOnTheirActions() {
        using model::NodeKind;
        const Diagram activity =
            arranged(activityDiagram({.nodes = {{.name = "read", .partition = "Clerk"},
                                                {.kind = NodeKind::OutputPin, .name = "read.result", .owner = 0},
                                                {.metaclass = "SendSignalAction", .name = "tell", .owner = 3},
                                                {.kind = NodeKind::Group, .name = "each"}},
                                      .edges = {{.source = 1, .target = 2, .guard = model::Condition{"ok"}}}},
                                     noSources_));
        VERIFY_TIDY(activity, QString());
        const Edge& flow = named(activity, "[ok]");
        QCOMPARE(activity.nodes[flow.from.node].title(), "(Clerk) read");
        QVERIFY(flow.from.tip == Tip::Pin && flow.from.role.text == "result");
        QCOMPARE(titled(activity, "tell").shape, Shape::Send);
        QVERIFY(titled(activity, "«structured» each").box.contains(titled(activity, "tell").box));
    }

    void drawsAnOvertakenMessageArrivingLater() {
        using Kind = Fragment::Kind;
        const Diagram sequence = sequenceDiagram(
            {.lifelines = {{.name = "a"}, {.name = "b"}},
             .messages = {{.name = "slow", .sender = 0, .receiver = 1}, {.name = "quick", .sender = 0, .receiver = 1}},
             .fragments = {{.lifelines = {0}},
                           {.lifelines = {0}, .message = 1},
                           {.kind = Kind::Receive, .lifelines = {1}, .message = 1},
                           {.kind = Kind::Receive, .lifelines = {1}},
                           {.kind = Kind::ExecutionStart, .lifelines = {1}}},
             .sequence = {0, 1, 2, 3, 4}},
            noSources_, family);
        VERIFY_TIDY(sequence, QString());
        const std::vector<QPointF>& slow = named(sequence, "slow").route;
        const std::vector<QPointF>& quick = named(sequence, "quick").route;
        QVERIFY(slow.front().y() < quick.front().y() && slow.back().y() > quick.back().y());
        QCOMPARE(std::ranges::find(sequence.nodes, Shape::Activation, &Node::shape)->box.topLeft(), slow.back());
    }

    void keepsRandomSequencesTidy() {
        for (unsigned seed = 1; seed <= 200; ++seed) {
            Dice dice = {std::mt19937(seed)};
            model::Interaction interaction;
            for (std::size_t count = 1 + dice.below(5); count > 0; --count) {
                interaction.lifelines.push_back({.name = dice.words(), .isActor = dice.below(4) == 0});
            }
            interaction.sequence = randomSequence(dice, interaction, 0);
            const Diagram sequence = sequenceDiagram(interaction, noSources_, family);
            QCOMPARE(sequence.edges.size(), interaction.lifelines.size() + interaction.messages.size());
            VERIFY_TIDY(sequence, QString::number(seed));
        }
    }

    void drawsEveryDiagramOfTheCorpus_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& example :
             QDir(tests::sourcePath("resources/examples")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QTest::newRow(qPrintable(example.fileName())) << example.filePath();
        }
        if (const QString cases = tests::sharedPath("corpus/use/cases"); !cases.isEmpty()) {
            for (const QFileInfo& folder : QDir(cases).entryInfoList({"doc-*"}, QDir::Dirs)) {
                QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
            }
        }
        const QString corpus = tests::sharedPath("corpus/xmi");
        for (QDirIterator files(corpus, QDir::Files, QDirIterator::Subdirectories);
             !corpus.isEmpty() && files.hasNext();) {
            if (const QString path = files.next(); project::kindOf(path.toStdString()) == project::FileKind::Xmi) {
                QTest::newRow(qPrintable(path.mid(corpus.size()))) << path;
            }
        }
    }

    void drawsEveryDiagramOfTheCorpus() {
        QFETCH(QString, path);
        const project::Project project({{path.toStdString()}});
        for (const View& view : viewsOf(project)) {
            const Arrangement arrangement = arrange({diagramOf(project, view, family), family});
            QCOMPARE(arrangement.problem, "");
            QVERIFY(!arrangement.diagram.nodes.empty() || !arrangement.diagram.remark.isEmpty());
            VERIFY_TIDY(arrangement.diagram, view.id);
        }
    }

    void rendersFromTheCommandLine() {
        const tests::Sandbox sandbox;
        sandbox.copyFrom(tests::sourcePath("resources/examples/catalog"));
        sandbox.write("state.soil", "!create lonely : Product\n!lonely.id := 7\n");
        const auto render = [&](const QString& view, const QString& file) {
            return tests::runTowtank({"render", sandbox.path(), "--view", view, "--out", sandbox.path(file), "--json"});
        };
        for (const auto& [view, text] : {std::pair("classes", ">Offers<"),
                                         {"objects", ">lonely : Product<"},
                                         {"cfg:Catalog::addProduct", ">ctg != null<"}}) {
            const tests::Finished finished = render(view, "out.svg");
            QCOMPARE(finished.errors, "");
            QCOMPARE(finished.status, 0);
            QVERIFY(finished.json()["diagnostics"].isArray());
            QVERIFY2(sandbox.read("out.svg").contains(text), view);
        }
        QCOMPARE(render("classes", "out.png").status, 0);
        QVERIFY(sandbox.read("out.png").startsWith("\x89PNG"));
        QCOMPARE(render("classes", "out.pdf").status, 0);
        QVERIFY(sandbox.read("out.pdf").startsWith("%PDF"));

        const QByteArray before = sandbox.read("out.svg");
        const tests::Finished wrong = render("cfg:Catalog::add", "out.svg");
        QCOMPARE(wrong.status, 2);
        QVERIFY(wrong.errors.contains("cfg:Catalog::findCategory"));
        QVERIFY(render("classes", "out.gif").errors.contains(".svg, .png or .pdf"));
        QCOMPARE(render("classes", "absent/out.svg").status, 2);
        sandbox.write("state.soil", "!create x : Nothing\n");
        QCOMPARE(render("objects", "out.svg").status, 2);
        sandbox.write("catalog.jal", "void Product::setID(int productID) { nonsense; }");
        QVERIFY(render("cfg:Product::setID", "out.svg").errors.contains("catalog.jal:1"));
        QCOMPARE(sandbox.read("out.svg"), before);
        QCOMPARE(render("classes", "out.svg").status, 0);
    }
};

QTEST_MAIN(DrawingTest)
#include "DrawingTest.moc"
