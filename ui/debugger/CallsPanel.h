#pragma once

#include "core/debug/CallRecording.h"
#include "ui/diagram/DiagramView.h"

namespace towtank::ui {

class DebugSession;

/// The run's calls as a sequence diagram, with the latest message selected. A click on one goes to its step.
class CallsPanel : public DiagramView {
    Q_OBJECT

public:
    explicit CallsPanel(DebugSession& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void selectLatest();

    DebugSession& session_;
    std::optional<debug::RecordedCalls> calls_;
    bool isAsking_ = false;
};

} // namespace towtank::ui
