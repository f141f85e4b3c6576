#include "ui/debugger/FlowPanel.h"

#include "core/diagram/views/ControlFlow.h"
#include "ui/common/Texts.h"
#include "ui/debugger/DebugSession.h"
#include "ui/editor/EditorArea.h"

namespace towtank::ui {

FlowPanel::FlowPanel(DebugSession& session, EditorArea& editors) : session_(session) {
    setObjectName("stepFlow");
    BreakpointMarks* marks = &editors.breakpoints();
    connect(&session, &DebugSession::shown, this, &FlowPanel::follow);
    connect(&session, &DebugSession::cleared, this, [this] {
        drawn_ = nullptr;
        clear();
    });
    connect(this, &DiagramView::locationClicked, &editors,
            [&editors](const source::Location& location) { editors.open(location, EditorArea::Focus::Leave); });
    connect(this, &DiagramView::breakpointToggled, marks,
            [marks](const source::Location& location) { marks->toggle(toQt(location.file), location.line); });
    connect(marks, &BreakpointMarks::changed, this, [this, marks] {
        std::vector<source::Location> places;
        for (const BreakpointMark& mark : marks->all()) {
            if (mark.isEnabled) {
                places.push_back({mark.file.toStdString(), mark.line});
            }
        }
        setBreakpoints(std::move(places));
    });
}

void FlowPanel::showEvent(QShowEvent* /*event*/) {
    follow();
}

/// The view keeps the places of the graphs it has shown, so going back to one needs no layout.
void FlowPanel::follow() {
    const debug::Moment& moment = session_.moment();
    if (!isVisible() || moment.body == nullptr) {
        return;
    }
    if (std::exchange(drawn_, moment.body) != moment.body) {
        showDiagram(diagram::controlFlowGraph(*session_.project(), *moment.body));
    }
    setCurrentLocation(moment.stack[moment.frame].location);
}

} // namespace towtank::ui
