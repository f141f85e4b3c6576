#include "tests/support/Sandbox.h"

#include "core/project/Project.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>

namespace towtank::tests {

QString sourcePath(const QString& relative) {
    return QDir(TOWTANK_SOURCE_DIR).filePath(relative);
}

QString sharedPath(const QString& relative) {
    return QFileInfo(sourcePath("../shared/" + relative)).canonicalFilePath();
}

QString programPath(const QString& name) {
    return QDir(TOWTANK_BIN_DIR).filePath(name);
}

QString Sandbox::write(const QString& name, const QByteArray& content) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        qFatal("cannot write %s", qPrintable(path(name)));
    }
    return path(name);
}

QByteArray Sandbox::read(const QString& name) const {
    QFile file(QDir(path()).filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void Sandbox::copyFrom(const QString& folder) const {
    for (QDirIterator entry(folder, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
        const QString file = entry.next();
        write(QDir(folder).relativeFilePath(file), read(QFileInfo(file).absoluteFilePath()));
    }
}

std::shared_ptr<const project::Project> Sandbox::load() const {
    return std::make_shared<project::Project>(project::Request{{path().toStdString()}});
}

QJsonValue Finished::json() const {
    return QJsonDocument::fromJson(output.toUtf8()).object();
}

Finished runTowtank(const QStringList& arguments, const QByteArray& input) {
    QProcess process;
    process.start(programPath("towtank"), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasExited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace towtank::tests
