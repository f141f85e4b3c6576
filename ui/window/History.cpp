#include "ui/window/History.h"

#include <QFileInfo>
#include <QSettings>

namespace towtank::ui {
namespace {

struct Visit {
    QStringList paths;
    QStringList openFiles;
};

QList<Visit> readVisits() {
    QSettings settings;
    QList<Visit> visits(settings.beginReadArray("recent"));
    for (int index = 0; index < visits.size(); ++index) {
        settings.setArrayIndex(index);
        visits[index] = {settings.value("paths").toStringList(), settings.value("openFiles").toStringList()};
    }
    return visits;
}

} // namespace

QList<QStringList> recentProjects() {
    QList<QStringList> projects;
    for (const Visit& visit : readVisits()) {
        if (QFileInfo::exists(visit.paths.value(0))) {
            projects << visit.paths;
        }
    }
    return projects;
}

void rememberProject(const QStringList& paths) {
    rememberOpenFiles(paths, openFilesOf(paths));
}

QString projectName(const QStringList& paths) {
    QStringList names;
    for (const QString& path : paths.mid(0, 3)) {
        names << QFileInfo(path).fileName();
    }
    return names.join(", ") + (names.size() < paths.size() ? ", …" : "");
}

QStringList openFilesOf(const QStringList& paths) {
    const QList<Visit> visits = readVisits();
    const auto found = std::ranges::find(visits, paths, &Visit::paths);
    return found == visits.end() ? QStringList() : found->openFiles;
}

void rememberOpenFiles(const QStringList& paths, const QStringList& files) {
    constexpr qsizetype mostRemembered = 10;
    QList<Visit> visits = readVisits();
    visits.removeIf([&paths](const Visit& visit) { return visit.paths == paths; });
    visits.prepend({paths, files});
    QSettings settings;
    settings.beginWriteArray("recent");
    for (int index = 0; index < std::min(visits.size(), mostRemembered); ++index) {
        settings.setArrayIndex(index);
        settings.setValue("paths", visits[index].paths);
        settings.setValue("openFiles", visits[index].openFiles);
    }
    settings.endArray();
}

} // namespace towtank::ui
