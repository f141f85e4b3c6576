// How fast XMI loads, against the project's targets. Times are CPU time.
#include "core/project/Project.h"
#include "tests/support/Sandbox.h"

#include <QFile>

#include <fmt/core.h>
#include <sys/resource.h>

#include <ctime>

using namespace towtank;

namespace {

/// A class as Papyrus writes it, with five attributes, two operations, an invariant and an association.
std::string classNumbered(int n) {
    constexpr std::string_view integer =
        R"(<type xmi:type="uml:PrimitiveType" href="pathmap://UML_LIBRARIES/UMLPrimitiveTypes.library.uml#Integer"/>)";
    std::string text = fmt::format(R"(<packagedElement xmi:type="uml:Class" xmi:id="_c{0}" name="Class{0}">
<ownedRule xmi:type="uml:Constraint" xmi:id="_r{0}" name="ordered" constrainedElement="_c{0}">
<specification xmi:type="uml:OpaqueExpression" xmi:id="_s{0}"><language>OCL</language><body>a0 &lt;= a1</body></specification>
</ownedRule>
)",
                                   n);
    for (int i = 0; i < 5; ++i) {
        text += fmt::format(
            "<ownedAttribute xmi:type=\"uml:Property\" xmi:id=\"_a{0}_{1}\" name=\"a{1}\">\n{2}\n</ownedAttribute>\n",
            n, i, integer);
    }
    for (int i = 0; i < 2; ++i) {
        text += fmt::format(R"(<ownedOperation xmi:type="uml:Operation" xmi:id="_o{0}_{1}" name="run{1}">
<ownedParameter xmi:type="uml:Parameter" xmi:id="_p{0}_{1}" name="x">{2}</ownedParameter>
</ownedOperation>
)",
                            n, i, integer);
    }
    return text + fmt::format(R"(</packagedElement>
<packagedElement xmi:type="uml:Association" xmi:id="_l{0}" name="Link{0}" memberEnd="_e{0} _f{0}">
<ownedEnd xmi:type="uml:Property" xmi:id="_e{0}" name="from{0}" type="_c{0}" association="_l{0}"/>
<ownedEnd xmi:type="uml:Property" xmi:id="_f{0}" name="to{0}" type="_c{1}" association="_l{0}">
<upperValue xmi:type="uml:LiteralUnlimitedNatural" xmi:id="_u{0}" value="*"/>
</ownedEnd>
</packagedElement>
)",
                              n, n / 2);
}

void generate(const QString& path, qint64 size) {
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    file.write(
        R"(<uml:Model xmlns:xmi="http://www.omg.org/spec/XMI/20131001" xmlns:uml="http://www.eclipse.org/uml2/5.0.0/UML" name="Large">)");
    for (int n = 0; file.pos() < size; ++n) {
        file.write(QByteArray::fromStdString(classNumbered(n)));
    }
    file.write("</uml:Model>");
}

void measure(std::string_view what, const QString& path, std::string_view target) {
    const std::clock_t start = std::clock();
    const project::Project project({{path.toStdString()}});
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    rusage usage = {};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("{}: {} classifiers, {} constraints, {:.2f} s, peak {} MB (target: {})\n", what,
               project.model().classifiers().size(), project.model().constraints().size(), seconds,
               usage.ru_maxrss / 1000, target);
}

} // namespace

int main() {
    if (const QString metamodel = tests::sharedPath("corpus/xmi/omg/UML.xmi"); !metamodel.isEmpty()) {
        measure("the UML metamodel", metamodel, "0.3 s");
    }
    const tests::Sandbox folder;
    generate(folder.path("large.uml"), 50'000'000);
    measure("50 MB", folder.path("large.uml"), "3 s, 400 MB");
}
