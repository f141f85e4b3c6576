#include "ui/debugger/CallsPanel.h"

#include "core/project/Project.h"
#include "ui/debugger/DebugSession.h"

namespace towtank::ui {

CallsPanel::CallsPanel(DebugSession& session) : session_(session) {
    setObjectName("stepCalls");
    connect(&session, &DebugSession::shown, this, &CallsPanel::follow);
    connect(&session, &DebugSession::cleared, this, [this] {
        calls_.reset();
        isAsking_ = false;
        clear();
    });
    connect(this, &DiagramView::layoutFinished, this, [this] {
        if (calls_ && !calls_->isWhole) {
            warn(tr("The run has too many calls to draw, so these are the ones from step %L1 to step %L2.")
                     .arg(calls_->first)
                     .arg(calls_->last));
        }
        selectLatest();
    });
    connect(this, &DiagramView::messageClicked, this, [this](std::size_t message) {
        if (calls_ && message < calls_->steps.size()) {
            session_.jumpTo(calls_->steps[message]);
        }
    });
}

void CallsPanel::showEvent(QShowEvent* /*event*/) {
    follow();
}

void CallsPanel::follow() {
    const debug::Step step = session_.moment().step;
    if (!isVisible() || !session_.isReady() || isAsking_) {
        return;
    }
    if (calls_ && calls_->first <= step && step <= calls_->last) {
        return selectLatest();
    }
    isAsking_ = true;
    session_.ask([](debug::Debugger& debugger) { return debugger.calls(); },
                 [this](debug::RecordedCalls calls) {
                     isAsking_ = false;
                     calls_ = std::move(calls);
                     showInteraction(calls_->interaction, session_.project()->sources());
                 });
}

void CallsPanel::selectLatest() {
    if (calls_ && !calls_->steps.empty()) {
        const auto next = std::ranges::lower_bound(calls_->steps, session_.moment().step);
        const bool isSentNow = next != calls_->steps.end() && *next == session_.moment().step;
        selectMessage(std::max<std::ptrdiff_t>(next - calls_->steps.begin() - (isSentNow ? 0 : 1), 0));
    }
}

} // namespace towtank::ui
