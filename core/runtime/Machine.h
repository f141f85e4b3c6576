#pragma once

#include "core/runtime/Fault.h"
#include "core/runtime/Reader.h"

namespace towtank::runtime {

class Machine;
struct World;

struct Frame {
    const bytecode::Function* function = nullptr;
    /// The instruction to run next. In a frame that has called or failed, the one before it did so.
    std::uint32_t next = 0;
    /// Its first register among the machine's.
    std::uint32_t base = 0;
    /// What `@pre` means here.
    Mark entered = Mark::Start;
    /// The moment that it reads, inside a query called `@pre`.
    Mark viewed = Mark::Now;
    /// Its record in the journal, made when it first writes.
    CallId call = CallId::Root;
    /// The instruction with which the last body that it called returned.
    std::uint32_t calleeReturn = 0;
    bool isInContract = false;
    bool isRefused = false;
};

/// Sees every instruction before it runs. A machine without one pays nothing for the possibility.
class Observer {
public:
    virtual ~Observer() = default;
    /// True pauses the machine. It does not ask again about that instruction when it resumes.
    virtual bool before(const Machine& machine, const bytecode::Instruction& instruction) = 0;
};

enum class Status { Done, Paused, Waiting, Failed };

/// Runs bytecode against a `World`. All of its state is data, so it can be paused, copied and resumed.
class Machine {
public:
    struct Options {
        /// Running out of steps pauses the machine.
        std::int64_t budget = INT64_MAX;
        ReadSet* reads = nullptr;
        Observer* observer = nullptr;
    };

    /// `arguments` fill the first registers; `entered` is the moment that `@pre` means.
    void start(const bytecode::Function& function, std::span<const Value> arguments, Mark entered = Mark::Start,
               Mark viewed = Mark::Now);
    /// `Waiting` means that it has reached a marker of a test. It can be run again after any status but `Done`, and
    /// after `Failed` only for `Fault::Cause::Assertion`.
    Status run(World& world, const Options& options);
    /// Like `run`, but using up `budget` is a fault.
    Status runWithin(World& world, const Options& options);
    /// For a machine that an observer has paused before a call: goes on as if the call had returned `result`.
    void skipCall(Value result);
    /// Continues the outermost frame at another instruction.
    void jumpTo(std::uint32_t instruction);

    /// Its own, since it was made: the work of keeping indexes is not among them.
    [[nodiscard]] std::int64_t steps() const { return steps_; }
    [[nodiscard]] bool isDone() const {
        return frames_.size() == 1 && frames_[0].next > 0 && lastInstruction().op == bytecode::Op::Return;
    }
    [[nodiscard]] const Value& result() const { return result_; }
    [[nodiscard]] const Fault& fault() const { return fault_; }
    /// Outermost first.
    [[nodiscard]] std::span<const Frame> frames() const { return frames_; }
    [[nodiscard]] std::span<const Value> registersOf(const Frame& frame) const {
        return std::span(registers_).subspan(frame.base, frame.function->registerCount);
    }
    /// After `Done`, what the outermost frame left in its registers.
    [[nodiscard]] const Value& finalRegister(bytecode::Register place) const { return registers_[place]; }
    /// The instruction that yielded or failed.
    [[nodiscard]] const bytecode::Instruction& lastInstruction() const {
        return frames_.back().function->code[frames_.back().next - 1];
    }

private:
    template <bool Observed>
    Status execute(World& world, const Options& options, std::int64_t& budget);
    /// Everything that `execute` has no short cut for. False if the machine stops.
    bool perform(World& world, const Options& options, const bytecode::Instruction& instruction, std::int64_t& budget);
    bool call(World& world, const bytecode::Function& callee, const bytecode::Instruction& instruction);
    /// `call`, inlined into the loop.
    bool enter(World& world, const bytecode::Function& callee, const bytecode::Instruction& instruction);
    bool invoke(World& world, const bytecode::Instruction& instruction, ReadSet* reads);
    bool require(World& world, const bytecode::Instruction& instruction);
    bool assertTrue(World& world, const bytecode::Instruction& instruction);
    bool write(World& world, const bytecode::Instruction& instruction, std::int64_t& budget);
    /// Stores `value` in register A, or deals with it as the instruction says if it is invalid.
    bool deliver(const bytecode::Instruction& instruction, Value value, std::span<const Value> operands);
    bool fail(Fault fault);
    [[nodiscard]] bool isCheckingContractsOf(const bytecode::Function& entry) const;
    [[nodiscard]] Origin origin(Journal& journal);
    [[nodiscard]] Value* top() { return registers_.data() + frames_.back().base; }

    /// The extra steps that an instruction counts for when it does more than arithmetic.
    static constexpr std::int64_t surcharge = 3;

    std::vector<Frame> frames_;
    std::vector<Value> registers_;
    Value result_;
    Fault fault_;
    std::int64_t steps_ = 0;
    bool resumesObserved_ = false;
};

/// Gives static attributes their initial values. False if `machine` has failed at it.
[[nodiscard]] bool initializeStatics(World& world, Machine& machine);

} // namespace towtank::runtime
