#pragma once

#include "core/bytecode/Instruction.h"
#include "core/model/Type.h"
#include "core/source/Range.h"

#include <string>
#include <vector>

namespace towtank::model {
struct Operation;
}

namespace towtank::bytecode {

enum class FunctionId : std::uint32_t { None = UINT32_MAX };

enum class Role {
    /// What a user wrote as statements: a body, a test or a command.
    Actions,
    /// What a user wrote in OCL as a query's body, a derivation or an initial value.
    Query,
    /// An invariant or a contract.
    Constraint,
    /// Made by the compiler, and left out of call stacks: it checks contracts around a body, or initialises an object.
    Glue,
};

/// A named variable, for debuggers and for OCL that is evaluated in a frame.
struct VariableInfo {
    std::string name;
    const model::Type* type = nullptr;
    Register place = 0;
    /// The text in which the name means this variable.
    source::Range scope;
};

struct StatementInfo {
    std::uint32_t firstInstruction = 0;
    source::Range range;
};

/// The arguments arrive in the first registers: the context object, the parameters and, in a postcondition, the result.
struct Function {
    std::string name;
    Role role = Role::Actions;
    /// The operation whose body or contracts it runs.
    const model::Operation* operation = nullptr;
    source::Range range;
    std::uint32_t registerCount = 0;
    std::vector<Instruction> code;
    /// For each instruction, the text that it came from.
    std::vector<source::Range> ranges;
    std::vector<std::string> strings;
    std::vector<const model::Type*> types;
    std::vector<VariableInfo> variables;
    /// In the order of their instructions.
    std::vector<StatementInfo> statements;
};

} // namespace towtank::bytecode
