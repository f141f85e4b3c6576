#include "ui/debugger/DebugSession.h"

namespace towtank::ui {

using debug::Debugger;

DebugSession::~DebugSession() {
    stop_.request_stop();
}

void DebugSession::start(SharedProject project, const std::string& test, const Command& first) {
    project_ = std::move(project);
    test_ = test;
    forget();
    recorded_ = std::make_shared<std::atomic<debug::Step>>();
    worker_.post(
        [project = project_, test, recorded = recorded_, stop = stop_.get_token()](State& state) {
            state.project = project;
            state.debugger = Debugger::open(
                *project, test, {.stop = stop, .onProgress = [recorded](debug::Step step) { *recorded = step; }});
            return state.debugger ? std::optional(Outline{state.debugger->timeline(), state.debugger->result().verdict,
                                                          state.debugger->moment({}).snapshot})
                                  : std::nullopt;
        },
        [this, first](std::optional<Outline> run) {
            if (!run) {
                end();
                emit refused();
                return;
            }
            outline_ = std::move(*run);
            isReady_ = true;
            setBreakpoints(breakpoints_);
            perform(first);
            emit ready();
        });
    emit cleared();
    emit activityChanged();
}

void DebugSession::end() {
    if (std::exchange(project_, nullptr)) {
        forget();
        emit cleared();
        emit activityChanged();
    }
}

void DebugSession::forget() {
    std::exchange(stop_, {}).request_stop();
    worker_.reset();
    isReady_ = false;
    outline_ = {};
    moment_ = {};
    origins_.clear();
    interest_ = {.watches = std::move(interest_.watches), .expanded = std::move(interest_.expanded)};
}

void DebugSession::interrupt() {
    if (isReady_) {
        std::exchange(stop_, {}).request_stop();
    } else {
        end();
    }
}

void DebugSession::move(debug::Stride stride, debug::Direction direction) {
    perform([=](Debugger& debugger, const std::stop_token& stop) { debugger.move(stride, direction, stop); });
}

void DebugSession::runTo(const debug::Breakpoint& place) {
    perform([place, kept = breakpoints_](Debugger& debugger, const std::stop_token& stop) {
        debug::Breakpoints all = kept;
        all.push_back(place);
        debugger.setBreakpoints(std::move(all));
        debugger.move(debug::Stride::Continue, debug::Direction::Forwards, stop);
        debugger.setBreakpoints(kept);
    });
}

void DebugSession::goTo(debug::Step step) {
    perform([step](Debugger& debugger, const std::stop_token&) { debugger.goTo(step); }, {},
            [this, number = ++lastGoTo_] { return number == lastGoTo_; });
}

void DebugSession::jump(const QString& note, const Command& command) {
    origins_.push_back(moment_.step);
    perform(command, note);
}

void DebugSession::jumpTo(debug::Step step, const QString& note) {
    jump(note, [step](Debugger& debugger, const std::stop_token&) { debugger.goTo(step); });
}

void DebugSession::returnFromJump() {
    if (canReturn()) {
        const debug::Step origin = origins_.back();
        origins_.pop_back();
        goTo(origin);
    }
}

void DebugSession::setBreakpoints(debug::Breakpoints breakpoints) {
    breakpoints_ = std::move(breakpoints);
    ask(
        [all = breakpoints_](Debugger& debugger) {
            debugger.setBreakpoints(all);
            return true;
        },
        [](bool) {});
}

void DebugSession::look(const std::function<void(debug::Interest&)>& change) {
    change(interest_);
    perform({});
}

void DebugSession::perform(const Command& command, const QString& note, const std::function<bool()>& isWanted) {
    interest_.frame = command ? 0 : interest_.frame;
    ++lastPerformed_;
    ask(
        [command, isWanted, interest = interest_,
         stop = stop_.get_token()](Debugger& debugger) -> std::optional<debug::Moment> {
            if (isWanted && !isWanted()) {
                return std::nullopt;
            }
            if (command && !stop.stop_requested()) {
                command(debugger, stop);
            }
            return debugger.moment(interest);
        },
        [this, note, hasMoved = command != nullptr,
         number = lastPerformed_.load()](std::optional<debug::Moment> moment) {
            if (moment) {
                note_ = hasMoved ? note : note_;
                moment_ = std::move(*moment);
                checkRules(number);
                emit shown(hasMoved);
            }
        });
}

/// In a large state they take far longer than a moment, so they are left out once the next is asked for.
void DebugSession::checkRules(std::uint64_t number) {

    ask(
        [this, interest = interest_, number](Debugger& debugger) {
            return number == lastPerformed_ ? std::optional(debugger.rules(interest)) : std::nullopt;
        },
        [this](const std::optional<std::vector<debug::Row>>& rules) {
            if (rules) {
                emit rulesChecked(*rules);
            }
        });
}

} // namespace towtank::ui
