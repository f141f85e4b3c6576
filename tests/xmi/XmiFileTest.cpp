#include "core/formats/xmi/document/Parser.h"
#include "tests/xmi/Models.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

#include <netinet/in.h>
#include <unistd.h>
#include <zip.h>

#include <random>

using namespace towtank;
using namespace towtank::tests;

// It comes first, since moc cannot read past raw strings.
class XmiFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void refuses_data();
    void refuses();
    void readsTheSameHoweverItIsSaved_data();
    void readsTheSameHoweverItIsSaved();
    void placesErrorsInAttributesAndSections();
    void skipsOtherXmlInAFolder();
    void followsReferencesToSiblings();
    void neverFetchesAnHref();
    void survivesScrambledReferences();
};

namespace {

/// Its mistake is the name `prix` on line 6, at column 34.
const QByteArray cafe = umlFile(R"(<:Class xmi:id="c" name="Café"><ownedAttribute name="thé">$Integer</ownedAttribute>
<ownedRule name="r"><specification xmi:type="uml:OpaqueExpression"><language>OCL</language>
<body>thé &gt; 0 and
'é&#233;' &lt;&gt; '' and 0 &lt; prix</body></specification></ownedRule></:>)");

QByteArray zipped(const QByteArray& entryName, const QByteArray& content) {
    const Sandbox folder;
    zip_t* archive = zip_open(qPrintable(folder.path("a.zip")), ZIP_CREATE, nullptr);
    zip_file_add(archive, "layout.pgml", zip_source_buffer(archive, "<pgml/>", 7, 0), 0);
    zip_file_add(archive, entryName, zip_source_buffer(archive, content.data(), content.size(), 0), 0);
    zip_close(archive);
    return folder.read("a.zip");
}

/// With another number at an offset in the last entry's record of the zip's central directory.
QByteArray withField(QByteArray archive, int offset, std::uint32_t value) {
    std::memcpy(archive.data() + archive.lastIndexOf("PK\1\2") + offset, &value, sizeof value);
    return archive;
}

QByteArray encoded(const char* encoding, QStringConverter::Flags flags = QStringConverter::Flag::Default) {
    return QStringEncoder(encoding, flags)(QString(cafe).replace("UTF-8", encoding));
}

} // namespace

void XmiFileTest::refuses_data() {
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QString>("code");
    constexpr int checksumField = 16;
    constexpr int sizeField = 24;
    const QByteArray archive = zipped("model.xmi", cafe);
    const auto depth = static_cast<qsizetype>(formats::xmi::deepestNesting);
    QTest::newRow("empty") << QByteArray() << "EmptyModelFile";
    QTest::newRow("blank") << QByteArray(" \r\n") << "EmptyModelFile";
    QTest::newRow("truncated") << cafe.left(cafe.size() - 40) << "TruncatedXml";
    QTest::newRow("not XML") << QByteArray("@startuml\nclass A\n@enduml") << "BadXml";
    QTest::newRow("binary") << QByteArray("\x89PNG\r\n\x1a\n\0\0\0", 11) << "BadXml";
    QTest::newRow("mismatched") << umlFile("<a><b></a></b>") << "BadXml";
    QTest::newRow("not UML") << QByteArray("<project><Class name='A'/></project>") << "NotUml";
    QTest::newRow("XMI of another metamodel")
        << QByteArray("<xmi:XMI xmlns:xmi='x'><ecore:EPackage/></xmi:XMI>") << "NotUml";
    QTest::newRow("not the encoding that it declares") << QString(cafe).toLatin1() << "BadXml";
    QTest::newRow("entity") << QByteArray(cafe).replace("?>", "?><!DOCTYPE a [<!ENTITY e 'x'>]>") << "EntityDeclared";
    QTest::newRow("external entity") << QByteArray(cafe).replace("?>",
                                                                 "?><!DOCTYPE a [<!ENTITY % e SYSTEM 'other.txt'>]>")
                                     << "EntityDeclared";
    QTest::newRow("too deep") << umlFile(QByteArray("<a>").repeated(depth) + QByteArray("</a>").repeated(depth))
                              << "XmlTooDeep";
    QTest::newRow("truncated archive") << archive.left(archive.size() / 2) << "BadArchive";
    QTest::newRow("archive without a model") << zipped("notes.txt", "x") << "BadArchive";
    QTest::newRow("wrong checksum") << withField(archive, checksumField, 1) << "BadArchive";
    QTest::newRow("understated size") << withField(archive, sizeField, 10) << "BadArchive";
    QTest::newRow("too large unpacked") << withField(archive, sizeField, 400'000'001) << "ArchiveTooLarge";
}

void XmiFileTest::refuses() {
    QFETCH(QByteArray, content);
    QFETCH(QString, code);
    const Sandbox folder;
    const QString path = folder.write("model.xmi", content);
    const project::Project project({{path.toStdString()}});
    QVERIFY(!project.isCompiled());
    QCOMPARE(project.diagnostics().all().size(), 1);
    QCOMPARE(std::string(project.diagnostics().all()[0].message.code).c_str(), code);
    const Finished run = runTowtank({"info", path});
    QCOMPARE(run.status, 2);
    QVERIFY2(run.errors.startsWith(path + ":"), qPrintable(run.errors));
}

void XmiFileTest::readsTheSameHoweverItIsSaved_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("content");
    QTest::newRow("plain") << "a.uml" << cafe;
    QTest::newRow("byte order mark") << "a.uml" << "\xEF\xBB\xBF" + cafe;
    QTest::newRow("CRLF") << "a.uml" << QByteArray(cafe).replace("\n", "\r\n");
    QTest::newRow("UTF-16LE") << "a.uml" << encoded("UTF-16LE", QStringConverter::Flag::WriteBom);
    QTest::newRow("UTF-16BE") << "a.uml" << encoded("UTF-16BE", QStringConverter::Flag::WriteBom);
    QTest::newRow("UTF-16 unmarked") << "a.uml" << encoded("UTF-16LE");
    QTest::newRow("windows-1252") << "a.uml" << encoded("windows-1252");
    QTest::newRow("an absent DTD") << "a.uml"
                                   << QByteArray(cafe).replace("?>",
                                                               "?><!DOCTYPE XMI SYSTEM 'UML_EA.dtd'><!-- <a> -->");
    QTest::newRow("odd path") << "mes modèles #1/a b%20é.XMI" << cafe;
    QTest::newRow("zargo") << "a.zargo" << zipped("a.xmi", cafe);
    QTest::newRow("mdzip") << "a.mdzip" << zipped("com.nomagic.magicdraw.uml_model.model", cafe);
}

void XmiFileTest::readsTheSameHoweverItIsSaved() {
    QFETCH(QString, name);
    QFETCH(QByteArray, content);
    const Loaded loaded({{name, content}});
    QCOMPARE(loaded.diagnostics(), QStringList{"UnknownName 6:34"});
    QCOMPARE(loaded.model().properties().at(0).qualifiedName(), "Café::thé");
    QCOMPARE(describe(*loaded.project), describe(*Loaded(cafe).project));
}

void XmiFileTest::placesErrorsInAttributesAndSections() {
    const Loaded loaded(umlFile(R"(<:Class name="A">
<ownedRule><specification language="OCL" body="1 &lt; 2 and&#xA;first"/></ownedRule>
<ownedRule><specification><language>OCL</language><body><![CDATA[1 < 2 and '&lt;' = second]]></body></specification></ownedRule></:>)"));
    QCOMPARE(loaded.diagnostics(), QStringList({"UnknownName 4:65", "UnknownName 5:85"}));
}

void XmiFileTest::skipsOtherXmlInAFolder() {
    const Loaded loaded({{"a.uml", umlFile("")},
                         {"pom.xml", "<project/>"},
                         {"page.xml", "<p>&nbsp;<br>"},
                         {"data.xmi", "<ecore:EPackage/>"}});
    QCOMPARE(loaded.diagnostics(), QStringList());
    QCOMPARE(loaded.project->importReport().files.size(), 1);
    QCOMPARE(Loaded({{"a.uml", umlFile("")}, {"cut.xml", cafe.left(300)}}).diagnostics().at(0).section(' ', 0, 0),
             "TruncatedXml");
    QCOMPARE(Loaded(QMap<QString, QByteArray>{{"pom.xml", "<project/>"}}).diagnostics(), QStringList{"NoModel 0:0"});
}

void XmiFileTest::followsReferencesToSiblings() {
    const Sandbox folder;
    folder.write("shared types/money.uml",
                 umlFile(R"(<:DataType xmi:id="money" name="Money"/><:Class xmi:id="base" name="Base">
            <ownedAttribute name="order"><type href="../main/a.uml#order"/></ownedAttribute></:>)"));
    const QString path = folder.write("main/a.uml", umlFile(R"(<:Class xmi:id="order" name="Order">
            <generalization><general href="../shared%20types/money.uml#base"/></generalization>
            <ownedAttribute name="total"><type href="../shared%20types/money.uml#money"/></ownedAttribute></:>)"));
    const project::Project project({{path.toStdString()}});
    QCOMPARE(project.diagnostics().all().size(), 0);
    const model::Classifier& order = *project.model().classifiersNamed("Order")[0];
    QVERIFY(!order.isImported);
    QVERIFY(order.findProperty("total")->type->classifier->isImported);
    QCOMPARE(order.findProperty("order")->type, &order.type);
    QCOMPARE(project.importReport().facts.classes, std::set<std::string>{"Order"});
    QCOMPARE(folder.load()->model().classifiers().size(), 3);
}

void XmiFileTest::neverFetchesAnHref() {
    const int server = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    const auto closeServer = qScopeGuard([server] { close(server); });
    sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    QVERIFY(bind(server, generic, size) == 0 && listen(server, 4) == 0 && getsockname(server, generic, &size) == 0);
    const QByteArray url = "http://127.0.0.1:" + QByteArray::number(ntohs(address.sin_port));
    const Loaded loaded(umlFile(R"(<:Class name="A"><ownedAttribute name="a"><type href=")" + url +
                                R"(/t.uml#t"/></ownedAttribute></:>)")
                            .replace("?>", "?><!DOCTYPE XMI SYSTEM '" + url + "/uml.dtd'>"));
    QCOMPARE(loaded.diagnostics().at(0).section(' ', 0, 0), "UnresolvedReference");
    QCOMPARE(accept(server, nullptr, nullptr), -1);
}

/// Whatever the references lead to, a load ends, and every element has a line of the file.
void XmiFileTest::survivesScrambledReferences() {
    if (sharedPath("corpus/xmi").isEmpty()) {
        QSKIP("the corpus is not there");
    }
    std::mt19937 random(7);
    const QRegularExpression id(R"(xmi[:.]id ?= ?["']([^"']+))");
    for (const QString name :
         {"eclipse/element-types.uml", "eclipse/showcase.uml", "eclipse/royalandloyal.uml", "miwg/tc5.xmi",
          "miwg/tc7.xmi", "miwg/tc2.xmi", "argouml/machines.xmi", "umbrello/sequence.xmi", "ea/car.xml"}) {
        const QString original = QString::fromLatin1(Sandbox().read(sharedPath("corpus/xmi/" + name)));
        QList<QRegularExpressionMatch> ids;
        for (const QRegularExpressionMatch& match : id.globalMatch(original)) {
            ids << match;
        }
        for (int round = 0; round < 15; ++round) {
            QString text = original;
            for (qsizetype i = ids.size() - 1; i >= 0; i -= 1 + static_cast<qsizetype>(random() % 10)) {
                text.replace(ids[i].capturedStart(1), ids[i].capturedLength(1),
                             ids[static_cast<qsizetype>(random() % ids.size())].captured(1));
            }
            const Loaded loaded(text.toLatin1());
            QVERIFY(loaded.project->isCompiled());
            for (const formats::ImportGroup& group : loaded.project->importReport().files.at(0).groups) {
                QVERIFY(group.elements.front().line >= 1 && group.elements.back().line <= text.count('\n') + 1);
            }
        }
    }
}

QTEST_GUILESS_MAIN(XmiFileTest)
#include "XmiFileTest.moc"
