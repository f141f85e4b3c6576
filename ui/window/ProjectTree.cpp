#include "ui/window/ProjectTree.h"

#include "core/project/Project.h"
#include "ui/common/Icons.h"
#include "ui/common/Texts.h"
#include "ui/common/Workspace.h"
#include "ui/editor/TextFile.h"

#include <QDirIterator>

namespace towtank::ui {
namespace {

QIcon iconOf(Notation notation) {
    switch (notation) {
    case Notation::Jal:
        return icon("code", Tone::Accent);
    case Notation::Ocl:
        return icon("rules", Tone::Keyword);
    case Notation::Soil:
        return icon("script", Tone::Success);
    case Notation::Use:
    case Notation::Xmi:
        return icon("model", Tone::Type);
    default:
        return icon("file", Tone::Muted);
    }
}

/// What the project has loaded, and the notes and sequence diagrams beside it.
QStringList filesOf(const project::Project& project, const QStringList& paths) {
    QStringList files;
    for (const project::ProjectFile& file : project.files()) {
        files << toQt(file.path.string());
    }
    for (const QString& path : paths) {
        for (QDirIterator found(path, {"*.puml", "*.md"}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();) {
            files << found.next();
        }
    }
    files.sort(Qt::CaseInsensitive);
    files.removeDuplicates();
    return files;
}

} // namespace

ProjectTree::ProjectTree(Workspace& workspace) : PlaceTree({tr("Files")}), workspace_(workspace) {
    connect(&workspace, &Workspace::opened, this, [this] {
        listing_.cancel();
        list({});
        setPlaceholder(tr("Loading…"));
    });
    connect(&workspace, &Workspace::projectChanged, this, &ProjectTree::refresh);
}

void ProjectTree::pointAt(const QString& path) {
    pointedAt_ = path;
    setCurrentItem(rows_.value(path));
}

void ProjectTree::refresh() {
    listing_.start([project = workspace_.project(),
                    paths = workspace_.paths()](const std::stop_token&) { return filesOf(*project, paths); },
                   [this](const QStringList& files) {
                       setPlaceholder(tr("There are no model, JAL or OCL files here."));
                       if (files != files_) {
                           list(files);
                       }
                   });
}

void ProjectTree::list(const QStringList& files) {
    files_ = files;
    rows_.clear();
    clear();
    const QDir root(workspace_.folder());
    for (const QString& file : files) {
        QTreeWidgetItem* parent = nullptr;
        QString folder;
        for (const QString& name : root.relativeFilePath(file).split('/')) {
            folder += name + '/';
            if (QDir::cleanPath(root.filePath(folder)) == file) {
                rows_.insert(file, addRow(parent, {name}, {file.toStdString()}, iconOf(notationOf(file))));
            } else if (!rows_.contains(folder)) {
                rows_.insert(folder, addRow(parent, {name}, {}, icon("folder", Tone::Muted)));
            }
            parent = rows_.value(folder);
        }
    }
    setRootIsDecorated(rows_.size() > files.size());
    expandAll();
    pointAt(pointedAt_);
}

} // namespace towtank::ui
