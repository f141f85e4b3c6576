#pragma once

#include "ui/diagram/DiagramView.h"

namespace towtank::bytecode {
struct Function;
}

namespace towtank::ui {

class DebugSession;
class EditorArea;

/// The control-flow graph of the body or test that the debugger is in, with the current node and the breakpoints.
class FlowPanel : public DiagramView {
    Q_OBJECT

public:
    FlowPanel(DebugSession& session, EditorArea& editors);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();

    DebugSession& session_;
    const bytecode::Function* drawn_ = nullptr;
};

} // namespace towtank::ui
