// Lowering's part that turns iterators into loops.
#include "core/language/lowering/Lowering.h"

#include <algorithm>

namespace towtank::language {

void Lowering::iterator(const Node& node, Register target) {
    const Register source = take();
    const Register position = take();
    into(*node.operands[0], source);
    std::vector<Jump> exits = {jump(node, Op::JumpIfUndefined, target, source)};
    const auto accumulator = static_cast<Register>(node.bits);
    if (node.kind == Kind::ForAll || node.kind == Kind::Exists) {
        put(node, Op::LoadBoolean, target, node.kind == Kind::ForAll ? 1 : 0);
    } else if (node.kind == Kind::Fold) {
        assign(accumulator, *node.operands[2]);
    } else if (node.kind != Kind::ForEach) {
        put(node, Op::NewCollection, target, static_cast<std::uint32_t>(node.type->collection), source);
    }
    put(node, Op::LoadInteger, position);
    const std::uint32_t next = here();
    const Jump done = jump(node, Op::Next, node.number, source);
    step(node, target, next, exits);
    land(done);
    if (node.kind == Kind::Fold) {
        put(node, Op::Take, target, accumulator);
    }
    std::ranges::for_each(exits, [this](Jump exit) { land(exit); });
}

/// What is done for one element, ending with the jump to `next`.
void Lowering::step(const Node& node, Register target, std::uint32_t next, std::vector<Jump>& exits) {
    const Node& body = *node.operands[1];
    if (node.kind == Kind::ForEach) {
        perform(body);
    } else if (node.kind == Kind::Fold) {
        assign(static_cast<Register>(node.bits), body);
    } else if (node.kind == Kind::Collect) {
        put(node, Op::Append, target, valueOf(body));
    } else if (node.kind == Kind::Filter) {
        const Register keeps = valueOf(body);
        put(node, Op::JumpIfFalse, keeps, 0, next);
        exits.push_back(jump(node, Op::JumpIfUndefined, target, keeps));
        put(node, Op::Append, target, node.number).set(bytecode::Flag::IsNew);
    } else {
        // An undefined body does not end the loop: a later element may still decide.
        const bool isForAll = node.kind == Kind::ForAll;
        const Register verdict = valueOf(body);
        put(node, isForAll ? Op::JumpIfTrue : Op::JumpIfFalse, verdict, 0, next);
        put(node, isForAll ? Op::And : Op::Or, target, target, verdict);
        exits.push_back(jump(node, isForAll ? Op::JumpIfFalse : Op::JumpIfTrue, target));
    }
    put(node, Op::Jump, 0, 0, next);
}

void Lowering::closure(const Node& node, Register target) {
    const Register pending = take();
    const Register reached = take();
    const Register found = take();
    into(*node.operands[0], found);
    const Jump hasNoSource = jump(node, Op::JumpIfUndefined, target, found);
    put(node, Op::NewCollection, pending, static_cast<std::uint32_t>(model::CollectionKind::Sequence));
    put(node, Op::NewCollection, reached, static_cast<std::uint32_t>(node.type->collection));
    const std::uint32_t next = here();
    const Jump isInvalid = jump(node, Op::Defer, pending, found);
    const Jump done = jump(node, Op::Visit, node.number, pending);
    into(*node.operands[1], found);
    put(node, Op::Jump, 0, 0, next);
    land(isInvalid);
    put(node, Op::Move, reached, found);
    land(done);
    put(node, Op::Take, target, reached);
    land(hasNoSource);
}

} // namespace towtank::language
