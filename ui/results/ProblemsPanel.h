#pragma once

#include "ui/common/PlaceTree.h"

namespace towtank::ui {

class Workspace;

/// The errors and warnings of the project, as of the last keystroke.
class ProblemsPanel : public PlaceTree {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);

    /// Goes to the next one down, going round.
    void activateNext();

signals:
    void counted(int errors, int warnings);

private:
    void list();

    Workspace& workspace_;
};

} // namespace towtank::ui
