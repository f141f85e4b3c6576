#include "core/debug/Replay.h"

#include "core/runtime/Text.h"

#include <algorithm>

namespace towtank::debug {
namespace {

using bytecode::Flag;
using bytecode::Marker;
using bytecode::Op;
using runtime::Mark;
using runtime::Tag;

constexpr Step mostSteps = 1'000'000'000;
/// About two gigabytes of history.
constexpr Mark mostChanges{40'000'000};

/// What a checkpoint's copy of the machine takes, counted in values: its frames, and the old versions of collections
/// and strings that nothing else keeps alive.
std::size_t weightOf(const runtime::Machine& copy) {
    std::size_t weight = 0;
    for (const runtime::Frame& frame : copy.frames()) {
        weight += 4 + frame.function->registerCount;
        for (const runtime::Value& value : copy.registersOf(frame)) {
            if (value.is(Tag::String) && value.text().owners == 1) {
                weight += static_cast<std::size_t>(value.text().units.length()) / 8;
            } else if (value.is(Tag::Collection) && value.items().owners == 1) {
                weight += value.items().size();
            }
        }
    }
    return weight;
}

bool isAsserted(bytecode::FailureKind kind) {
    using enum bytecode::FailureKind;
    return kind == Precondition || kind == Postcondition || kind == Oracle || kind == State;
}

} // namespace

Replay::Replay(const project::Project& project, const bytecode::Test& test, runtime::Limits limits)
    : run_(project, test, {.limits = limits, .keepsHistory = true}) {}

bool Replay::record(const std::stop_token& stop, const std::function<void(Step)>& onProgress) {
    const Visit mustEnd = [&] { return stop.stop_requested() || world().store.journal().mark() > mostChanges; };
    for (play(0); kind_ != StepKind::End;) {
        if (mustEnd() || step_ > mostSteps) {
            return false;
        }
        // The more the last one has turned out to take, the further off the next lies, which keeps them to a few bytes
        // a step.
        const std::size_t weight = checkpoints_.empty() ? 0 : weightOf(checkpoints_.back().run.progress.machine);
        checkpoints_.push_back({step_, kind_, run_.checkpoint()});
        if (onProgress) {
            onProgress(step_);
        }
        play(step_ + static_cast<Step>(std::clamp<std::size_t>(weight, 1024, 10'000'000)), mustEnd);
    }
    isRecording_ = false;
    lastStep_ = step_;
    result_ = run_.result();
    return true;
}

void Replay::seek(Step target) {
    target = std::clamp(target, 0, lastStep_);
    if (target < step_) {
        rewindBefore(target + 1);
    }
    play(target);
}

/// One that was taken inside `reject` is of no use once the block's changes are gone.
bool Replay::isIntact(const Checkpoint& checkpoint) const {
    const auto count = static_cast<std::size_t>(checkpoint.run.mark);
    return count == 0 || (count <= writers_.size() && writers_[count - 1] < checkpoint.step);
}

void Replay::rewindBefore(Step limit) {
    auto checkpoint = std::ranges::lower_bound(checkpoints_, limit, {}, &Checkpoint::step) - 1;
    while (!isIntact(*checkpoint)) {
        --checkpoint;
    }
    run_.rewind(checkpoint->run);
    writers_.resize(static_cast<std::size_t>(checkpoint->run.mark));
    step_ = checkpoint->step;
    kind_ = checkpoint->kind;
    depth_ = machine().frames().size();
}

void Replay::play(Step target, const Visit& visit, runtime::Observer* listener) {
    if (step_ >= target || kind_ == StepKind::End) {
        return;
    }
    target_ = target;
    visit_ = visit ? &visit : nullptr;
    listener_ = listener;
    if (listener != nullptr) {
        const runtime::Frame& frame = machine().frames().back();
        listener->before(machine(), frame.function->code[frame.next]);
    }
    if (run_.advance(this)) {
        arrive(StepKind::End);
        std::ignore = visit && visit();
    }
}

bool Replay::before(const runtime::Machine& machine, const bytecode::Instruction& instruction) {
    // Most instructions only compute, and a long jump is made of little else than this test.
    return (instruction.op >= Op::Set || instruction.has(Flag::StartsStatement) || listener_ != nullptr) &&
           consider(machine, instruction);
}

[[gnu::noinline]] bool Replay::consider(const runtime::Machine& machine, const bytecode::Instruction& instruction) {
    if (const std::optional<StepKind> kind = stepAt(machine, instruction)) {
        arrive(*kind);
        if ((visit_ != nullptr && (*visit_)()) || step_ >= target_) {
            return true;
        }
    } else if (instruction.op == Op::Yield && isRecording_ && Marker(instruction.b) == Marker::BeginStatement) {
        const runtime::Frame& frame = machine.frames().back();
        events_.push_back({step_ + 1, frame.function->ranges[frame.next], progress().isInPrefix});
    }
    return listener_ != nullptr && listener_->before(machine, instruction);
}

std::optional<StepKind> Replay::stepAt(const runtime::Machine& machine,
                                       const bytecode::Instruction& instruction) const {
    const runtime::Frame& frame = machine.frames().back();
    switch (instruction.op) {
    case Op::Assert:
        if (!machine.registersOf(frame)[instruction.a].isTrue() ||
            (!instruction.has(Flag::Oracle) && !frame.isInContract)) {
            return StepKind::Assertion;
        }
        break;
    case Op::Yield:
        if (Marker(instruction.b) == Marker::EndEvent && progress().beforeReject) {
            return StepKind::Check;
        }
        break;
    case Op::Set:
    case Op::Create:
    case Op::Destroy:
    case Op::Link:
    case Op::Unlink:
        // Otherwise the write of `a.x = f()` would pass for the work of the last statement of `f`.
        if (depth_ > machine.frames().size() && !instruction.has(Flag::StartsStatement)) {
            return StepKind::Resumption;
        }
        break;
    default:
        break;
    }
    return instruction.has(Flag::StartsStatement) ? std::optional(StepKind::Statement) : std::nullopt;
}

/// From one step to the next the journal either grows or is rolled back, never both.
void Replay::arrive(StepKind kind) {
    const auto count = static_cast<std::size_t>(world().store.journal().mark());
    if (count != writers_.size()) {
        writers_.resize(count, step_);
    }
    if (isRecording_) {
        noteFailures();
    }
    ++step_;
    kind_ = kind;
    depth_ = machine().frames().size();
}

/// An assertion fails at its own step. Anything else ends the run, and is seen at the step that follows.
void Replay::noteFailures() {

    const std::vector<testing::Failure>& failures = run_.result().failures;
    if (failureSteps_.size() < failures.size() && kind_ == StepKind::Assertion &&
        isAsserted(failures[failureSteps_.size()].kind)) {
        failureSteps_.push_back(step_);
    }
    failureSteps_.resize(failures.size(), step_ + 1);
}

std::optional<Step> Replay::writerBefore(Mark mark) const {
    const auto count = static_cast<std::size_t>(mark);
    return count == 0 || count > writers_.size() || writers_[count - 1] < 0 ? std::nullopt
                                                                            : std::optional(writers_[count - 1]);
}

Mark Replay::markAt(Step step) const {
    return Mark{static_cast<std::uint32_t>(std::ranges::lower_bound(writers_, std::max(step, 0)) - writers_.begin())};
}

} // namespace towtank::debug
