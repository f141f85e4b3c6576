#pragma once

#include "ui/common/PlaceTree.h"
#include "ui/common/Workspace.h"

namespace towtank::ui {

/// What was read, ignored and left unresolved in each model file, down to each element's line.
class ImportPanel : public PlaceTree {
    Q_OBJECT

public:
    explicit ImportPanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void list();
    /// A group may have many thousands, so they are listed when it is opened.
    void listElements(QTreeWidgetItem* row);

    Workspace& workspace_;
    /// The project that the rows refer to, which may be older than the workspace's.
    SharedProject listed_;
    /// Of the model files' texts as listed. While it stays the same, so do the open rows.
    std::optional<std::size_t> listedHash_;
};

} // namespace towtank::ui
