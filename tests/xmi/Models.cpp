#include "tests/xmi/Models.h"

#include <QJsonArray>

namespace towtank::tests {

QByteArray umlFile(QByteArray elements) {
    for (const QByteArray name : {"Integer", "Real", "String", "Boolean"}) {
        elements.replace("$" + name,
                         R"(<type href="pathmap://UML_LIBRARIES/UMLPrimitiveTypes.library.uml#)" + name + "\"/>");
    }
    elements.replace(
        "$many",
        R"(<lowerValue xmi:type="uml:LiteralInteger"/><upperValue xmi:type="uml:LiteralUnlimitedNatural" value="*"/>)");
    elements.replace("</:>", "</packagedElement>");
    for (qsizetype at = elements.indexOf("<:"); at >= 0; at = elements.indexOf("<:")) {
        elements.insert(elements.indexOf(' ', at), '"');
        elements.replace(at, 2, "<packagedElement xmi:type=\"uml:");
    }
    return R"(<?xml version="1.0" encoding="UTF-8"?>
<uml:Model xmi:version="20131001" xmlns:xmi="http://www.omg.org/spec/XMI/20131001" xmlns:uml="http://www.eclipse.org/uml2/5.0.0/UML" xmi:id="m" name="M">
)" + elements +
           "\n</uml:Model>\n";
}

Loaded::Loaded(const QMap<QString, QByteArray>& files) {
    for (const auto& [name, content] : files.asKeyValueRange()) {
        folder.write(name, content);
    }
    project = folder.load();
}

QStringList Loaded::diagnostics() const {
    QStringList lines;
    for (const source::Diagnostic& diagnostic : project->diagnostics().all()) {
        const source::Location place = project->sources().locate(diagnostic.range);
        lines
            << QString("%1 %2:%3").arg(std::string(diagnostic.message.code).c_str()).arg(place.line).arg(place.column);
    }
    return lines;
}

QStringList Loaded::verdicts(const QByteArray& tests) const {
    folder.write("tests.jal", tests);
    const Finished run = runTowtank({"test", folder.path(), "--json", "--no-store"});
    QStringList results = run.status == 2 ? QStringList{run.errors} : QStringList();
    const QJsonArray all = run.json()["tests"].toArray();
    for (const QJsonValue test : all) {
        results << (test["verdict"].toString() + " " + test["failures"][0]["kind"].toString()).trimmed();
    }
    return results;
}

} // namespace towtank::tests
