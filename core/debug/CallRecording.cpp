#include "core/debug/CallRecording.h"

#include "core/debug/Replay.h"
#include "core/runtime/Printing.h"
#include "core/source/Spelling.h"

#include <fmt/core.h>

#include <map>

namespace towtank::debug {
namespace {

using bytecode::Op;
using model::Fragment;
using model::Message;
using runtime::Tag;
using runtime::Value;

/// It knows of a call or a creation one instruction late, when the frame or the object is there.
class Recorder : public runtime::Observer {
public:
    Recorder(Replay& replay, RecordedCalls& calls)
        : replay_(replay), store_(replay.world().store), calls_(calls), interaction_(calls.interaction) {
        interaction_.name = replay.result().name;
        interaction_.lifelines.push_back({.name = "test", .isActor = true});
        constexpr std::size_t mostInProgress = 20;
        const std::span<const runtime::Frame> frames = replay.machine().frames();
        for (std::size_t depth = frames.size() - std::min(frames.size() - 1, mostInProgress); depth < frames.size();
             ++depth) {
            enter(frames.first(depth + 1), replay.machine().registersOf(frames[depth]));
        }
    }

    bool before(const runtime::Machine& machine, const bytecode::Instruction& instruction) override {
        const std::span<const runtime::Frame> frames = machine.frames();
        const std::span<const Value> registers = machine.registersOf(frames.back());
        unwindTo(frames.size());
        if (frames.size() > depth_) {
            enter(frames, registers);
        } else if (previous_ != nullptr && previous_->op == Op::Create && store_.objects().size() > objects_) {
            send({.kind = Message::Kind::Create, .name = "new"}, active(), lifelineOf(store_.objects().back()));
        }
        range_ = frames.back().function->ranges[frames.back().next];
        step_ = replay_.step();
        if (instruction.op == Op::Destroy && registers[instruction.a].is(Tag::Object)) {
            const std::size_t doomed = lifelineOf(registers[instruction.a]);
            send({.kind = Message::Kind::Destroy, .name = "destroy"}, active(), doomed);
            add({.kind = Fragment::Kind::Destruction, .lifelines = {doomed}});
        } else if (instruction.op == Op::Return && !open_.empty() && open_.back().depth == frames.size()) {
            const Call call = leave();
            const std::string result = call.operation->result ? brief(registers[instruction.a]) : "";
            if (call.lifeline != active() || !result.empty()) {
                send({.kind = Message::Kind::Reply, .name = result}, call.lifeline, active());
            }
            add({.kind = Fragment::Kind::ExecutionFinish, .lifelines = {call.lifeline}});
        }
        depth_ = frames.size();
        objects_ = store_.objects().size();
        previous_ = &instruction;
        return false;
    }

    /// Ends the calls that will never return: they have failed, or been rejected.
    void unwindTo(std::size_t depth) {
        while (!open_.empty() && open_.back().depth > depth) {
            add({.kind = Fragment::Kind::ExecutionFinish, .lifelines = {leave().lifeline}});
        }
    }

private:
    struct Call {
        const model::Operation* operation = nullptr;
        std::size_t lifeline = 0;
        std::size_t depth = 0;
    };

    void enter(std::span<const runtime::Frame> frames, std::span<const Value> registers) {
        const model::Operation* operation = frames.back().function->operation;
        const bytecode::Function& caller = *frames[frames.size() - 2].function;
        // The frame that checks an operation's contracts stands for the call, which they may refuse.
        if (operation == nullptr || operation->derives != nullptr || frames.back().isInContract ||
            caller.role == bytecode::Role::Glue) {
            return;
        }
        const std::size_t receiver = registers[0].is(Tag::Object) && !operation->isStatic
                                         ? lifelineOf(registers[0])
                                         : lifelineOf({UINT32_MAX, operation->owner->name}, "", *operation->owner);
        const std::string arguments = source::join(registers.subspan(1, operation->parameters.size()), ", ",
                                                   [this](const Value& one) { return brief(one); });
        send({.name = fmt::format("{}({})", operation->name, arguments), .operation = operation}, active(), receiver);
        add({.kind = Fragment::Kind::ExecutionStart, .lifelines = {receiver}});
        open_.push_back({operation, receiver, frames.size()});
    }

    Call leave() {
        const Call call = open_.back();
        open_.pop_back();
        return call;
    }

    void send(Message message, std::size_t sender, std::size_t receiver) {
        message.range = range_;
        message.sender = sender;
        message.receiver = receiver;
        add({.kind = Fragment::Kind::Send, .lifelines = {sender}, .message = interaction_.messages.size()});
        add({.kind = Fragment::Kind::Receive, .lifelines = {receiver}, .message = interaction_.messages.size()});
        interaction_.messages.push_back(std::move(message));
        calls_.steps.push_back(step_);
    }

    void add(Fragment fragment) {
        interaction_.sequence.push_back(interaction_.fragments.size());
        interaction_.fragments.push_back(std::move(fragment));
    }

    std::size_t lifelineOf(const Value& object) {
        // An object made inside `reject` leaves its id and name to a later one, but not its place in the journal.
        const runtime::Journal& journal = store_.journal();
        runtime::Mark created = journal.afterLastChange(object.base());
        created = store_.isAlive(object)
                      ? created
                      : journal.afterLastChange(object.base(), runtime::Mark{static_cast<std::uint32_t>(created) - 1});
        const auto birth = static_cast<std::uint32_t>(replay_.writerBefore(created).value_or(step_));
        return lifelineOf({birth, store_.nameOf(object)}, store_.nameOf(object), store_.classOf(object));
    }

    std::size_t lifelineOf(const std::pair<std::uint32_t, std::string>& key, const std::string& name,
                           const model::Classifier& type) {
        const auto [place, isNew] = lifelines_.try_emplace(key, interaction_.lifelines.size());
        if (isNew) {
            interaction_.lifelines.push_back({.name = name, .range = type.range, .type = &type, .typeName = type.name});
        }
        return place->second;
    }

    [[nodiscard]] std::size_t active() const { return open_.empty() ? 0 : open_.back().lifeline; }
    [[nodiscard]] std::string brief(const Value& value) const {
        return source::abridge(runtime::toBriefLiteral(value, store_), 40);
    }

    Replay& replay_;
    const runtime::Store& store_;
    RecordedCalls& calls_;
    model::Interaction& interaction_;
    std::map<std::pair<std::uint32_t, std::string>, std::size_t> lifelines_;
    std::vector<Call> open_;

    // As they were before the last instruction.
    const bytecode::Instruction* previous_ = nullptr;
    source::Range range_;
    Step step_ = replay_.step();
    std::size_t depth_ = replay_.machine().frames().size();
    std::size_t objects_ = 0;
};

} // namespace

RecordedCalls recordCalls(Replay& replay, std::size_t mostMessages) {
    RecordedCalls calls = {.first = replay.step()};
    Recorder recorder(replay, calls);
    replay.play(replay.lastStep(), [&] { return calls.steps.size() >= mostMessages; }, &recorder);
    recorder.unwindTo(0);
    calls.last = replay.step();
    return calls;
}

} // namespace towtank::debug
