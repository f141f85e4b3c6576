#include "ui/window/Examples.h"

#include "ui/editor/TextFile.h"

#include <QDirIterator>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace towtank::ui {
namespace {

constexpr auto bundle = ":/examples/";
constexpr auto firstExample = "catalog";

QString summaryIn(const QString& readme) {
    for (const QString& paragraph : TextFile::read(readme).text.split("\n\n")) {
        if (!paragraph.startsWith('#')) {
            return paragraph.simplified().remove('`');
        }
    }
    return {};
}

} // namespace

QList<Example> Example::all() {
    QList<Example> examples;
    QStringList names = QDir(bundle).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    names.move(names.indexOf(firstExample), 0);
    for (const QString& name : std::as_const(names)) {
        examples << Example{name, summaryIn(bundle + name + "/README.md")};
    }
    return examples;
}

QString Example::folder() const {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Towtank examples/" + name;
}

bool Example::ensureCopy() const {
    if (QFileInfo::exists(folder())) {
        return true;
    }
    QDir().mkpath(QFileInfo(folder()).path());
    const QTemporaryDir draft(folder());
    const QDir original(bundle + name);
    bool isWhole = draft.isValid();
    for (QDirIterator files(original.path(), QDir::Files, QDirIterator::Subdirectories); isWhole && files.hasNext();) {
        const QString file = files.next();
        const QString copy = draft.filePath(name + '/' + original.relativeFilePath(file));
        // A copy of a resource starts out read-only.
        isWhole = QDir().mkpath(QFileInfo(copy).path()) && QFile::copy(file, copy) &&
                  QFile::setPermissions(copy, QFile::permissions(copy) | QFile::WriteOwner);
    }
    return isWhole && QDir().rename(draft.filePath(name), folder());
}

} // namespace towtank::ui
