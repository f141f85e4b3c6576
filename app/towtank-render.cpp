// The part of `towtank render` that needs QtGui, which would slow the start of every other command.
// `towtank` has checked the command line, and passes it on as: text|json VIEW FILE PATH...

#include "app/cli/Output.h"
#include "app/cli/Usage.h"
#include "core/diagram/Rendering.h"
#include "core/project/Project.h"

#include <QFile>
#include <QFontInfo>
#include <QGuiApplication>
#include <QLoggingCategory>

int main(int argc, char** argv) {
    using namespace towtank;
    constexpr int firstPath = 4;
    if (argc <= firstPath) {
        return static_cast<int>(cli::refuse("this program is run by 'towtank render'", false));
    }
    // No display is needed, nor anything else of a desktop's. Qt must not take a path for an option of its own.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_IM_MODULE");
    // Qt would remark on a session that has no runtime folder.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    int withoutArguments = 1;
    const QGuiApplication application(withoutArguments, argv);

    const project::Project project({{argv + firstPath, argv + argc}});
    const QString file = QFile::decodeName(argv[3]);
    const diagram::Rendering rendering =
        diagram::render(project, QString::fromLocal8Bit(argv[2]), file, QFontInfo(QFont()).family());
    cli::print({}, std::string_view(argv[1]) == "json", rendering.diagnostics, rendering.sources);
    return static_cast<int>(report::exitStatusOf(rendering.diagnostics, true));
}
