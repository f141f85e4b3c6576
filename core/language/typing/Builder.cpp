#include "core/language/typing/Builder.h"

#include <bit>

namespace towtank::language {

using bytecode::Op;

Node* Builder::make(Kind kind, const Type* type, Range range, Nodes operands, std::uint32_t number) {
    const bool assigns = std::ranges::any_of(operands, [](const Node* operand) { return operand && operand->assigns; });
    return arena_.make(Node{.kind = kind,
                            .onUndefined = onUndefined,
                            .assigns = assigns,
                            .number = number,
                            .type = type,
                            .range = range,
                            .operands = arena_.copy(operands)});
}

Node* Builder::withOperands(const Node& node, Nodes operands) {
    Node* changed = copy(node);
    changed->operands = arena_.copy(operands);
    return changed;
}

Node* Builder::constant(Op op, const Type* type, Range range, std::uint64_t bits) {
    Node* node = make(Kind::Constant, type, range);
    node->op = op;
    node->bits = bits;
    return node;
}

Node* Builder::integer(std::int64_t value, Range range) {
    return constant(Op::LoadInteger, types::integer, range, std::bit_cast<std::uint64_t>(value));
}

Node* Builder::real(double value, Range range) {
    return constant(Op::LoadReal, types::real, range, std::bit_cast<std::uint64_t>(value));
}

Node* Builder::string(std::string_view text, Range range) {
    Node* node = constant(Op::LoadString, types::string, range);
    node->text = text;
    return node;
}

Node* Builder::literal(const model::Classifier& enumeration, std::size_t index, Range range) {
    return constant(Op::LoadLiteral, &enumeration.type, range, (std::uint64_t{index} << 32U) | enumeration.id);
}

Node* Builder::unary(Op op, const Type* type, Range range, const Node* operand, std::uint32_t number) {
    Node* node = make(Kind::Unary, type, range, {operand}, number);
    node->op = op;
    return node;
}

Node* Builder::binary(Op op, const Type* type, Range range, const Node* left, const Node* right) {
    const bool skips = op == Op::And || op == Op::Or || op == Op::Implies;
    Node* node = make(skips ? Kind::Logic : Kind::Binary, type, range, {left, right});
    node->op = op;
    return node;
}

Node* Builder::apply(Op op, const Type* type, Range range, Nodes operands, std::uint32_t number) {
    Node* node = make(Kind::Apply, type, range, operands, number);
    node->op = op;
    return node;
}

Node* Builder::builtin(bytecode::Builtin name, const Type* type, Range range, Nodes operands) {
    return apply(Op::Builtin, type, range, operands, static_cast<std::uint32_t>(name));
}

Node* Builder::typeTest(Op op, const Node* operand, const Type* tested, Range range) {
    Node* node = unary(op, op == Op::Cast ? tested : types::boolean, range, operand);
    node->tested = tested;
    return node;
}

Node* Builder::require(const Node* value, bytecode::Requirement requirement, bytecode::FailureKind otherwise) {
    Node* node = make(Kind::Require, value->type, value->range, {value}, static_cast<std::uint32_t>(requirement));
    node->bits = static_cast<std::uint64_t>(otherwise);
    node->onUndefined = std::max(onUndefined, bytecode::OnUndefined::Fail);
    return node;
}

Node* Builder::let(std::uint32_t variable, const Node* value, const Node* body, Range range) {
    return make(Kind::Block, body->type, range, {assign(variable, value, range), body});
}

} // namespace towtank::language
