#include "core/debug/Goals.h"

#include "core/debug/Activation.h"

#include <algorithm>

namespace towtank::debug {
namespace {

using runtime::Value;

/// A contract is checked beside the operation's body, although by the frame around it.
std::size_t depthOf(const Replay& replay) {
    const std::span<const runtime::Frame> frames = replay.machine().frames();
    return frames.size() + (frames.back().function->role == bytecode::Role::Glue ? 1 : 0);
}

/// A variable of one call, followed through the steps before the current one.
class Trail {
public:
    Trail(Replay& replay, const Activation& owner, const bytecode::VariableInfo& variable)
        : replay_(replay),
          index_(owner.index),
          function_(replay.machine().frames()[index_].function),
          call_(callSite()),
          variable_(variable) {}

    [[nodiscard]] bool hasFrame() const {
        const std::span<const runtime::Frame> frames = replay_.machine().frames();
        return frames.size() > index_ && frames[index_].function == function_ && callSite() == call_;
    }

    /// Absent while the variable is not there, and its register may hold anything.
    [[nodiscard]] std::optional<Value> read() const {
        if (!hasFrame()) {
            return std::nullopt;
        }
        const runtime::Frame& frame = replay_.machine().frames()[index_];
        const bool isPaused = index_ + 1 == replay_.machine().frames().size() && replay_.kind() != StepKind::End;
        const source::Range at = function_->ranges[isPaused ? frame.next : frame.next - 1];
        const bool isAfter = function_->code[isPaused ? frame.next : frame.next - 1].op == bytecode::Op::Yield;
        const std::uint32_t position = isAfter ? at.end : at.begin;
        const bool isInScope =
            function_->role == bytecode::Role::Glue || variable_.scope.contains({at.file, position, position});
        return isInScope ? std::optional(replay_.machine().registersOf(frame)[variable_.place]) : std::nullopt;
    }

private:
    [[nodiscard]] std::uint32_t callSite() const {
        return index_ == 0 ? 0 : replay_.machine().frames()[index_ - 1].next;
    }

    Replay& replay_;
    std::size_t index_;
    const bytecode::Function* function_;
    std::uint32_t call_;
    const bytecode::VariableInfo& variable_;
};

} // namespace

Goal goalOf(Replay& replay, Stride stride) {
    const std::size_t depth = depthOf(replay);
    switch (stride) {
    case Stride::Into:
        return {[] { return true; }};
    case Stride::Over:
        return {[&replay, depth] { return depthOf(replay) < depth + (replay.kind() == StepKind::Resumption ? 0 : 1); }};
    case Stride::Out: {
        const std::vector<Activation> stack = activationsOf(replay, 2);
        const std::size_t outer = stack.size() < 2 ? 0 : stack[1].index + 1;
        return {[&replay, outer] { return depthOf(replay) <= outer; }};
    }
    default:
        return {};
    }
}

Stop searchAssignment(Replay& replay, Lookout& lookout, std::size_t frame, std::string_view variable,
                      const std::stop_token& stop) {
    const std::vector<Activation> stack = activationsOf(replay, frame + 2);
    frame = std::min(frame, stack.size() - 1);
    const std::vector<const bytecode::VariableInfo*> variables = stack[frame].variables();
    const auto found = std::ranges::find(variables, variable, &bytecode::VariableInfo::name);
    if (found == variables.end()) {
        return {};
    }
    const Trail trail(replay, stack[frame], **found);
    std::optional<Value> last;
    const auto changes = [&] {
        const std::optional<Value> before = std::exchange(last, trail.read());
        return last && (!before || !runtime::ValueEqual()(*before, *last));
    };
    Stop why = searchBackwards(replay, lookout, {.isBehind = changes}, stop);
    // That may be the last step of a call whose result was assigned, or of a contract checked before the body.
    const std::size_t depth = stack[trail.hasFrame() ? frame : stack.size() - 1].index + 1;
    const Goal statement = {[&replay, depth] { return depthOf(replay) <= depth; }};
    return why.cause == Stop::Cause::Cancelled || statement.isHere()
               ? why
               : searchBackwards(replay, lookout, statement, stop);
}

} // namespace towtank::debug
