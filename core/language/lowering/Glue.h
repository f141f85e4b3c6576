#pragma once

#include "core/bytecode/Program.h"

#include <span>

namespace towtank::language {

// The functions that no user wrote.

/// Checks the preconditions, runs the body and checks the postconditions.
void lowerContracts(const bytecode::Program& program, const model::Operation& operation, bytecode::Function& entry);

/// Passes its argument through each of `steps` in turn.
void lowerChain(std::span<const bytecode::FunctionId> steps, bytecode::Function& function);

/// Stands for what cannot run. `reason` is a clause such as "Catalog::addProduct has no body".
void lowerUnavailable(std::string reason, std::size_t argumentCount, bytecode::Function& function);

} // namespace towtank::language
