#pragma once

#include "ui/diagram/DiagramView.h"

namespace towtank::ui {

class BreakpointList;
class DebugSession;

/// The objects at the debugger's step. A click on a value or a link goes to the action that last wrote it.
class StepDiagram : public DiagramView {
    Q_OBJECT

public:
    StepDiagram(DebugSession& session, BreakpointList& breakpoints);

private:
    void follow();
    void choose(const SnapshotPart& part);
    void goToOrigin(const SnapshotPart& part);
    void fillMenu(const SnapshotPart& part, QMenu* menu);
    /// Null if it is not shown.
    [[nodiscard]] const testing::Snapshot::Object* objectWith(std::uint32_t id) const;

    DebugSession& session_;
    BreakpointList& breakpoints_;
    /// While the run's last state is laid out, so that objects appear where their later links will suit them.
    bool isPlanning_ = false;
};

} // namespace towtank::ui
