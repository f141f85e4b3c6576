#include "core/model/behaviour/Behaviours.h"
#include "tests/xmi/Models.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace towtank;
using namespace towtank::tests;

// It comes first, since moc cannot read past raw strings.
class XmiModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void avoidsTheKnownPitfalls();
    void readsClassifiersAndFeatures();
    void readsEveryKindOfAssociation();
    void readsRulesAndBodies();
    void reportsWhatBecameOfEachElement();
    void reportsOnAUseModel();
    void compilesTheUmlMetamodelOrSaysWhyNot();
};

namespace {

QByteArray opaque(const QByteArray& feature, const QByteArray& language, const QByteArray& body) {
    return "<" + feature + " xmi:type='uml:OpaqueExpression'><language>" + language + "</language><body>" + body +
           "</body></" + feature + ">";
}

QByteArray rule(const QByteArray& attributes, const QByteArray& body, const QByteArray& language = "OCL") {
    return "<ownedRule " + attributes + ">" + opaque("specification", language, body) + "</ownedRule>";
}

QByteArray method(const QByteArray& operation, const QByteArray& language, const QByteArray& body) {
    return "<ownedBehavior xmi:type='uml:OpaqueBehavior' specification='" + operation + "'><language>" + language +
           "</language><body>" + body + "</body></ownedBehavior>";
}

/// The input of the entry of known-pitfalls.json whose URL ends so.
QByteArray pitfall(const QString& ending) {
    const QJsonDocument known = QJsonDocument::fromJson(Sandbox().read(sharedPath("examples/known-pitfalls.json")));
    const QJsonArray entries = known.array();
    for (const QJsonValue entry : entries) {
        if (entry["url"].toString().endsWith(ending)) {
            return entry["input"]["model.uml"].toString().toUtf8();
        }
    }
    return {};
}

} // namespace

void XmiModelTest::avoidsTheKnownPitfalls() {
    if (sharedPath("examples/known-pitfalls.json").isEmpty()) {
        QSKIP("the shared examples are not there");
    }
    const Loaded bounds(pitfall("jhipster-uml/issues/222"));
    QStringList read;
    for (const model::Property& property : bounds.model().properties()) {
        read << QString::fromStdString(property.name + " " +
                                       (property.end ? property.end->multiplicity : property.multiplicity).text());
    }
    QCOMPARE(read, QStringList({"serial 1", "limit 0..1", "readings *", "meter 0..1", "house 1"}));

    const Loaded untyped(pitfall("jhipster-uml/issues/114"));
    QCOMPARE(untyped.model().constraints().at(0).qualifiedName(), "Purse::notNegative");
    QCOMPARE(untyped.verdicts("test t { prefix { Purse p = new Purse(); p.cents = 0; } p.cents = -1; }"),
             QStringList{"fail invariant"});

    const Loaded listedTwice(pitfall("Implementation/issues/34"));
    QCOMPARE(listedTwice.model().behaviours().activities.at(0).nodes.size(), 3);
    QCOMPARE(listedTwice.model().behaviours().activities.at(0).edges.size(), 2);

    const Loaded absent(pitfall("Implementation/issues/35"));
    QCOMPARE(absent.model().properties().at(0).type->name(), "Integer");
    QVERIFY(absent.model().properties().at(1).type->is(model::TypeKind::Error));
    const Finished info = runTowtank({"info", absent.folder.path(), "--json"});
    const QJsonValue error = info.json()["diagnostics"][0];
    QCOMPARE(info.status, 0);
    QCOMPARE(error["severity"], "error");
    QCOMPARE(error["line"], 5);
    QVERIFY(error["message"].toString().contains("Parcel::price") &&
            error["message"].toString().contains("absent.uml#money"));
    QCOMPARE(absent
                 .verdicts("test a { Parcel p = new Parcel(); p.grams = 1; } test b { Parcel p = new Parcel(); "
                           "oracle { p.price = null } }")
                 .mid(1),
             QStringList({"pass", "inconclusive runtime"}));
}

void XmiModelTest::readsClassifiersAndFeatures() {
    const Loaded loaded(umlFile(R"(<:Package name="shop">
            <:Interface xmi:id="priced" name="Priced"><ownedOperation name="price"><ownedParameter direction="return">$Integer</ownedParameter></ownedOperation></:>
            <:Enumeration xmi:id="size" name="Size"><ownedLiteral name="small"/><ownedLiteral xmi:id="large" name="large"/></:>
            <:PrimitiveType xmi:id="date" name="Date"><ownedAttribute name="day">$Integer</ownedAttribute></:>
            <:PrimitiveType xmi:id="char" name="char"/>
            <:Class xmi:id="thing" name="Thing" isAbstract="true">
              <ownedAttribute xmi:id="label" name="label" type="char"><defaultValue xmi:type="uml:LiteralString" value="it's"/></ownedAttribute>
              <ownedAttribute name="made" isStatic="true">$Integer<defaultValue xmi:type="uml:LiteralString" value="7"/></ownedAttribute></:>
            <:Class xmi:id="box" name="Box"><generalization general="thing"/><interfaceRealization contract="priced"/>
              <ownedAttribute name="title" type="char" redefinedProperty="label"/>
              <ownedAttribute name="size" type="size"><defaultValue xmi:type="uml:InstanceValue" instance="large"/></ownedAttribute>
              <ownedAttribute name="open">$Boolean<defaultValue xmi:type="uml:LiteralBoolean"/></ownedAttribute>
              <ownedAttribute name="sent" type="date"/><ownedAttribute name="anything"/>
              <ownedAttribute name="marks" isOrdered="true" isUnique="false">$Real$many</ownedAttribute>
              <ownedAttribute name="lids" type="lid" aggregation="composite">$many</ownedAttribute>
              <ownedAttribute name="lidCount" isDerived="true">$Integer)" +
                                opaque("defaultValue", "OCL", "lids->size()") + R"(</ownedAttribute></:>
            <:Class xmi:id="lid" name="Lid"/></:>)"));
    QCOMPARE(loaded.diagnostics(), QStringList());
    const model::Classifier& box = *loaded.model().classifiersNamed("Box")[0];
    QCOMPARE(box.qualifiedName(), "M::shop::Box");
    QCOMPARE(box.findProperty("anything")->type->name(), "OclAny");
    QCOMPARE(box.findProperty("marks")->type->name(), "Sequence(Real)");
    QCOMPARE(box.findProperty("sent")->type->classifier->kind, model::ClassifierKind::DataType);
    QCOMPARE(loaded.verdicts(R"(test t {
            Box b = new Box();
            oracle { b.oclIsKindOf(Priced) and b.title = 'it\'s' and Thing::made = 7 and b.size = Size::large and not b.open }
            _create_link_lids(b, new Lid());
            oracle { b.lidCount = 1 }
            _delete_object(b);
            oracle { Lid.allInstances()->isEmpty() }
        })"),
             QStringList{"pass"});
}

void XmiModelTest::readsEveryKindOfAssociation() {
    const Loaded loaded(umlFile(R"(<:Class xmi:id="a" name="A">
              <ownedAttribute xmi:id="all" name="all" type="b" association="All" isDerivedUnion="true">$many</ownedAttribute>
              <ownedAttribute xmi:id="some" name="some" type="b" association="Some" subsettedProperty="all">$many</ownedAttribute></:>
            <:Class xmi:id="b" name="B"/><:Class xmi:id="c" name="C"/><:Enumeration xmi:id="e" name="E"><ownedLiteral name="x"/></:>
            <:Association xmi:id="All" memberEnd="all all2"><ownedEnd xmi:id="all2" name="owner" type="a">$many</ownedEnd></:>
            <:Association xmi:id="Some" name="Some" memberEnd="some2 some"><ownedEnd xmi:id="some2" type="a">$many</ownedEnd></:>
            <:AssociationClass name="Job"><ownedAttribute name="pay">$Integer</ownedAttribute>
              <ownedEnd name="boss" type="a">$many</ownedEnd><ownedEnd name="worker" type="c">$many</ownedEnd></:>
            <:Association name="Three"><ownedEnd name="x" type="a">$many</ownedEnd><ownedEnd name="y" type="b">$many</ownedEnd><ownedEnd name="z" type="c">$many</ownedEnd></:>
            <:Association name="Keyed"><ownedEnd name="holder" type="b">$many</ownedEnd>
              <ownedEnd name="entry" type="c"><lowerValue xmi:type="uml:LiteralInteger"/><qualifier name="key">$String</qualifier></ownedEnd></:>
            <:Association name="Valued"><ownedEnd type="c"/><ownedEnd name="mode" type="e"/></:>)"));
    QCOMPARE(loaded.verdicts(R"(test t {
            A a = new A(); B b = new B(); C c = new C();
            _create_link_Some(a, b); _create_link_Three(a, b, c); _create_link_Keyed(b, c, "k");
            Job job = _create_link_Job(a, c); job.pay = 3; c.mode = E.x;
            oracle { a.all = Set{b} and a.z = Set{c} and b.entry['k'] = c and a.job.pay->sum() = 3 }
        })"),
             QStringList{"pass"});
}

void XmiModelTest::readsRulesAndBodies() {
    const Loaded loaded(umlFile(
        R"(<:Class xmi:id="c" name="Counter">
            <ownedAttribute name="n">$Integer<defaultValue xmi:type="uml:LiteralInteger"/></ownedAttribute>
            <ownedOperation xmi:id="add" name="add" precondition="pre" postcondition="post"><ownedParameter name="by">$Integer</ownedParameter>)" +
        rule("xmi:id='pre'", "by >= 0") + rule("xmi:id='post'", "n = n@pre + by") + R"(</ownedOperation>
            <ownedOperation xmi:id="set" name="set"><ownedParameter name="to">$Integer</ownedParameter></ownedOperation>
            <ownedOperation xmi:id="old" name="old"/>
            <ownedOperation name="twice" bodyCondition="twice"><ownedParameter direction="return">$Integer</ownedParameter>)" +
        rule("xmi:id='twice'", "result = 2 * n") + "</ownedOperation>" +
        method("add", "JAL", "n += by == 3 ? 4 : by;") +
        method("set", "JAL", "void Counter::set(int value) { n = value; }") + method("old", "C++", "std::abort();") +
        rule("name='r'", "context Counter inv: n &lt; 10") + rule("name='r'", "inv a: n &lt;> 7 inv b: n &lt;> 8") +
        "\n" + rule("name='kind'", "Counters are kind", "English") + "</:>"));
    QCOMPARE(loaded.diagnostics(), QStringList{"ConstraintNotChecked 9:2"});
    QCOMPARE(loaded.verdicts(R"(
            test holds { Counter c = new Counter(); c.add(2); oracle { c.twice() = 4 } c.set(1); oracle { c.n = 1 } }
            test pre { new Counter().add(-1); }
            test post { new Counter().add(3); }
            test inv { new Counter().set(10); }
            test second { new Counter().set(8); }
            test other { new Counter().old(); })"),
             QStringList({"pass", "fail precondition", "fail postcondition", "fail invariant", "fail invariant",
                          "inconclusive runtime"}));
}

void XmiModelTest::reportsWhatBecameOfEachElement() {
    const Loaded loaded(umlFile(R"(<:Class name="A">
            <ownedAttribute name="b" type="nowhere"/></:>
            <:UseCase name="Pay"><extensionPoint xmi:type="uml:ExtensionPoint"/></:>
            <:Gadget name="New"/>)"));
    QStringList listed;
    for (const formats::ImportGroup& group : loaded.project->importReport().files.at(0).groups) {
        for (const formats::ImportedElement& element : group.elements) {
            listed << QString::fromStdString(std::string(nameOf(group.status)) + " " + group.kind + " " + element.name +
                                             " " + std::to_string(element.line));
        }
    }
    QCOMPARE(listed, QStringList({"read Class A 3", "read Model M 2", "read Property A::b 4", "ignored Gadget New 6",
                                  "ignored UseCase Pay 5", "unresolved Property A::b 4"}));
    const QJsonValue groups =
        runTowtank({"info", loaded.folder.path(), "--json", "--all"}).json()["files"][0]["groups"];
    QCOMPARE(groups[2]["names"], QJsonArray({"A::b"}));
    QCOMPARE(groups[4]["lines"], QJsonArray({5}));
    QVERIFY(runTowtank({"info", loaded.folder.path()}).output.contains("3 read, 2 ignored, 1 unresolved"));
}

void XmiModelTest::reportsOnAUseModel() {
    const Loaded loaded(QMap<QString, QByteArray>{
        {"m.use", "model M class A operations f() end class B < A end association R between A[1] B[*] end"}});
    const QJsonValue info = runTowtank({"info", loaded.folder.path(), "--json"}).json();
    QCOMPARE(info["classes"], QJsonArray({"A", "B"}));
    QCOMPARE(QJsonArray({info["associations"], info["generalizations"], info["operations"]}), QJsonArray({1, 1, 1}));
}

/// Each of these was checked against the text of the constraint and OCL 2.4.
void XmiModelTest::compilesTheUmlMetamodelOrSaysWhyNot() {
    const QString path = sharedPath("corpus/xmi/omg/UML.xmi");
    if (path.isEmpty()) {
        QSKIP("the corpus is not there");
    }
    const project::Project project({{path.toStdString()}});
    const auto& operations = project.model().operations();
    QCOMPARE(project.model().constraints().size() +
                 std::ranges::count_if(operations, [](const auto& one) { return one.body.has_value(); }),
             642);
    std::map<std::string_view, int> reasons;
    for (const source::Diagnostic& diagnostic : project.diagnostics().all()) {
        ++reasons[diagnostic.message.code];
    }
    const std::map<std::string_view, int> expected = {
        {"ImpossibleCast", 1}, {"NeedsTypeName", 5}, {"TypeAsValue", 10}, {"TypeMismatch", 4}};
    QCOMPARE(reasons, expected);
}

QTEST_GUILESS_MAIN(XmiModelTest)
#include "XmiModelTest.moc"
