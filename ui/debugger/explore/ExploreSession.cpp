#include "ui/debugger/explore/ExploreSession.h"

namespace towtank::ui {

using debug::Explorer;

void ExploreSession::follow(const SharedProject& project) {
    isActive_ = true;
    worker_.post(
        [this, project, number = ++lastProject_, stop = stop_.get_token()](State& state) {
            if (state.explorer != nullptr && (number != lastProject_ || project == state.project)) {
                return true;
            }
            auto next =
                state.explorer ? state.explorer->carriedOverTo(*project, stop) : std::make_unique<Explorer>(*project);
            if (next != nullptr) {
                state.explorer = std::move(next);
                state.project = project;
            }
            return state.project == project;
        },
        [this](bool isCurrent) { emit followed(isCurrent); });
    refresh();
}

void ExploreSession::end() {
    interrupt();
    worker_.reset();
    isActive_ = false;
    interest_.opened.clear();
    scene_ = {};
    emit cleared();
    emit shown();
}

void ExploreSession::enter(const QString& line) {
    if (line == "undo") {
        undo();
    } else if (line == "redo") {
        redo();
    } else {
        perform(line, [text = line.toStdString()](Explorer& explorer) { return explorer.enter(text); });
    }
}

void ExploreSession::runScripts() {
    perform(tr("(the project's scripts)"),
            [stop = stop_.get_token()](Explorer& explorer) { return explorer.runScripts(stop); });
}

void ExploreSession::undo() {
    perform("undo", &Explorer::undo);
}

void ExploreSession::redo() {
    perform("redo", &Explorer::redo);
}

void ExploreSession::look(const std::function<void(debug::Interest&)>& change) {
    change(interest_);
    refresh();
}

void ExploreSession::perform(const QString& line, const std::function<Explorer::Reply(Explorer&)>& command) {
    ask(command, [this, line](const Explorer::Reply& reply) { emit answered(line, reply); });
    refresh();
}

void ExploreSession::refresh() {
    emit working();
    ask([interest = interest_](Explorer& explorer) { return explorer.scene(interest); },
        [this](Explorer::Scene scene) {
            scene_ = std::move(scene);
            emit shown();
        });
}

} // namespace towtank::ui
