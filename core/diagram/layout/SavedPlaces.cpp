#include "core/diagram/layout/SavedPlaces.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>

namespace towtank::diagram {
namespace {

QString fileIn(const QString& folder) {
    return QDir(folder).filePath(QStringLiteral(".towtank/diagrams.json"));
}

QJsonObject readAll(const QString& folder) {
    QFile file(fileIn(folder));
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

} // namespace

Places loadPlaces(const QString& folder, const QString& viewId) {
    constexpr double farthest = 1e6;
    const QJsonObject saved = readAll(folder).value(viewId).toObject();
    Places places;
    for (auto entry = saved.begin(); entry != saved.end(); ++entry) {
        const QJsonArray pair = entry->toArray();
        const QPointF place(pair.at(0).toDouble(farthest), pair.at(1).toDouble(farthest));
        if (place.manhattanLength() < farthest) {
            places.insert(entry.key(), place.toPoint());
        }
    }
    return places;
}

QString savePlaces(const QString& folder, const QString& viewId, const Places& places) {
    QJsonObject saved;
    for (const auto& [key, place] : places.asKeyValueRange()) {
        saved.insert(key, QJsonArray{place.x(), place.y()});
    }
    QJsonObject all = readAll(folder);
    all.insert(viewId, saved);
    QDir().mkpath(QFileInfo(fileIn(folder)).path());
    QSaveFile file(fileIn(folder));
    const bool isSaved =
        file.open(QIODevice::WriteOnly) && file.write(QJsonDocument(all).toJson()) > 0 && file.commit();
    return isSaved ? QString() : file.errorString();
}

} // namespace towtank::diagram
