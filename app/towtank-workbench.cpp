#include "ui/common/Theme.h"
#include "ui/window/MainWindow.h"
#include "ui/window/Translations.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLocale>

int main(int argc, char** argv) {
    QApplication application(argc, argv);
    QApplication::setOrganizationName("Towtank");
    QApplication::setApplicationName("towtank-workbench");
    QApplication::setApplicationVersion(TOWTANK_VERSION);
    QApplication::setDesktopFileName("towtank");
    towtank::ui::installTranslations(QLocale(), application);

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "A workbench for testing UML design models."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PATH", QApplication::translate("main", "The files and folders of a project."),
                                 "[PATH...]");
    parser.process(application);

    towtank::ui::Theme::saved().apply();
    towtank::ui::MainWindow window;
    window.openProject(parser.positionalArguments());
    window.show();
    return QApplication::exec();
}
