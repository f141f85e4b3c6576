#pragma once

#include "ui/common/LatestJob.h"
#include "ui/common/PlaceTree.h"

namespace towtank::ui {

class Workspace;

/// The files of the project, in their folders.
class ProjectTree : public PlaceTree {
    Q_OBJECT

public:
    explicit ProjectTree(Workspace& workspace);

    /// Selects its row, if it has one.
    void pointAt(const QString& path);

private:
    void refresh();
    void list(const QStringList& files);

    Workspace& workspace_;
    QStringList files_;
    QString pointedAt_;
    /// Of files and folders, by path.
    QHash<QString, QTreeWidgetItem*> rows_;
    LatestJob listing_;
};

} // namespace towtank::ui
