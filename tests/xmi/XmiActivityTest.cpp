#include "tests/xmi/Models.h"

#include <QTest>

using namespace towtank::tests;

namespace {

QByteArray node(const QByteArray& kind, const QByteArray& id, const QByteArray& attributes = {},
                const QByteArray& content = {}) {
    return "<node xmi:type='uml:" + kind + "' xmi:id='" + id + "' name='" + id + "' " + attributes + ">" + content +
           "</node>\n";
}

QByteArray jal(const QByteArray& id, const QByteArray& body) {
    return node("OpaqueAction", id, {}, "<language>JAL</language><body>" + body + "</body>");
}

/// Its id is the action's with the role after a dot.
QByteArray pins(const QByteArray& action, const QByteArrayList& roles) {
    QByteArray text;
    for (const QByteArray& role : roles) {
        const QByteArray feature = role.split('-')[0];
        text += "<" + feature + " xmi:type='uml:" + (feature == "result" ? "Output" : "Input") + "Pin' xmi:id='" +
                action + "." + role + "'/>";
    }
    return text;
}

QByteArray action(const QByteArray& kind, const QByteArray& id, const QByteArray& attributes,
                  const QByteArrayList& roles, const QByteArray& content = {}) {
    return node(kind + "Action", id, attributes, pins(id, roles) + content);
}

QByteArray edge(const QByteArray& from, const QByteArray& to, const QByteArray& guard = {},
                const QByteArray& language = {}) {
    return "<edge xmi:type='uml:" + QByteArray((from + to).contains('.') ? "Object" : "Control") + "Flow' xmi:id='" +
           from + ">" + to + "' source='" + from + "' target='" + to + "'>" +
           (guard.isEmpty()
                ? ""
                : "<guard xmi:type='uml:OpaqueExpression' language='" + language + "' body='" + guard + "'/>") +
           "</edge>\n";
}

/// `Integer Box::run(Integer n)` has the activity, whose first node is on line 4.
QByteArray boxWith(const QByteArray& activity) {
    return umlFile(R"(<:Class xmi:id="Box" name="Box"><ownedBehavior xmi:type="uml:Activity" xmi:id="act">)"
                   "\n" +
                   activity + R"(
        <ownedParameter xmi:id="n" name="n">$Integer</ownedParameter><ownedParameter xmi:id="out" direction="return">$Integer</ownedParameter></ownedBehavior>
        <ownedAttribute xmi:id="total" name="total">$Integer<defaultValue xmi:type="uml:LiteralInteger"/></ownedAttribute>
        <ownedOperation name="run" method="act"><ownedParameter name="n">$Integer</ownedParameter><ownedParameter direction="return">$Integer</ownedParameter></ownedOperation></:>
        <:Class xmi:id="Item" name="Item"><ownedAttribute xmi:id="weight" name="weight">$Integer</ownedAttribute>
          <ownedOperation xmi:id="scaled" name="scaled"><ownedParameter name="by">$Integer</ownedParameter><ownedParameter direction="return">$Integer</ownedParameter></ownedOperation>
          <ownedBehavior xmi:type="uml:OpaqueBehavior" specification="scaled" language="JAL" body="return weight * by;"/></:>
        <:Association name="Holds"><ownedEnd xmi:id="box" name="box" type="Box">$many</ownedEnd><ownedEnd xmi:id="items" name="items" type="Item">$many</ownedEnd></:>)");
}

QByteArray expectation(const QByteArray& argument, const QByteArray& oracle) {
    return "test t" + argument + " { Box b = new Box(); int r = b.run(" + argument + "); oracle { " + oracle + " } }\n";
}

const QByteArray start = node("InitialNode", "start");
const QByteArray parameters =
    node("ActivityParameterNode", "in", "parameter='n'") + node("ActivityParameterNode", "result", "parameter='out'");

} // namespace

class XmiActivityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runsALoopOfJalActions_data() {
        QTest::addColumn<QByteArray>("guard");
        QTest::addColumn<QByteArray>("language");
        QTest::newRow("JAL") << QByteArray("i != n + 1") << QByteArray("JAL");
        QTest::newRow("OCL") << QByteArray("not (i = n + 1) and self.total >= 0") << QByteArray("OCL");
        QTest::newRow("no language") << QByteArray("i &lt;= n || n &lt; 0") << QByteArray();
    }

    void runsALoopOfJalActions() {
        QFETCH(QByteArray, guard);
        QFETCH(QByteArray, language);
        const Loaded loaded(boxWith(node("DecisionNode", "more") + jal("add", "total += i; i++") +
                                    jal("give", "result = total;") + jal("count", "int i = 1; // from one") +
                                    node("MergeNode", "again") + node("ActivityFinalNode", "stop") + start +
                                    edge("start", "count") + edge("count", "again") + edge("again", "more") +
                                    edge("more", "give", "else") + edge("more", "add", guard, language) +
                                    edge("add", "again") + edge("give", "stop")));
        QCOMPARE(loaded.verdicts(expectation("0", "r = 0") + expectation("100", "r = 5050") +
                                 "test endless { new Box().run(-5); }"),
                 QStringList({"pass", "pass", "fail limit"}));
    }

    void joinsWaitForEveryBranch() {
        const Loaded loaded(boxWith(jal("last", "return total;") + node("JoinNode", "join") + node("ForkNode", "fork") +
                                    jal("one", "total += 1;") + jal("ten", "total += 10;") + start +
                                    edge("start", "fork") + edge("fork", "one") + edge("fork", "ten") +
                                    edge("one", "join") + edge("ten", "join") + edge("join", "last")));
        QCOMPARE(loaded.verdicts(expectation("0", "r = 11")), QStringList{"pass"});
    }

    void runsUmlActionsWithPins() {
        const QByteArray ends =
            "<endData end='items' value='%.inputValue-1'/><endData end='box' value='%.inputValue-2'/>";
        const Loaded loaded(boxWith(
            parameters + action("ReadSelf", "self", {}, {"result"}) + node("ForkNode", "selves") +
            node("ForkNode", "made") + action("CreateObject", "make", "classifier='Item'", {"result"}) +
            action("AddStructuralFeatureValue", "weigh", "structuralFeature='weight' isReplaceAll='true'",
                   {"object", "value", "result"}) +
            action("CreateLink", "link", {}, {"inputValue-1", "inputValue-2"}, QByteArray(ends).replace("%", "link")) +
            action("CallOperation", "scale", "operation='scaled'", {"target", "result"},
                   "<argument xmi:type='uml:ValuePin'><value xmi:type='uml:LiteralInteger' value='3'/></argument>") +
            action("ReadStructuralFeature", "read", "structuralFeature='weight'", {"object", "result"}) +
            node("DecisionNode", "heavy") +
            action("DestroyLink", "unlink", {}, {"inputValue-1", "inputValue-2"},
                   QByteArray(ends).replace("%", "unlink")) +
            action("DestroyObject", "destroy", {}, {"target"}) + edge("make.result", "weigh.object") +
            edge("in", "weigh.value") + edge("weigh.result", "made") + edge("self.result", "selves") +
            edge("made", "link.inputValue-1") + edge("selves", "link.inputValue-2") + edge("made", "scale.target") +
            edge("scale.result", "result") + edge("made", "read.object") + edge("link", "read") +
            edge("scale", "read") + edge("read.result", "heavy") + edge("heavy", "unlink", "1") +
            edge("heavy", "destroy", "2") + edge("made", "destroy.target") + edge("made", "unlink.inputValue-1") +
            edge("selves", "unlink.inputValue-2")));
        QCOMPARE(loaded.verdicts(expectation("5", "r = 15 and b.items.weight = Bag{5}") +
                                 expectation("1", "b.items->isEmpty() and Item.allInstances()->size() = 1") +
                                 expectation("2", "r = 6 and Item.allInstances()->isEmpty()")),
                 QStringList({"pass", "pass", "pass"}));
    }

    /// It counts down to zero with fUML's library, each value passing through the loop as a token.
    void loopsOnObjectFlows() {
        const auto primitive = [](const QByteArray& id, const QByteArray& name, const QByteArray& constant) {
            return action("CallBehavior", id, {}, {"argument", "result"},
                          "<argument xmi:type='uml:ValuePin'><value xmi:type='uml:LiteralInteger' value='" + constant +
                              "'/></argument><behavior href='fUML_Library.xmi#PrimitiveBehaviors-IntegerFunctions-" +
                              name + "'/>");
        };
        const Loaded loaded(boxWith(
            parameters + node("MergeNode", "again") + node("ForkNode", "both") + primitive("test", "gt", "0") +
            node("DecisionNode", "more", "decisionInputFlow='test.result>more'") + primitive("less", "minus", "7") +
            edge("in", "again") + edge("again", "both") + edge("both", "test.argument") + edge("both", "more") +
            edge("test.result", "more") + edge("more", "result", "false") + edge("more", "less.argument", "true") +
            edge("less.result", "again")));
        QCOMPARE(loaded.verdicts(expectation("30", "r = -5") + expectation("0", "r = 0")),
                 QStringList({"pass", "pass"}));
    }

    void callsAnotherActivity() {
        const QByteArray twice = "<ownedBehavior xmi:type='uml:Activity' xmi:id='twice'><ownedParameter "
                                 "direction='out'>$Integer</ownedParameter>"
                                 "<ownedParameter name='x'>$Integer</ownedParameter>" +
                                 jal("double", "total = x; result = 2 * x;") + "</ownedBehavior>";
        const Loaded loaded(boxWith(parameters + twice +
                                    action("CallBehavior", "call", "behavior='twice'", {"argument", "result"}) +
                                    edge("in", "call.argument") + edge("call.result", "result")));
        QCOMPARE(loaded.verdicts(expectation("4", "r = 8 and b.total = 4")), QStringList{"pass"});
    }

    /// The activities of this model were made by others, for fUML.
    void compilesThePetStore() {
        const QString path = sharedPath("corpus/xmi/eclipse/petstore.uml");
        if (path.isEmpty()) {
            QSKIP("the corpus is not there");
        }
        const Loaded loaded(Sandbox().read(path));
        QCOMPARE(loaded.diagnostics(), QStringList());
    }

    void namesAnotherKindOfActionWhenItIsReached() {
        const Loaded loaded(boxWith(node("SendSignalAction", "ring") + jal("done", "return 1;") + start +
                                    node("DecisionNode", "choose") + edge("start", "choose") +
                                    edge("choose", "ring", "n == 1") + edge("choose", "done", "n == 0") +
                                    edge("choose", "other", "yes") + jal("other", "return 2;")));
        QCOMPARE(loaded.verdicts(expectation("0", "r = 1") + expectation("1", "true") + expectation("2", "true")),
                 QStringList({"pass", "inconclusive runtime", "inconclusive runtime"}));
        const QJsonValue tests = runTowtank({"test", loaded.folder.path(), "--json", "--no-store"}).json()["tests"];
        QVERIFY(tests[1]["failures"][0]["message"].toString().contains("ring is a SendSignalAction"));
        QCOMPARE(tests[1]["failures"][0]["line"], 4);
        QVERIFY(tests[2]["failures"][0]["message"].toString().contains("'yes'"));
    }

    void placesMistakesAtTheirNodes() {
        const auto with = [](const QByteArray& body) {
            return Loaded(boxWith(start + jal("act1", body) + edge("start", "act1")));
        };
        QCOMPARE(with("total = 1;\n  totl = 2;").diagnostics(), QStringList{"UnknownName 6:3"});
        const Loaded dividing = with("int zero = 0;\nreturn n / zero;");
        QCOMPARE(dividing.verdicts(expectation("1", "true")), QStringList{"fail runtime"});
        QCOMPARE(runTowtank({"test", dividing.folder.path(), "--json", "--no-store"})
                     .json()["tests"][0]["failures"][0]["line"],
                 6);
        QCOMPARE(with("total = 1;").verdicts(expectation("1", "true")), QStringList{"fail runtime"});
    }

    void checksTheActivitysOwnConditions() {
        const Loaded loaded(boxWith(jal("give", "return n;") +
                                    "<precondition><specification language='OCL' body='n > 0'/></precondition>"));
        QCOMPARE(loaded.verdicts(expectation("1", "r = 1") + expectation("0", "true")),
                 QStringList({"pass", "fail precondition"}));
    }

    void givesWayToABodyInAJalFile() {
        const Loaded loaded(boxWith(node("SendSignalAction", "ring")));
        QCOMPARE(loaded.verdicts("int Box::run(int n) { return n; }" + expectation("4", "r = 4")), QStringList{"pass"});
    }
};

QTEST_GUILESS_MAIN(XmiActivityTest)
#include "XmiActivityTest.moc"
