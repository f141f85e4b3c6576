#include "ui/window/Translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace towtank::ui {

void installTranslations(const QLocale& locale, QObject& owner) {
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(&owner);
        return translator->load(locale, name, "_", folder) && QCoreApplication::installTranslator(translator);
    };
    // Qt's own buttons and dialogs follow, so that a window is never in two languages.
    if (install("towtank", ":/i18n")) {
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

} // namespace towtank::ui
