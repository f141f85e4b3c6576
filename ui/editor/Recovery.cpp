#include "ui/editor/Recovery.h"

#include "ui/editor/TextFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QStandardPaths>

namespace towtank::ui {
namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

Recovery::Recovery(const QString& path)
    : path_(path),
      copyPath_(recoveryFolder().filePath(
          QString::fromLatin1(QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex()) + ".json")),
      lock_(std::make_unique<QLockFile>(copyPath_ + ".lock")) {
    lock_->setStaleLockTime(0);
}

Recovery::~Recovery() = default;

bool Recovery::claim() {
    return lock_->isLocked() || (recoveryFolder().mkpath(".") && lock_->tryLock(0));
}

void Recovery::keep(const QString& text) {
    if (!claim()) {
        return;
    }
    const TextFile copy = {QString::fromUtf8(QJsonDocument({{"path", path_}, {"text", text}}).toJson())};
    if (const QString problem = copy.write(copyPath_); !problem.isEmpty()) {
        qWarning("Cannot write %s: %s", qPrintable(copyPath_), qPrintable(problem));
    }
}

void Recovery::discard() {
    if (lock_->isLocked()) {
        QFile::remove(copyPath_);
        lock_->unlock();
    }
}

QMap<QString, QString> Recovery::orphans() {
    QMap<QString, QString> texts;
    for (const QFileInfo& entry : recoveryFolder().entryInfoList({"*.json"}, QDir::Files)) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly)) {
            const QJsonDocument copy = QJsonDocument::fromJson(file.readAll());
            if (const QString path = copy["path"].toString(); !path.isEmpty() && Recovery(path).claim()) {
                texts.insert(path, copy["text"].toString());
            }
        }
    }
    return texts;
}

} // namespace towtank::ui
