// The interpreter's loop: calls, jumps, and short cuts for the common operands. The full meaning of each other
// instruction is in Instructions.cpp and Writes.cpp.
#include "core/runtime/Machine.h"

#include "core/runtime/World.h"

#include <algorithm>

namespace towtank::runtime {
namespace {

using bytecode::Flag;
using bytecode::Instruction;
using bytecode::Op;

/// Whether both operands are integers, which it leaves in `left` and `right`.
[[gnu::always_inline]] inline bool integers(const Instruction& i, const Value* r, std::int64_t& left,
                                            std::int64_t& right) {
    left = r[i.b].asInteger();
    if (i.has(Flag::Immediate)) {
        right = i.c;
        return r[i.b].is(Tag::Integer);
    }
    right = r[i.c].asInteger();
    return r[i.b].is(Tag::Integer) && r[i.c].is(Tag::Integer);
}

/// A 32-bit division takes a fraction of the time on many processors.
[[gnu::always_inline]] inline bool areSmall(std::int64_t left, std::int64_t right) {
    return right != 0 && (static_cast<std::uint64_t>(left | right) >> 32U) == 0;
}

/// Whether the target is alive, no argument is invalid, and no subclass has a say.
[[gnu::always_inline]] inline bool isPlainCall(const Instruction& i, const Value* r, const Store& store) {
    bool isPlain = r[i.b].is(Tag::Object) && !i.has(Flag::AtPre) && store.isAlive(r[i.b]) &&
                   store.program().operations[i.c]->overriders.empty();
    for (const Value& argument : std::span(r + i.b + 1, i.count - 1)) {
        isPlain = isPlain && !argument.is(Tag::Invalid);
    }
    return isPlain;
}

} // namespace

void Machine::start(const bytecode::Function& function, std::span<const Value> arguments, Mark entered, Mark viewed) {
    registers_.resize(std::max<std::size_t>({registers_.size(), function.registerCount, arguments.size()}));
    std::ranges::copy(arguments, registers_.begin());
    for (std::size_t i = arguments.size(); i < function.registerCount; ++i) {
        registers_[i] = Value();
    }
    frames_.clear();
    frames_.push_back({.function = &function, .entered = entered, .viewed = viewed});
    resumesObserved_ = false;
}

Status Machine::run(World& world, const Options& options) {
    std::int64_t budget = options.budget;
    const Status status =
        options.observer ? execute<true>(world, options, budget) : execute<false>(world, options, budget);
    steps_ += options.budget - budget;
    world.steps += options.budget - budget;
    return status;
}

Status Machine::runWithin(World& world, const Options& options) {
    const Status status = run(world, options);
    if (status != Status::Paused || resumesObserved_) {
        return status;
    }
    ++frames_.back().next;
    fail({.cause = Fault::Cause::Steps, .kind = bytecode::FailureKind::Limit});
    return Status::Failed;
}

void Machine::skipCall(Value result) {
    ++frames_.back().next;
    top()[lastInstruction().a] = std::move(result);
    resumesObserved_ = false;
}

void Machine::jumpTo(std::uint32_t instruction) {
    frames_.resize(1);
    frames_.back().next = instruction;
}

bool initializeStatics(World& world, Machine& machine) {
    const bytecode::Program& program = world.store.program();
    if (program.staticInitializer == bytecode::FunctionId::None) {
        return true;
    }
    machine.start(program.function(program.staticInitializer), {});
    return machine.runWithin(world, {.budget = world.limits.steps}) == Status::Done;
}

[[gnu::always_inline]] inline bool Machine::enter(World& world, const bytecode::Function& callee,
                                                  const Instruction& instruction) {
    if (frames_.size() >= world.limits.depth) {
        return fail({.cause = Fault::Cause::Depth, .kind = bytecode::FailureKind::Limit});
    }
    const Frame& caller = frames_.back();
    const bool isContract = callee.role == bytecode::Role::Constraint;
    const Mark viewed = instruction.has(Flag::AtPre) ? caller.entered : caller.viewed;
    // The arguments are the caller's last live registers, and become the callee's first.
    const Frame frame = {.function = &callee,
                         .base = caller.base + instruction.b,
                         .entered = isContract ? caller.entered : std::min(viewed, world.store.journal().mark()),
                         .viewed = viewed,
                         .isInContract = caller.isInContract || isContract};
    if (registers_.size() < frame.base + callee.registerCount) {
        registers_.resize(frame.base + callee.registerCount);
    }
    frames_.push_back(frame);
    return true;
}

bool Machine::call(World& world, const bytecode::Function& callee, const Instruction& instruction) {
    return enter(world, callee, instruction);
}

template <bool Observed>
Status Machine::execute(World& world, const Options& options, std::int64_t& budget) {
    const Store& store = world.store;
    const bytecode::Program& program = store.program();
    std::int64_t left = budget;
    const Instruction* code = nullptr;
    const Instruction* next = nullptr;
    Value* r = nullptr;
    const auto load = [&]() __attribute__((always_inline)) {
        code = frames_.back().function->code.data();
        next = code + frames_.back().next;
        r = top();
    };
    const auto save = [&]() __attribute__((always_inline)) {
        frames_.back().next = static_cast<std::uint32_t>(next - code);
        budget = left;
    };

    // A comparison is mostly followed by a jump on it, which is taken here without another dispatch.
    const auto decide = [&](const Instruction& comparison, bool holds) __attribute__((always_inline)) {
        r[comparison.a] = Value::boolean(holds);
        if (!Observed && next->op >= Op::JumpIfTrue && next->op <= Op::JumpUnlessTrue && next->a == comparison.a &&
            left > 0) {
            next = holds == (next->op == Op::JumpIfTrue) ? code + next->c : next + 1;
            --left;
        }
    };

    for (load(); left > 0;) {
        if constexpr (Observed) {
            save();
            if (!std::exchange(resumesObserved_, false) && options.observer->before(*this, *next)) {
                resumesObserved_ = true;
                return Status::Paused;
            }
        }
        const Instruction& i = *next++;
        --left;
        std::int64_t x = 0;
        std::int64_t y = 0;
        switch (i.op) {
        case Op::Move:
            r[i.a] = r[i.b];
            continue;
        case Op::Take:
            r[i.a] = std::move(r[i.b]);
            continue;
        case Op::LoadBoolean:
            r[i.a] = Value::boolean(i.b != 0);
            continue;
        case Op::LoadNull:
            r[i.a] = Value::null();
            continue;
        case Op::LoadInteger:
            r[i.a] = Value::integer(std::bit_cast<std::int64_t>((std::uint64_t{i.c} << 32U) | i.b));
            continue;
        case Op::LoadLiteral:
            r[i.a] = Value::literal(i.b, i.c);
            continue;
        case Op::Add:
            if (integers(i, r, x, y) && !__builtin_add_overflow(x, y, &x)) [[likely]] {
                r[i.a] = Value::integer(x);
                continue;
            }
            break;
        case Op::Subtract:
            if (integers(i, r, x, y) && !__builtin_sub_overflow(x, y, &x)) [[likely]] {
                r[i.a] = Value::integer(x);
                continue;
            }
            break;
        case Op::Multiply:
            if (integers(i, r, x, y) && !__builtin_mul_overflow(x, y, &x)) [[likely]] {
                r[i.a] = Value::integer(x);
                continue;
            }
            break;
        case Op::Quotient:
            if (integers(i, r, x, y) && areSmall(x, y)) [[likely]] {
                r[i.a] = Value::integer(static_cast<std::uint32_t>(x) / static_cast<std::uint32_t>(y));
                continue;
            }
            break;
        case Op::Remainder:
            if (integers(i, r, x, y) && areSmall(x, y)) [[likely]] {
                r[i.a] = Value::integer(static_cast<std::uint32_t>(x) % static_cast<std::uint32_t>(y));
                continue;
            }
            break;
        case Op::Equal:
        case Op::NotEqual:
            if (integers(i, r, x, y) || (!i.has(Flag::Immediate) && r[i.b].is(Tag::Object) && r[i.c].is(Tag::Object))) {
                decide(i, (x == y) == (i.op == Op::Equal));
                continue;
            }
            break;
        case Op::Less:
            if (integers(i, r, x, y)) [[likely]] {
                decide(i, x < y);
                continue;
            }
            break;
        case Op::LessOrEqual:
            if (integers(i, r, x, y)) [[likely]] {
                decide(i, x <= y);
                continue;
            }
            break;
        case Op::Greater:
            if (integers(i, r, x, y)) [[likely]] {
                decide(i, x > y);
                continue;
            }
            break;
        case Op::GreaterOrEqual:
            if (integers(i, r, x, y)) [[likely]] {
                decide(i, x >= y);
                continue;
            }
            break;
        case Op::And:
            if (r[i.b].isTrue() && r[i.c].is(Tag::Boolean)) {
                r[i.a] = Value::boolean(r[i.c].isTrue());
                continue;
            }
            break;
        case Op::Or:
            if (r[i.b].isFalse() && r[i.c].is(Tag::Boolean)) {
                r[i.a] = Value::boolean(r[i.c].isTrue());
                continue;
            }
            break;
        case Op::Not:
            r[i.a] = r[i.b].is(Tag::Boolean) ? Value::boolean(r[i.b].isFalse()) : r[i.b];
            continue;
        case Op::IsTrue:
            r[i.a] = Value::boolean(r[i.b].isTrue());
            continue;
        case Op::Jump:
            next = code + i.c;
            continue;
        case Op::JumpIfTrue:
            next = r[i.a].isTrue() ? code + i.c : next;
            continue;
        case Op::JumpIfFalse:
            next = r[i.a].isFalse() ? code + i.c : next;
            continue;
        case Op::JumpUnlessTrue:
            next = r[i.a].isTrue() ? next : code + i.c;
            continue;
        case Op::JumpIfUndefined:
            if (!r[i.b].isUndefined()) [[likely]] {
                continue;
            }
            break;
        case Op::Require:
            if (!r[i.a].isUndefined() && (!r[i.a].is(Tag::Object) || store.isAlive(r[i.a]))) [[likely]] {
                continue;
            }
            break;
        case Op::Next: {
            const std::span<const Value> elements = elementsOf(r[i.b]);
            x = r[i.b + 1].asInteger();
            if (x < std::ssize(elements)) {
                r[i.a] = elements[x];
                r[i.b + 1] = Value::integer(x + 1);
            } else {
                // Let go of the collection, so that the store need not copy it to change it.
                r[i.b] = Value();
                next = code + i.c;
            }
            continue;
        }
        case Op::Get:
            if (r[i.b].is(Tag::Object) && !i.has(Flag::AtPre) && frames_.back().viewed == Mark::Now) [[likely]] {
                const model::Property& property = *program.properties[i.c];
                const CellId cell = store.cellOf(r[i.b], property);
                if (cell != Store::noCell && Reader::isReadAsStored(property, store[cell], i.has(Flag::Many))) {
                    if (options.reads != nullptr) {
                        options.reads->push_back(cell);
                    }
                    r[i.a] = store[cell];
                    continue;
                }
            }
            break;
        case Op::Invoke:
        case Op::Call:
            if (i.op == Op::Invoke &&
                (options.reads != nullptr || frames_.back().viewed != Mark::Now || !isPlainCall(i, r, store))) {
                break;
            }
            left -= i.op == Op::Invoke ? surcharge : 0;
            save();
            if (!enter(world, program.function(i.op == Op::Call ? bytecode::FunctionId{i.c} : program.entries[i.c]),
                       i)) {
                return Status::Failed;
            }
            load();
            continue;
        case Op::Return: {
            if (frames_.size() == 1) {
                result_ = r[i.a];
                save();
                return Status::Done;
            }
            Value returned = std::move(r[i.a]);
            for (Value& dead : std::span(r, frames_.back().function->registerCount)) {
                if (dead.isShared()) {
                    dead = Value();
                }
            }
            if (frames_.back().function->role != bytecode::Role::Constraint) {
                frames_.end()[-2].calleeReturn = static_cast<std::uint32_t>(&i - code);
            }
            frames_.pop_back();
            load();
            r[(next - 1)->a] = std::move(returned);
            continue;
        }
        case Op::Yield:
            save();
            return Status::Waiting;
        default:
            break;
        }
        save();
        if (!perform(world, options, i, budget)) {
            return Status::Failed;
        }
        left = budget;
        load();
    }
    save();
    return Status::Paused;
}

} // namespace towtank::runtime
