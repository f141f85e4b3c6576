#include "core/language/lowering/Lowering.h"

#include "core/language/lowering/Analysis.h"
#include "core/language/typing/Builder.h"

#include <algorithm>

namespace towtank::language {
namespace {

using bytecode::Flag;
using bytecode::Marker;

bool isNeverUndefined(const Node& node) {
    const bool isComparison = node.is(bytecode::Op::Equal) || node.is(bytecode::Op::NotEqual);
    return node.onUndefined >= bytecode::OnUndefined::Fail || node.is(bytecode::Op::IsTrue) ||
           (isComparison && node.onUndefined == bytecode::OnUndefined::Null);
}

/// Whether only its last instruction writes the target, which may then be a variable that it reads.
bool writesOnlyAtEnd(const Node& node) {
    return node.kind <= Kind::Apply && node.kind != Kind::Logic;
}

} // namespace

void Lowering::lower(std::span<const Variable> variables, const Node* body, bytecode::Function& function,
                     std::vector<const Node*>* probes) {
    function_ = &function;
    probes_ = probes;
    function.code.clear();
    function.ranges.clear();
    function.strings.clear();
    function.types.clear();
    function.statements.clear();
    function.registerCount = top_ = static_cast<Register>(variables.size());
    const Register result = take();
    into(*body, result);
    const Node end = {
        .range = {body->range.file, std::max(body->range.begin + 1, body->range.end) - 1, body->range.end}};
    if (body->type == nullptr) {
        put(end, Op::LoadNull, result);
    }
    put(end, Op::Return, result);
    startsStatement_ = false;
}

bytecode::Register Lowering::take() {
    function_->registerCount = std::max(function_->registerCount, top_ + 1);
    return top_++;
}

bytecode::Instruction& Lowering::put(const Node& node, Op op, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    // What the compiler adds by itself is told with the text before it.
    function_->ranges.push_back(node.range.isKnown()        ? node.range
                                : function_->ranges.empty() ? function_->range
                                                            : function_->ranges.back());
    bytecode::Instruction& instruction =
        function_->code.emplace_back(bytecode::Instruction{op, node.onUndefined, node.flags, 0, a, b, c});
    if (std::exchange(startsStatement_, false)) {
        instruction.set(Flag::StartsStatement);
    }
    return instruction;
}

Lowering::Jump Lowering::jump(const Node& node, Op op, Register a, Register b) {
    put(node, op, a, b);
    return here() - 1;
}

void Lowering::land(Jump jump) {
    function_->code[jump].c = here();
}

std::uint32_t Lowering::operandC(const Node& node) {
    if (node.tested != nullptr) {
        function_->types.push_back(node.tested);
        return static_cast<std::uint32_t>(function_->types.size() - 1);
    }
    return node.is(Op::Call) ? static_cast<std::uint32_t>(program_.entries[node.number]) : node.number;
}

bytecode::Register Lowering::valueOf(const Node& node, bool mustCopy) {
    if (node.kind == Kind::Local && !mustCopy && probes_ == nullptr) {
        return node.number;
    }
    if (node.kind == Kind::Require && probes_ == nullptr) {
        const Register held = valueOf(*node.operands[0], mustCopy);
        put(node, Op::Require, held, node.number, static_cast<std::uint32_t>(node.bits));
        return held;
    }
    const Register target = take();
    into(node, target);
    return target;
}

void Lowering::perform(const Node& node) {
    const Scratch scratch(*this);
    if (node.kind == Kind::Assign) {
        assign(node.number, *node.operands[0]);
    } else {
        into(node, take());
    }
}

void Lowering::into(const Node& node, Register target) {
    if (probes_ == nullptr || node.type == nullptr) {
        compute(node, target);
        return;
    }
    const auto probe = static_cast<std::uint32_t>(probes_->size());
    probes_->push_back(&node);
    put(node, Op::Probe, target, probe, 0);
    compute(node, target);
    put(node, Op::Probe, target, probe, 1);
}

void Lowering::compute(const Node& node, Register target) {
    const Scratch scratch(*this);
    const Node* first = node.operand(0);
    switch (node.kind) {
    case Kind::Constant:
        return constant(node, target);
    case Kind::Local:
        put(node, std::ranges::count(lastReads_, &node) > 0 ? Op::Take : Op::Move, target, node.number);
        return;
    case Kind::Unary: {
        const Register operand = first ? valueOf(*first) : 0;
        put(node, node.op, target, operand, operandC(node));
        return;
    }
    case Kind::Binary:
        return binary(node, target);
    case Kind::Logic:
        return logic(node, target);
    case Kind::Apply:
        return apply(node, target);
    case Kind::Initialize:
        return initialize(node, target);
    case Kind::Require:
        into(*first, target);
        put(node, Op::Require, target, node.number, static_cast<std::uint32_t>(node.bits));
        return;
    case Kind::Conditional:
        return conditional(node, target);
    case Kind::Collection:
        return collection(node, target);
    case Kind::Closure:
        return closure(node, target);
    case Kind::Indexed:
        return indexed(node, target);
    case Kind::Assign:
        assign(node.number, *first);
        put(node, Op::Move, target, node.number);
        return;
    case Kind::Set:
        return set(node, target);
    case Kind::Block:
        return block(node, target);
    case Kind::Statement:
        function_->statements.push_back({here(), node.range});
        startsStatement_ = true;
        return node.type ? into(*first, target) : perform(*first);
    default:
        return node.isIterator() ? iterator(node, target) : statement(node);
    }
}

void Lowering::statement(const Node& node) {
    const Node* first = node.operand(0);
    switch (node.kind) {
    case Kind::Destroy:
        put(node, Op::Destroy, valueOf(*first));
        break;
    case Kind::Loop:
        loop(node);
        break;
    case Kind::Exit:
        exits_.emplace_back(node.number, jump(node, Op::Jump));
        break;
    case Kind::Return:
        put(node, Op::Return, first ? valueOf(*first) : valueOf({.range = node.range}));
        break;
    case Kind::Yield:
        put(node, Op::Yield, 0, node.number);
        break;
    case Kind::Oracle:
        put(node, Op::Assert, valueOf(*first)).set(Flag::Oracle);
        break;
    default:
        reject(node);
    }
}

void Lowering::constant(const Node& node, Register target) {
    if (node.op == Op::LoadString) {
        put(node, node.op, target, static_cast<std::uint32_t>(function_->strings.size()));
        function_->strings.emplace_back(node.text);
    } else {
        put(node, node.op, target, static_cast<std::uint32_t>(node.bits), static_cast<std::uint32_t>(node.bits >> 32U));
    }
}

void Lowering::binary(const Node& node, Register target) {
    const Node& right = *node.operands[1];
    const Register left = valueOf(*node.operands[0], right.assigns);
    if (right.is(Op::LoadInteger) && right.bits <= UINT32_MAX && node.op < Op::And) {
        put(node, node.op, target, left, static_cast<std::uint32_t>(right.bits)).set(Flag::Immediate);
    } else {
        const Register other = valueOf(right);
        put(node, node.op, target, left, other);
    }
}

void Lowering::logic(const Node& node, Register target) {
    into(*node.operands[0], target);
    if (node.op == Op::Implies) {
        put(node, Op::Not, target, target);
    }
    const Jump decided = jump(node, node.op == Op::And ? Op::JumpIfFalse : Op::JumpIfTrue, target);
    if (isNeverUndefined(*node.operands[0])) {
        into(*node.operands[1], target);
    } else {
        const Register right = valueOf(*node.operands[1]);
        put(node, node.op == Op::And ? Op::And : Op::Or, target, target, right);
    }
    land(decided);
}

void Lowering::apply(const Node& node, Register target) {
    const Node* counted = node.is(bytecode::Builtin::Size) && probes_ == nullptr ? node.operands[0] : nullptr;
    if (counted &&
        (counted->is(Op::Extent) || (counted->is(Op::Get) && program_.properties[counted->number]->isOneCell))) {
        Node count = *counted;
        count.op = Op::Count;
        count.flags = 0;
        compute(*count.with(Flag::AtPre, counted->has(Flag::AtPre))->with(Flag::Many, counted->is(Op::Extent)), target);
        return;
    }
    const Register first = top_;
    for (const Node* operand : node.operands) {
        into(*operand, take());
    }
    if (node.isEvent) {
        put(node, Op::Yield, 0, static_cast<std::uint32_t>(Marker::Call));
    }
    put(node, node.op, target, first, operandC(node)).count = static_cast<std::uint8_t>(node.operands.size());
}

void Lowering::initialize(const Node& node, Register target) {
    const bytecode::FunctionId initializer = program_.initializers[node.number];
    if (initializer == bytecode::FunctionId::None) {
        into(*node.operands[0], target);
    } else {
        const Register object = valueOf(*node.operands[0], true);
        put(node, Op::Call, target, object, static_cast<std::uint32_t>(initializer)).count = 1;
    }
}

void Lowering::conditional(const Node& node, Register target) {
    const auto branch = [&](const Node& taken) { node.type ? into(taken, target) : perform(taken); };
    std::vector<Jump> ends;
    Jump otherwise = 0;
    {
        const Scratch scratch(*this);
        const Register condition = valueOf(*node.operands[0]);
        if (node.type != nullptr && !isNeverUndefined(*node.operands[0])) {
            ends.push_back(jump(node, Op::JumpIfUndefined, target, condition));
        }
        otherwise = jump(node, Op::JumpUnlessTrue, condition);
    }
    branch(*node.operands[1]);
    if (node.operand(2) != nullptr) {
        ends.push_back(jump(node, Op::Jump));
    }
    land(otherwise);
    if (node.operand(2) != nullptr) {
        branch(*node.operands[2]);
    }
    std::ranges::for_each(ends, [this](Jump end) { land(end); });
}

void Lowering::collection(const Node& node, Register target) {
    put(node, Op::NewCollection, target, static_cast<std::uint32_t>(node.type->collection), target);
    for (const Node* item : node.operands) {
        const Scratch scratch(*this);
        if (item->kind == Kind::Interval) {
            const Register first = valueOf(*item->operands[0]);
            const Register last = valueOf(*item->operands[1]);
            put(*item, Op::AppendRange, target, first, last);
        } else {
            put(node, Op::Append, target, valueOf(*item));
        }
    }
}

void Lowering::indexed(const Node& node, Register target) {
    // A summary has no parts to show.
    if (probes_ != nullptr && node.op == Op::Summarize) {
        into(*node.operands[0], target);
        return;
    }
    const Register answer = take();
    const Register key = take();
    if (node.operand(1) != nullptr) {
        into(*node.operands[1], answer);
    }
    if (node.operand(2) != nullptr) {
        into(*node.operands[2], key);
    }
    const Jump answered = jump(node, node.op, answer, node.number);
    into(*node.operands[0], answer);
    land(answered);
    put(node, Op::Take, target, answer);
}

void Lowering::assign(Register variable, const Node& value) {
    const Override reads(lastReads_, lastReads_);
    findLastReads(value, variable, lastReads_);
    if (writesOnlyAtEnd(value)) {
        into(value, variable);
    } else {
        const Scratch scratch(*this);
        put(value, Op::Take, variable, valueOf(value, true));
    }
}

void Lowering::set(const Node& node, Register target) {
    into(*node.operands[0], target);
    put(node, Op::Set, target, valueOf(*node.operands[1]), node.number);
}

void Lowering::block(const Node& node, Register target) {
    for (const Node* const& operand : node.operands) {
        node.type && &operand == &node.operands.back() ? into(*operand, target) : perform(*operand);
    }
    std::erase_if(exits_, [&](const auto& exit) {
        if (exit.first == node.number) {
            land(exit.second);
        }
        return exit.first == node.number;
    });
}

/// The condition stands after the body, which spares each round a jump.
void Lowering::loop(const Node& node) {
    const Jump entry = jump(node, Op::Jump);
    const std::uint32_t start = here();
    perform(*node.operands[1]);
    land(entry);
    if (const Node* condition = node.operands[0]) {
        put(*condition, Op::JumpIfTrue, valueOf(*condition), 0, start);
    } else {
        put(node, Op::Jump, 0, 0, start);
    }
}

void Lowering::reject(const Node& node) {
    const Jump rejected = jump(node, Op::Yield, 0, static_cast<std::uint32_t>(Marker::BeginReject));
    perform(*node.operands[0]);
    put(node, Op::Yield, 0, static_cast<std::uint32_t>(Marker::EndReject));
    land(rejected);
}

} // namespace towtank::language
