#include "core/language/lowering/Glue.h"

namespace towtank::language {
namespace {

using bytecode::Function;
using bytecode::FunctionId;
using bytecode::Op;
using bytecode::Register;
using model::ConstraintKind;

void put(Function& function, source::Range range, Op op, std::uint32_t a = 0, std::uint32_t b = 0,
         std::uint32_t c = 0) {
    function.code.push_back({.op = op, .a = a, .b = b, .c = c});
    function.ranges.push_back(range);
}

} // namespace

void lowerContracts(const bytecode::Program& program, const model::Operation& operation, Function& entry) {
    // The arguments stay as they came, for the postconditions; each call gets a copy of them above the result.
    const auto result = static_cast<Register>(1 + operation.parameters.size());
    const Register copies = result + 1;
    entry.registerCount = 2 * copies;
    const auto call = [&](FunctionId callee, Register count, Register into, source::Range range) {
        for (Register i = 0; i < count; ++i) {
            put(entry, range, Op::Move, copies + i, i);
        }
        put(entry, range, Op::Call, into, copies, static_cast<std::uint32_t>(callee));
    };
    const std::vector<const model::Constraint*> contracts = operation.effectiveContracts();
    const auto check = [&](ConstraintKind kind, Register count) {
        for (const model::Constraint* contract : contracts) {
            if (contract->kind == kind) {
                call(program.constraints[contract->id], count, copies, contract->code.range);
                put(entry, contract->code.range, Op::Assert, copies, 0, contract->id);
            }
        }
    };
    const auto runBody = [&] { call(program.bodies[operation.id], result, result, operation.range); };

    put(entry, operation.range, Op::EnterContracts);
    check(ConstraintKind::Precondition, result);
    put(entry, operation.range, Op::EndAsserts);
    runBody();
    if (operation.isConstructor) {
        put(entry, operation.range, Op::Move, 0, result);
    }
    check(ConstraintKind::Postcondition, copies);
    put(entry, operation.range, Op::Return, result);
    entry.code[0].c = static_cast<std::uint32_t>(entry.code.size());
    runBody();
    put(entry, operation.range, Op::Return, result);
}

void lowerChain(std::span<const FunctionId> steps, Function& function) {
    function.registerCount = 1;
    for (const FunctionId step : steps) {
        put(function, function.range, Op::Call, 0, 0, static_cast<std::uint32_t>(step));
    }
    put(function, function.range, Op::Return);
}

void lowerUnavailable(std::string reason, std::size_t argumentCount, Function& function) {
    function.registerCount = static_cast<Register>(std::max<std::size_t>(argumentCount, 1));
    function.strings = {std::move(reason)};
    put(function, function.range, Op::Unavailable);
}

} // namespace towtank::language
