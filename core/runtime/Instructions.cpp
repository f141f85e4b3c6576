// The full meaning of the instructions that write nothing to the store.
#include "core/runtime/Machine.h"
#include "core/runtime/Operators.h"
#include "core/runtime/World.h"
#include "core/runtime/library/Library.h"

#include <algorithm>
#include <array>

namespace towtank::runtime {
namespace {

using bytecode::FailureKind;
using bytecode::Flag;
using bytecode::Instruction;
using bytecode::OnUndefined;
using bytecode::Op;

Value undefinedFrom(const Value& operand) {
    return operand.is(Tag::Invalid) ? operand : Value::invalid(Reason::NullOperand);
}

/// Invalid if the collection cannot take it, else unset.
Value append(Value& collection, const Value& element, const Instruction& instruction, std::int64_t& budget) {
    if (!collection.is(Tag::Collection) || element.is(Tag::Invalid)) {
        return collection.is(Tag::Collection) ? element : undefinedFrom(collection);
    }
    Items& items = collection.editItems();
    if (instruction.has(Flag::Flatten) && element.is(Tag::Collection)) {
        budget -= std::ssize(element.items().values());
        for (const Value& inner : element.items().values()) {
            items.add(inner);
        }
    } else if (instruction.has(Flag::IsNew)) {
        items.append(element);
    } else {
        items.add(element);
    }
    return items.isTooLarge() ? Value::invalid(Reason::TooLarge) : Value();
}

Value appendRange(Value& collection, const Value& first, const Value& last, std::int64_t& budget) {
    if (!collection.is(Tag::Collection) || !first.is(Tag::Integer) || !last.is(Tag::Integer)) {
        return undefinedFrom(!collection.is(Tag::Collection) ? collection : first.is(Tag::Integer) ? last : first);
    }
    if (last.asReal() - first.asReal() >= largestCollection) {
        return Value::invalid(Reason::TooLarge);
    }
    const std::int64_t count = first.asInteger() > last.asInteger() ? 0 : last.asInteger() - first.asInteger() + 1;
    Items& items = collection.editItems();
    const bool mayRepeat = items.size() > 0;
    items.reserve(items.size() + count);
    for (std::int64_t n = 0; n < count; ++n) {
        if (mayRepeat) {
            items.add(Value::integer(first.asInteger() + n));
        } else {
            items.append(Value::integer(first.asInteger() + n));
        }
    }
    budget -= count;
    return {};
}

/// The next element of a closure, or unset.
Value visit(Value& pending, Value& reached, bool keepsNull) {
    Items& stack = pending.editItems();
    while (stack.size() > 0) {
        Value element = stack.values().back();
        stack.erase(stack.size() - 1);
        if ((keepsNull || !element.is(Tag::Null)) && reached.editItems().add(element) && !element.is(Tag::Null)) {
            return element;
        }
    }
    return {};
}

Value testType(const Instruction& instruction, const Value& value, const model::Type* type, const Store& store) {
    const bool isStrict = instruction.onUndefined == OnUndefined::Invalid;
    if (value.is(Tag::Invalid) || (value.is(Tag::Null) && isStrict && instruction.op != Op::Cast)) {
        return undefinedFrom(value);
    }
    const model::Type* actual = typeOf(value, store.program());
    if (instruction.op == Op::Cast) {
        return model::conforms(actual, type) ? value : Value::invalid(Reason::WrongType);
    }
    // Java's instanceof is false for null, which to USE is of every kind.
    const bool counts = !value.is(Tag::Null) || instruction.onUndefined == OnUndefined::Null;
    return Value::boolean(counts && (instruction.op == Op::IsTypeOf ? actual == type : model::conforms(actual, type)));
}

Value newRecord(const model::Type* type, std::span<const Value> parts) {
    const auto broken = std::ranges::find(parts, Tag::Invalid, &Value::tag);
    return broken == parts.end() ? makeRecord(type, parts) : *broken;
}

FailureKind kindOf(Reason reason, OnUndefined mode) {
    switch (reason) {
    case Reason::NullTarget:
    case Reason::Destroyed:
        return FailureKind::MissingTarget;
    case Reason::NullOperand:
        return mode == OnUndefined::FailInCondition ? FailureKind::UninitializedCondition : FailureKind::Runtime;
    case Reason::TooLarge:
        return FailureKind::Limit;
    default:
        return FailureKind::Runtime;
    }
}

} // namespace

bool Machine::fail(Fault fault) {
    fault_ = std::move(fault);
    return false;
}

bool Machine::deliver(const Instruction& instruction, Value value, std::span<const Value> operands) {
    if (value.is(Tag::Invalid)) {
        const Reason reason = value.reason();
        if (instruction.onUndefined >= OnUndefined::Fail || reason >= Reason::Overflow) {
            return fail({.cause = reason == Reason::TooLarge ? Fault::Cause::Memory : Fault::Cause::Undefined,
                         .kind = kindOf(reason, instruction.onUndefined),
                         .reason = reason,
                         .operands = {operands.begin(), operands.end()}});
        }
        if (instruction.onUndefined == OnUndefined::Null) {
            value = Value::null();
        }
    }
    top()[instruction.a] = std::move(value);
    return true;
}

bool Machine::require(World& world, const Instruction& instruction) {
    const Value& value = top()[instruction.a];
    const auto kind = static_cast<FailureKind>(instruction.c);
    const auto requirement = static_cast<bytecode::Requirement>(instruction.b);
    if (value.is(Tag::Unset)) {
        return fail({.cause = Fault::Cause::Unassigned, .kind = kind});
    }
    if (value.is(Tag::Invalid)) {
        return deliver(instruction, value, {});
    }
    const bool isDestroyed = value.is(Tag::Object) && !world.store.isAlive(value);
    if (requirement == bytecode::Requirement::Defined && (value.is(Tag::Null) || isDestroyed)) {
        return fail(
            {.kind = kind, .reason = isDestroyed ? Reason::Destroyed : Reason::NullTarget, .operands = {value}});
    }
    return true;
}

bool Machine::invoke(World& world, const Instruction& instruction, ReadSet* reads) {
    const bytecode::Program& program = world.store.program();
    const Value target = top()[instruction.b];
    const std::span<const Value> arguments(top() + instruction.b, instruction.count);
    if (const auto broken = std::ranges::find(arguments, Tag::Invalid, &Value::tag); broken != arguments.end()) {
        return deliver(instruction, *broken, {});
    }
    const Mark viewed = instruction.has(Flag::AtPre) ? frames_.back().entered : frames_.back().viewed;
    if (target.isUndefined() || (target.is(Tag::Object) && !Reader(world.store, viewed, reads).isAlive(target))) {
        return deliver(instruction, Value::invalid(target.isUndefined() ? Reason::NullTarget : Reason::Destroyed),
                       {&target, 1});
    }
    const model::Operation* operation = program.operations[instruction.c];
    if (!operation->overriders.empty()) {
        if (const model::Classifier* classifier = typeOf(target, program)->classifier) {
            operation = &classifier->dispatch(*operation);
        }
    }
    return call(world, program.function(program.entries[operation->id]), instruction);
}

bool Machine::assertTrue(World& world, const Instruction& instruction) {
    const Value& verdict = top()[instruction.a];
    if (verdict.isTrue()) {
        return true;
    }
    FailureKind kind = FailureKind::Oracle;
    if (!instruction.has(Flag::Oracle)) {
        const model::Constraint& contract = world.store.program().model->constraints()[instruction.c];
        const bool isPrecondition = contract.kind == model::ConstraintKind::Precondition;
        kind = contract.machine ? FailureKind::State
               : isPrecondition ? FailureKind::Precondition
                                : FailureKind::Postcondition;
        frames_.back().isRefused = isPrecondition;
    }
    return fail({.cause = Fault::Cause::Assertion, .kind = kind, .operands = {verdict}});
}

bool Machine::isCheckingContractsOf(const bytecode::Function& entry) const {
    for (std::size_t i = frames_.size() - 1; i > 0 && frames_[i].isInContract; --i) {
        if (frames_[i - 1].function == &entry && frames_[i].function->role == bytecode::Role::Constraint) {
            return true;
        }
    }
    return false;
}

bool Machine::perform(World& world, const Options& options, const Instruction& instruction, std::int64_t& budget) {
    const Instruction& i = instruction;
    Frame& frame = frames_.back();
    Value* r = top();
    const bytecode::Program& program = world.store.program();
    const Reader reader(world.store, i.has(Flag::AtPre) ? frame.entered : frame.viewed, options.reads);
    const auto deliverIfInvalid = [&](const Value& problem) {
        return !problem.is(Tag::Invalid) || deliver(i, problem, {});
    };
    budget -= surcharge;

    if (i.op >= Op::Add && i.op <= Op::Implies) {
        const std::array operands = {r[i.b], i.has(Flag::Immediate) ? Value::integer(i.c) : r[i.c]};
        return deliver(i, applyOperator(i.op, operands[0], operands[1], i.onUndefined), operands);
    }
    switch (i.op) {
    case Op::LoadUnset:
        return deliver(i, Value(), {});
    case Op::LoadInvalid:
        return deliver(i, Value::invalid(Reason::Stated), {});
    case Op::LoadReal:
        return deliver(i, Value::real(std::bit_cast<double>((std::uint64_t{i.c} << 32U) | i.b)), {});
    case Op::LoadString:
        return deliver(i, makeString(frame.function->strings[i.b]), {});
    case Op::Builtin: {
        const std::span<Value> arguments(r + i.b, i.count);
        std::int64_t steps = 0;
        Value result = callLibrary(static_cast<bytecode::Builtin>(i.c), Arguments(arguments, world.store), steps);
        budget -= steps;
        if (!result.is(Tag::Invalid)) {
            std::ranges::fill(arguments, Value());
        }
        return deliver(i, std::move(result), arguments);
    }
    case Op::JumpIfUndefined:
        frame.next = i.c;
        return deliver(i, undefinedFrom(r[i.b]), {});
    case Op::Require:
        return require(world, i);
    case Op::NewCollection: {
        const auto kind = static_cast<model::CollectionKind>(i.b);
        const bool followsSource = kind == model::CollectionKind::Collection && r[i.c].is(Tag::Collection);
        return deliver(i, makeCollection(followsSource ? r[i.c].items().kind() : kind), {});
    }
    case Op::Append:
        return deliverIfInvalid(append(r[i.a], r[i.b], i, budget));
    case Op::AppendRange:
        return deliverIfInvalid(appendRange(r[i.a], r[i.b], r[i.c], budget));
    case Op::Visit:
        r[i.a] = visit(r[i.b], r[i.b + 1], i.onUndefined == OnUndefined::Null);
        frame.next = r[i.a].is(Tag::Unset) ? i.c : frame.next;
        return deliverIfInvalid(r[i.b + 1].items().isTooLarge() ? Value::invalid(Reason::TooLarge) : Value());
    case Op::Defer:
        std::for_each(elementsOf(r[i.b]).rbegin(), elementsOf(r[i.b]).rend(),
                      [&](const Value& element) { r[i.a].editItems().append(element); });
        if (r[i.b].is(Tag::Null)) {
            r[i.a].editItems().append(r[i.b]);
        }
        budget -= std::ssize(elementsOf(r[i.b]));
        frame.next = r[i.b].is(Tag::Invalid) ? i.c : frame.next;
        return true;
    case Op::NewRecord:
        return deliver(i, newRecord(frame.function->types[i.c], {r + i.b, i.count}), {});
    case Op::GetPart: {
        const bool hasPart = r[i.b].is(Tag::Record) && i.c < r[i.b].items().size();
        return deliver(i, hasPart ? r[i.b].items().values()[i.c] : undefinedFrom(r[i.b]), {});
    }
    case Op::IsKindOf:
    case Op::IsTypeOf:
    case Op::Cast:
        return deliver(i, testType(i, r[i.b], frame.function->types[i.c], world.store), {r + i.b, 1});
    case Op::Get:
        return deliver(i, reader.get(r[i.b], *program.properties[i.c], i.has(Flag::Many)), {r + i.b, 1});
    case Op::Select:
        return deliver(i, reader.select(r[i.b], *program.properties[i.c], {r + i.b + 1, i.count - 1U}), {});
    case Op::Count:
        return deliver(i,
                       i.has(Flag::Many) ? reader.count(Store::extentCell(*program.classifiers[i.c]))
                                         : reader.count(r[i.b], *program.properties[i.c]),
                       {r + i.b, 1});
    case Op::Extent:
        return deliver(i, reader.extent(*program.classifiers[i.c]), {});
    case Op::IsNew:
        return deliver(i,
                       r[i.b].is(Tag::Object) ? Value::boolean(world.store.wasCreatedSince(r[i.b], frame.entered))
                                              : undefinedFrom(r[i.b]),
                       {});
    case Op::Invoke:
        return invoke(world, i, options.reads);
    case Op::EnterContracts:
        frame.next = isCheckingContractsOf(*frame.function) ? i.c : frame.next;
        return true;
    case Op::Assert:
        return assertTrue(world, i);
    case Op::EndAsserts:
        return !frame.isRefused || fail({.cause = Fault::Cause::Refused, .kind = FailureKind::Precondition});
    case Op::Unavailable:
        return fail({.cause = Fault::Cause::Unavailable});
    case Op::Summarize:
    case Op::Narrow:
        if (frame.viewed == Mark::Now) {
            Value answer = i.op == Op::Narrow ? world.indexes.narrow(world, i.b, r[i.a], r[i.a + 1])
                                              : world.indexes.summarize(world, i.b, r[i.a]);
            if (!answer.is(Tag::Unset)) {
                r[i.a] = std::move(answer);
                frame.next = i.c;
            }
        }
        return true;
    case Op::Probe:
        return true;
    default:
        return write(world, i, budget);
    }
}

} // namespace towtank::runtime
