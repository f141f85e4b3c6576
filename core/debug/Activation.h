#pragma once

#include "core/debug/Replay.h"
#include "core/testing/session/Bindings.h"

namespace towtank::debug {

/// A frame as its author sees it: a body, a test or a contract, at a place in its text.
struct Activation {
    const bytecode::Function* function = nullptr;
    /// Its index among the machine's frames.
    std::size_t index = 0;
    std::span<const runtime::Value> registers;
    runtime::Mark entered = runtime::Mark::Start;
    runtime::Mark viewed = runtime::Mark::Now;
    /// The statement that it is at, and the offset at which names are looked up.
    source::Range place;
    std::uint32_t position = 0;

    /// Those in scope, in the order of their declarations.
    [[nodiscard]] std::vector<const bytecode::VariableInfo*> variables() const;
    [[nodiscard]] testing::Bindings bindings(const runtime::Store& store) const;
    /// Null in a test and in a static operation.
    [[nodiscard]] runtime::Value self() const;
};

/// Innermost first and never empty, without the compiler's own frames. They are valid until the replay moves.
[[nodiscard]] std::vector<Activation> activationsOf(Replay& replay, std::size_t most);

/// The contract whose verdict the replay stands before, or null.
[[nodiscard]] const model::Constraint* contractAt(Replay& replay);

} // namespace towtank::debug
