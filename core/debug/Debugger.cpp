#include "core/debug/Debugger.h"

#include "core/debug/Difference.h"
#include "core/debug/Goals.h"
#include "core/debug/Inspector.h"
#include "core/debug/Picture.h"
#include "core/debug/Writes.h"

#include <algorithm>

namespace towtank::debug {

namespace {

using runtime::Tag;
using runtime::Value;

/// The callers' too, so that stepping into a call does not take the objects around it away.
std::vector<Value> objectsKnownTo(std::span<const Activation> stack, const runtime::Store& store) {
    constexpr std::size_t mostFrames = 4;
    std::vector<Value> objects;
    for (const Activation& activation : stack.first(std::min(stack.size(), mostFrames))) {
        for (const bytecode::VariableInfo* variable : activation.variables()) {
            if (const Value& held = activation.registers[variable->place];
                held.is(Tag::Object) && store.isAlive(held)) {
                objects.push_back(held);
            }
        }
    }
    return objects;
}

} // namespace

struct Debugger::State {
    State(const project::Project& debugged, const bytecode::Test& test, runtime::Limits limits)
        : project(debugged), replay(debugged, test, limits) {}

    /// What the snapshot marks is the work of the steps from `from` on.
    void arrive(Stop why, Step from) {
        stop = std::move(why);
        baseline = from < replay.step() ? from : replay.step() - 1;
        const auto failure = std::ranges::find(replay.failureSteps(), replay.step());
        if (failure != replay.failureSteps().end() && stop.cause == Stop::Cause::Arrived) {
            stop = {Stop::Cause::Failure, 0, replay.result().failures[failure - replay.failureSteps().begin()].message};
        }
    }

    const project::Project& project;
    Replay replay;

    std::optional<Lookout> lookout;
    Stop stop;
    Step baseline = 0;
};

Debugger::Debugger(std::unique_ptr<State> state) : state_(std::move(state)) {
    setBreakpoints({});
    goTo(step());
}

Debugger::~Debugger() = default;

std::unique_ptr<Debugger> Debugger::open(const project::Project& project, std::string_view test,
                                         const Options& options) {
    if (!project.isCompiled()) {
        return nullptr;
    }
    const auto found = std::ranges::find(project.program().tests, test, &bytecode::Test::name);
    if (found == project.program().tests.end()) {
        return nullptr;
    }
    runtime::Limits limits;
    limits.steps = options.maxSteps > 0 ? options.maxSteps : limits.steps;
    auto state = std::make_unique<State>(project, *found, limits);
    return state->replay.record(options.stop, options.onProgress)
               ? std::unique_ptr<Debugger>(new Debugger(std::move(state)))
               : nullptr;
}

const testing::TestResult& Debugger::result() const {
    return state_->replay.result();
}

Step Debugger::step() const {
    return state_->replay.step();
}

Timeline Debugger::timeline() const {
    using Kind = Timeline::Mark::Kind;
    const Replay& replay = state_->replay;
    Timeline timeline = {replay.lastStep()};
    for (const Replay::Event& event : replay.events()) {
        timeline.marks.push_back(
            {event.isInPrefix ? Kind::Setup : Kind::Event, event.step, state_->project.sources().excerpt(event.range)});
    }
    for (std::size_t i = 0; i < replay.failureSteps().size(); ++i) {
        timeline.marks.push_back({Kind::Failure, replay.failureSteps()[i], result().failures[i].message});
    }
    return timeline;
}

void Debugger::setBreakpoints(Breakpoints breakpoints) {
    state_->lookout.emplace(state_->project, state_->replay, std::move(breakpoints));
}

void Debugger::move(Stride stride, Direction direction, const std::stop_token& stop) {
    Replay& replay = state_->replay;
    const Step from = replay.step();
    const Goal goal = goalOf(replay, stride);
    Stop why;
    if (direction == Direction::Backwards) {
        why = searchBackwards(replay, *state_->lookout, goal, stop);
    } else {
        const auto failure = std::ranges::upper_bound(replay.failureSteps(), from);
        why = searchForwards(replay, *state_->lookout, goal,
                             failure == replay.failureSteps().end() ? replay.lastStep() : *failure, stop);
    }
    state_->arrive(std::move(why), stride == Stride::Continue ? replay.step() : from);
}

void Debugger::runFromStart(const std::stop_token& stop) {
    goTo(0);
    Lookout& lookout = *state_->lookout;
    std::optional<Hit> hit = lookout.lookHere();
    if (!hit && state_->replay.lastStep() > 0) {
        lookout.begin();
        state_->replay.seek(1);
        hit = lookout.lookBehind();
        state_->replay.seek(0);
    }
    if (hit) {
        state_->arrive(hit->stop, 0);
    } else if (state_->stop.cause != Stop::Cause::Failure) {
        move(Stride::Continue, Direction::Forwards, stop);
    }
}

void Debugger::goTo(Step target) {
    state_->replay.seek(target);
    state_->arrive({}, step());
}

void Debugger::goToFailure(std::size_t failure) {
    const std::vector<Step>& steps = state_->replay.failureSteps();
    goTo(failure < steps.size() ? steps[failure] : state_->replay.lastStep());
}

void Debugger::backToAssignment(std::size_t frame, std::string_view variable, const std::stop_token& stop) {
    Lookout none(state_->project, state_->replay, {});
    Stop why = searchAssignment(state_->replay, none, frame, variable, stop);
    state_->arrive(std::move(why), step());
}

Moment Debugger::moment(const Interest& interest) {
    constexpr std::size_t mostFrames = 200;
    Replay& replay = state_->replay;
    const runtime::Store& store = replay.world().store;
    const std::vector<Activation> stack = activationsOf(replay, mostFrames);
    Moment moment = {.step = replay.step(),
                     .kind = replay.kind(),
                     .stop = state_->stop,
                     .isInReject = replay.progress().beforeReject.has_value(),
                     .deeperCalls = static_cast<std::size_t>(std::ranges::count_if(
                         replay.machine().frames().first(stack.back().index),
                         [](const runtime::Frame& frame) { return frame.function->role != bytecode::Role::Glue; })),
                     .frame = std::min(interest.frame, stack.size() - 1)};
    for (const Activation& activation : stack) {
        const Value self = activation.self();
        moment.stack.push_back({activation.function->name, self.is(Tag::Object) ? store.nameOf(self) : "",
                                state_->project.sources().locate(activation.place)});
    }

    testing::SnapshotRequest request = {.since = replay.markAt(state_->baseline)};
    Inspector inspector(state_->project, replay.world(), interest, &replay, request.since);
    for (std::size_t i = 0; i < replay.failureSteps().size(); ++i) {
        if (replay.failureSteps()[i] == replay.step()) {
            moment.failures.push_back(inspector.failure(result().failures[i], "failures"));
            aimAt(result().failures[i], replay.world(), request);
            request.since = replay.progress().eventStart;
        }
    }
    const Activation& shown = stack[moment.frame];
    const bytecode::Program& program = state_->project.program();
    const bool isContract = shown.function->role == bytecode::Role::Constraint;
    moment.body = isContract ? &program.function(program.bodies[shown.function->operation->id]) : shown.function;
    moment.lastWrite = replay.writerBefore(store.journal().mark());
    moment.variables = inspector.variables(shown);
    moment.watches = inspector.watches(shown.bindings(store));
    request.focus = objectsKnownTo(std::span(stack).subspan(moment.frame), store);
    moment.selection = inspector.selection();
    moment.snapshot = takePicture(replay.world(), std::move(request), interest);
    return moment;
}

std::vector<Row> Debugger::rules(const Interest& interest) {
    Replay& replay = state_->replay;
    Inspector inspector(state_->project, replay.world(), interest, &replay);
    std::vector<Row> rows = inspector.invariants(replay.checker());
    if (const model::Constraint* contract = contractAt(replay)) {
        const runtime::Frame& frame = replay.machine().frames().back();
        const Value& verdict = replay.machine().registersOf(frame)[frame.function->code[frame.next].a];
        rows.insert(rows.begin(), inspector.contract(*contract, activationsOf(replay, 1)[0], verdict));
    }
    return rows;
}

std::optional<Step> Debugger::writerOf(std::uint32_t object, std::string_view attribute) {
    return state_->replay.writerBefore(lastWriteOf(state_->replay.world(), object, attribute));
}

std::optional<Step> Debugger::writerOfLink(std::uint32_t from, std::uint32_t to, std::string_view role) {
    return state_->replay.writerBefore(lastWriteOfLink(state_->replay.world().store, from, to, role));
}

Comparison Debugger::compare(Step one, Step other, const Interest& interest) {
    const Step current = step();
    Comparison comparison = compareSteps(state_->project.sources(), state_->replay, one, other, interest);
    state_->replay.seek(current);
    return comparison;
}

RecordedCalls Debugger::calls() {
    constexpr std::size_t mostMessages = 200;
    Replay& replay = state_->replay;
    const Step current = step();
    const std::vector<Replay::Event>& events = replay.events();
    const auto first = std::ranges::find(events, false, &Replay::Event::isInPrefix);
    replay.seek(first == events.end() ? 0 : first->step);
    RecordedCalls recorded = recordCalls(replay, mostMessages);
    recorded.isWhole = recorded.last == replay.lastStep();
    if (!recorded.isWhole || current < recorded.first) {
        // A step seldom sends more than two messages, so the current one is within reach.
        constexpr Step excerpt = 40;
        replay.seek(current - excerpt / 3);
        recorded = recordCalls(replay, excerpt);
        recorded.isWhole = recorded.first == 0 && recorded.last == replay.lastStep();
    }
    replay.seek(current);
    return recorded;
}

} // namespace towtank::debug
