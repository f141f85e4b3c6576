#include "core/model/behaviour/Behaviours.h"
#include "core/source/Spelling.h"
#include "tests/xmi/Models.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <set>

using namespace towtank;
using namespace towtank::tests;
using model::Fragment;

// It comes first, since moc cannot read past raw strings.
class XmiDialectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsAClassModel_data();
    void readsAClassModel();
    void ordersMessages_data();
    void ordersMessages();
    void readsAStateMachine_data();
    void readsAStateMachine();
    void countsWhatTheCorpusHolds_data();
    void countsWhatTheCorpusHolds();
};

namespace {

QByteArray xmi2(const QByteArray& tool, const QByteArray& elements, const QByteArray& extension = {}) {
    return "<xmi:XMI xmlns:xmi='http://schema.omg.org/spec/XMI/2.1'><xmi:Documentation exporter='" + tool +
           "'/><uml:Model name='M'>" + elements + "</uml:Model><xmi:Extension>" + extension +
           "</xmi:Extension></xmi:XMI>";
}

QByteArray xmi1(const QByteArray& tool, const QByteArray& elements, const QByteArray& extension = {}) {
    return "<XMI xmi.version='1.2'><XMI.header><XMI.documentation><XMI.exporter>" + tool +
           "</XMI.exporter></XMI.documentation></XMI.header><XMI.content><UML:Model "
           "name='M'><UML:Namespace.ownedElement>" +
           elements + "</UML:Namespace.ownedElement><XMI.extension>" + extension +
           "</XMI.extension></UML:Model></XMI.content></XMI>";
}

/// The messages as they are sent, as in `1 a>b ask; opt[ready: 2 b>a tell]`.
std::string sendings(const model::Interaction& interaction, std::vector<std::size_t> sequence) {
    std::erase_if(sequence,
                  [&](std::size_t index) { return interaction.fragments[index].kind == Fragment::Kind::Receive; });
    return source::join(sequence, "; ", [&](std::size_t index) {
        const Fragment& fragment = interaction.fragments[index];
        if (fragment.kind == Fragment::Kind::Combined) {
            return std::string(nameOf(fragment.fragmentOperator)) +
                   source::join(fragment.operands, "", [&](const model::Operand& operand) {
                       return "[" + (operand.guard ? operand.guard->label : "") + ": " +
                              sendings(interaction, operand.fragments) + "]";
                   });
        }
        const model::Message& message = interaction.messages[fragment.message];
        return message.number + " " + interaction.lifelines[*message.sender].name + ">" +
               interaction.lifelines[*message.receiver].name + " " + message.name;
    });
}

/// Whether each fragment is listed once, and each message is sent before it is received.
bool isWellOrdered(const model::Interaction& interaction) {
    std::multiset<std::size_t> listed;
    std::set<std::size_t> sent;
    bool holds = true;
    const std::function<void(const std::vector<std::size_t>&)> visit = [&](const std::vector<std::size_t>& sequence) {
        for (const std::size_t index : sequence) {
            const Fragment& fragment = interaction.fragments[index];
            holds = holds && listed.count(*listed.insert(index)) == 1;
            if (fragment.kind == Fragment::Kind::Send) {
                sent.insert(fragment.message);
            }
            holds = holds && (fragment.kind != Fragment::Kind::Receive || sent.contains(fragment.message) ||
                              !interaction.messages[fragment.message].sender);
            for (const model::Operand& operand : fragment.operands) {
                visit(operand.fragments);
            }
        }
    };
    visit(interaction.sequence);
    return holds && listed.size() == interaction.fragments.size();
}

} // namespace

/// Each is an `Order` with `count : Integer = 2`, an invariant that it is positive, and any number of `Line` parts.
void XmiDialectTest::readsAClassModel_data() {
    QTest::addColumn<QByteArray>("file");
    QTest::newRow("Enterprise Architect") << xmi2("Enterprise Architect", R"(
        <packagedElement xmi:type="uml:Class" xmi:id="o" name="Order">
          <ownedAttribute xmi:type="uml:Property" xmi:id="n" name="count"><type xmi:idref="EAJava_int"/></ownedAttribute></packagedElement>
        <packagedElement xmi:type="uml:Class" xmi:id="l" name="Line"/>
        <packagedElement xmi:type="uml:Association" name="Has"><memberEnd xmi:idref="e1"/><memberEnd xmi:idref="e2"/>
          <ownedEnd xmi:id="e1"><type xmi:idref="o"/></ownedEnd>
          <ownedEnd xmi:id="e2" name="lines" aggregation="composite"><type xmi:idref="l"/>
            <lowerValue xmi:type="uml:LiteralInteger" value="-1"/><upperValue xmi:type="uml:LiteralInteger" value="-1"/></ownedEnd>
        </packagedElement>)",
                                                  R"(<elements><element xmi:idref="o" xmi:type="uml:Class">
          <attributes><attribute xmi:idref="n"><initial body="2"/></attribute></attributes>
          <constraints><constraint name="count &gt; 0" type="Invariant"/></constraints></element></elements>)");
    QTest::newRow("MagicDraw") << xmi2(
        "MagicDraw UML", R"(
        <packagedElement xmi:type='uml:Class' xmi:id='o' name='Order'>
          <ownedRule><specification xmi:type='uml:OpaqueExpression'><body>count &gt; 0</body><language>OCL2.0</language></specification></ownedRule>
          <ownedAttribute name='count'><defaultValue xmi:type='uml:LiteralInteger' value='2'/>
            <type href='UML_Standard_Profile.mdzip#eee_1'><xmi:Extension><referenceExtension referentPath='Profile::datatypes::int'/></xmi:Extension></type></ownedAttribute>
          <ownedAttribute xmi:id='e2' name='lines' aggregation='composite' type='l'><xmi:Extension><modelExtension>
            <lowerValue xmi:type='uml:LiteralInteger'/><upperValue xmi:type='uml:LiteralUnlimitedNatural' value='*'/></modelExtension></xmi:Extension></ownedAttribute>
        </packagedElement><packagedElement xmi:type='uml:Class' xmi:id='l' name='Line'/>
        <packagedElement xmi:type='uml:Association' name='Has' memberEnd='e1 e2'><ownedEnd xmi:id='e1' type='o'/></packagedElement>)",
        "<proxy xmi:type='uml:Package'><packagedElement xmi:type='uml:Class' xmi:id='o' name='Order'/></proxy>");
    QTest::newRow("Visual Paradigm") << xmi2("Visual Paradigm", R"(
        <ownedRule constrainedElement="o"><specification body="count &gt; 0" xmi:type="uml:OpaqueExpression"/></ownedRule>
        <ownedMember xmi:type="uml:Class" xmi:id="o" name="Order">
          <ownedAttribute name="count" type="int_id"><defaultValue xmi:type="uml:LiteralString" value="2"/></ownedAttribute></ownedMember>
        <ownedMember xmi:type="uml:Class" xmi:id="l" name="Line"/><ownedMember xmi:type="uml:DataType" xmi:id="int_id" name="int"/>
        <ownedMember xmi:type="uml:Association" name="Has"><ownedEnd type="o"/>
          <ownedEnd name="lines" aggregation="composite" type="l"><lowerValue xmi:type="uml:LiteralString" value="*"/></ownedEnd></ownedMember>)");
    QTest::newRow("ArgoUML") << xmi1("ArgoUML", R"(
        <UML:Class xmi.id="o" name="Order"><UML:Classifier.feature><UML:Attribute name="count">
          <UML:Attribute.initialValue><UML:Expression language="Java" body="2"/></UML:Attribute.initialValue>
          <UML:StructuralFeature.type><UML:DataType href="http://argouml.org/profiles/uml14/default-java.xmi#.:000000000000086C"/></UML:StructuralFeature.type>
        </UML:Attribute></UML:Classifier.feature></UML:Class><UML:Class xmi.id="l" name="Line"/>
        <UML:Constraint><UML:Constraint.body><UML:BooleanExpression language="OCL" body="context Order inv: count &gt; 0"/></UML:Constraint.body></UML:Constraint>
        <UML:Association name="Has"><UML:Association.connection>
          <UML:AssociationEnd aggregation="composite"><UML:AssociationEnd.participant><UML:Class xmi.idref="o"/></UML:AssociationEnd.participant></UML:AssociationEnd>
          <UML:AssociationEnd name="lines" participant="l"><UML:AssociationEnd.multiplicity><UML:Multiplicity><UML:Multiplicity.range>
            <UML:MultiplicityRange lower="0" upper="-1"/></UML:Multiplicity.range></UML:Multiplicity></UML:AssociationEnd.multiplicity></UML:AssociationEnd>
        </UML:Association.connection></UML:Association>)");
    QTest::newRow("XMI 1.0") << xmi1("Rose", R"(
        <Foundation.Core.DataType xmi.id="i"><Foundation.Core.ModelElement.name>Integer</Foundation.Core.ModelElement.name></Foundation.Core.DataType>
        <Foundation.Core.Class xmi.id="o"><Foundation.Core.ModelElement.name>Order</Foundation.Core.ModelElement.name>
          <Foundation.Core.Classifier.feature><Foundation.Core.Attribute name="count" type="i" initialValue="2"/></Foundation.Core.Classifier.feature>
        </Foundation.Core.Class><Foundation.Core.Class xmi.id="l" name="Line"/>
        <Foundation.Core.Constraint constrainedElement="o" body="count &gt; 0"/>
        <Foundation.Core.Association name="Has"><Foundation.Core.Association.connection>
          <Foundation.Core.AssociationEnd type="o"><Foundation.Core.AssociationEnd.aggregation xmi.value="composite"/></Foundation.Core.AssociationEnd>
          <Foundation.Core.AssociationEnd name="lines" type="l"><Foundation.Core.AssociationEnd.multiplicity>0..*</Foundation.Core.AssociationEnd.multiplicity></Foundation.Core.AssociationEnd>
        </Foundation.Core.Association.connection></Foundation.Core.Association>)");
}

void XmiDialectTest::readsAClassModel() {
    QFETCH(QByteArray, file);
    QCOMPARE(Loaded(file).verdicts(R"(
        test parts {
          prefix { Order o = new Order(); for (int i = 0; i < 2; i++) { _create_link_Has(o, new Line()); } }
          oracle { o.count = 2 and o.lines->size() = 2 }
          _delete_object(o);
          oracle { Line.allInstances()->isEmpty() }
        }
        test rule { new Order().count = 0; })"),
             QStringList({"pass", "fail invariant"}));
}

/// Each lists `tell` before `ask`, and says in its own way that it comes after.
void XmiDialectTest::ordersMessages_data() {
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QString>("expected");
    const QByteArray lifelines = "<lifeline xmi:id='a' name='a'/><lifeline xmi:id='b' name='b'/>";
    const QByteArray ask = "<fragment xmi:id='s1' covered='a'/><fragment xmi:id='r1' covered='b'/>";
    const QByteArray tell = "<fragment xmi:id='r2' covered='a'/><fragment xmi:id='s2' covered='b'/>";
    const auto option = [](const QByteArray& content) {
        return "<fragment xmi:type='uml:CombinedFragment' xmi:id='f' "
               "interactionOperator='opt'><operand><guard><specification body='ready'/></guard>" +
               content + "</operand></fragment>";
    };
    const auto interaction = [&](const QByteArray& fragments, const QByteArray& second = "name='tell'>",
                                 const QByteArray& first = "name='ask'>") {
        return "<packagedElement xmi:type='uml:Interaction'>" + lifelines + fragments +
               "<message xmi:id='m2' sendEvent='s2' receiveEvent='r2' " + second +
               "</message><message xmi:id='m1' sendEvent='s1' receiveEvent='r1' " + first +
               "</message></packagedElement>";
    };
    const QString nested = "1 a>b ask; opt[ready: 1.1 b>a tell]";
    QTest::newRow("Eclipse") << umlFile(interaction(ask + option(tell))) << nested;
    QTest::newRow("numbered names") << umlFile(interaction(tell + ask, "name='10 [x]: tell'>", "name='9: ask'>"))
                                    << "9 a>b ask; 10 b>a tell";
    QTest::newRow("Visual Paradigm")
        << xmi2("Visual Paradigm",
                interaction(option("<xmi:Extension><message xmi:value='m2'/></xmi:Extension>") + tell + ask,
                            "name='tell'><xmi:Extension><number xmi:value='1.1'/></xmi:Extension>",
                            "name='ask'><xmi:Extension><number xmi:value='1'/></xmi:Extension>"))
        << nested;
    QTest::newRow("Enterprise Architect") << xmi2("Enterprise Architect", interaction(option({}) + tell + ask), R"(
        <connector xmi:idref="m1"><extendedProperties diagram="d" sequence_points="PtStartY=-100;"/></connector>
        <connector xmi:idref="m2"><extendedProperties diagram="d" sequence_points="PtStartY=-200;"/></connector>
        <diagram xmi:id="d"><elements><element subject="f" geometry="Left=0;Top=150;Right=9;Bottom=250;"/></elements></diagram>)")
                                          << nested;
    const QByteArray choice = "<fragment xmi:type='uml:CombinedFragment' xmi:id='f' "
                              "interactionOperator='alt'><operand><guard><specification body='ready'/></guard>" +
                              ask + tell +
                              "</operand><operand><guard><specification body='else'/></guard></operand></fragment>";
    QTest::newRow("Enterprise Architect, in the wrong operand") << xmi2("Enterprise Architect", interaction(choice), R"(
        <element xmi:idref="f"><xrefs value="@PAR;Name=else;Size=40;@ENDPAR;@PAR;Name=ready;Size=90;@ENDPAR;"/></element>
        <connector xmi:idref="m1"><extendedProperties diagram="d" sequence_points="PtStartY=-100;"/></connector>
        <connector xmi:idref="m2"><extendedProperties diagram="d" sequence_points="PtStartY=-200;"/></connector>
        <diagram xmi:id="d"><elements><element subject="f" geometry="Left=0;Top=50;Right=9;Bottom=250;"/></elements></diagram>)")
                                                                << "alt[ready: 1 a>b ask][else: 1.1 b>a tell]";
    QTest::newRow("Umbrello") << xmi1("umbrello", {}, R"(<diagrams><diagram type="3"><widgets>
        <objectwidget localid="a" instancename="a" x="-5,5"/><objectwidget localid="b" instancename="b" x="90"/>
        <combinedFragmentwidget CombinedFragmenttype="1" combinedFragmentname="ready" y="150" height="100"/></widgets><messages>
        <messagewidget widgetaid="b" widgetbid="a" operation="tell" y="200" sequencemessagetype="1000"/>
        <messagewidget widgetaid="a" widgetbid="b" operation="ask" y="100" sequencemessagetype="1000"/></messages></diagram></diagrams>)")
                              << nested;
    QTest::newRow("ArgoUML")
        << xmi1("ArgoUML", R"(<UML:ClassifierRole xmi.id="a" name="a"/><UML:ClassifierRole xmi.id="b" name="b"/>
        <UML:Interaction><UML:Interaction.message><UML:Message name="thank" sender="a" receiver="b" predecessor="m1"/>
          <UML:Message name="tell" sender="b" receiver="a" activator="m1"/><UML:Message xmi.id="m1" name="ask" sender="a" receiver="b"/>
        </UML:Interaction.message></UML:Interaction>)")
        << "1 a>b ask; 1.1 b>a tell; 2 a>b thank";
}

void XmiDialectTest::ordersMessages() {
    QFETCH(QByteArray, file);
    QFETCH(QString, expected);
    const Loaded loaded(file);
    const model::Interaction& interaction = loaded.model().behaviours().interactions.at(0);
    QCOMPARE(QString::fromStdString(sendings(interaction, interaction.sequence)), expected);
    QVERIFY(isWellOrdered(interaction));
}

/// Each has a transition `shut [n > 0] / beep` from `Open` to a final state.
void XmiDialectTest::readsAStateMachine_data() {
    QTest::addColumn<QByteArray>("file");
    const QByteArray effect = "<effect xmi:type='uml:Activity' name='beep'/>";
    QTest::newRow("Eclipse") << umlFile(
        R"(<:Signal xmi:id="shut" name="shut"/><:SignalEvent xmi:id="e" signal="shut"/><:StateMachine name="Door"><region>
        <transition source="a" target="b" guard="g"><ownedRule xmi:id="g"><specification language="OCL" body="n &gt; 0"/></ownedRule><trigger event="e"/>)" +
        effect +
        R"(</transition><subvertex xmi:type="uml:State" xmi:id="a" name="Open"/><subvertex xmi:type="uml:FinalState" xmi:id="b"/></region></:>)");
    const QByteArray transition =
        R"(<transition source="a" target="b"><guard xmi:type="uml:Constraint" specification="n &gt; 0"/>
        <trigger xmi:type="uml:Trigger" name="shut" event="e"/><trigger xmi:type="uml:AnyReceiveEvent" xmi:id="e" name="shut"/>)" +
        effect + "</transition>";
    QTest::newRow("states outside the machine, and each trigger twice") << xmi2("StarUML", R"(
        <ownedMember xmi:type="uml:State" xmi:id="a" name="Open"/><ownedMember xmi:type="uml:Pseudostate" kind="final" xmi:id="b"/>
        <ownedMember xmi:type="uml:StateMachine"><region>)" + transition + "</region></ownedMember>");
    QTest::newRow("ArgoUML") << xmi1(
        "ArgoUML",
        R"(<UML:SignalEvent xmi.id="e" name="shut"/><UML:StateMachine><UML:StateMachine.top><UML:CompositeState>
        <UML:CompositeState.subvertex><UML:SimpleState xmi.id="a" name="Open"/><UML:FinalState xmi.id="b"/></UML:CompositeState.subvertex>
        </UML:CompositeState></UML:StateMachine.top><UML:StateMachine.transitions><UML:Transition source="a" target="b" trigger="e">
        <UML:Transition.guard><UML:Guard><UML:Guard.expression><UML:BooleanExpression body="n &gt; 0"/></UML:Guard.expression></UML:Guard></UML:Transition.guard>
        <UML:Transition.effect><UML:CallAction name="beep"/></UML:Transition.effect></UML:Transition></UML:StateMachine.transitions></UML:StateMachine>)");
    QTest::newRow("Umbrello") << xmi1(
        "umbrello", {}, R"(<diagram type="5"><widgets><statewidget xmi.id="a" statetype="1" statename="Open"/>
        <statewidget xmi.id="b" statetype="2"/></widgets><associations><assocwidget widgetaid="a" widgetbid="b">
        <floatingtext text="shut [n &gt; 0] / beep"/></assocwidget></associations></diagram>)");
}

void XmiDialectTest::readsAStateMachine() {
    QFETCH(QByteArray, file);
    const Loaded loaded(file);
    const model::StateMachine& machine = loaded.model().behaviours().stateMachines.at(0);
    const model::Transition& transition = machine.transitions.at(0);
    QCOMPARE(machine.regions.size(), 1);
    QCOMPARE(machine.vertices.size(), 2);
    QCOMPARE(machine.vertices[transition.source].name, "Open");
    QCOMPARE(machine.vertices[transition.target].kind, model::VertexKind::Final);
    QCOMPARE(transition.triggers.size(), 1);
    QCOMPARE(transition.triggers[0].label, "shut");
    QCOMPARE(loaded.project->sources().text(transition.guard.value().range), "n > 0");
    QCOMPARE(transition.guard->language, model::Language::Ocl);
    QCOMPARE(transition.effect.value().label, "beep");
    QCOMPARE(loaded.model().behaviours().activities.size(), 0);
}

void XmiDialectTest::countsWhatTheCorpusHolds_data() {
    if (sharedPath("corpus/xmi").isEmpty()) {
        QSKIP("the corpus is not there");
    }
    QTest::addColumn<QString>("path");
    QTest::addColumn<QJsonObject>("facts");
    const QJsonArray entries = QJsonDocument::fromJson(Sandbox().read(sharedPath("corpus/xmi/manifest.json"))).array();
    for (const QJsonValue entry : entries) {
        if (!entry["facts"].toObject().isEmpty()) {
            QTest::newRow(qPrintable(entry["file"].toString()))
                << sharedPath("corpus/xmi/" + entry["file"].toString()) << entry["facts"].toObject();
        }
    }
}

void XmiDialectTest::countsWhatTheCorpusHolds() {
    QFETCH(QString, path);
    QFETCH(QJsonObject, facts);
    const QJsonValue info = runTowtank({"info", path, "--json"}).json();
    for (auto fact = facts.constBegin(); fact != facts.constEnd(); ++fact) {
        QCOMPARE(info[fact.key()], QJsonValue(fact.value()));
    }
    // What is counted must be in the model too.
    const project::Project project({{path.toStdString()}});
    qint64 messages = 0;
    for (const model::Interaction& interaction : project.model().behaviours().interactions) {
        QVERIFY(isWellOrdered(interaction));
        messages += std::ssize(interaction.messages);
    }
    QCOMPARE(messages, facts["messages"].toInteger(messages));
    QVERIFY(std::ssize(project.model().behaviours().stateMachines) >= facts["state_machines"].toInteger());
}

QTEST_GUILESS_MAIN(XmiDialectTest)
#include "XmiDialectTest.moc"
