#pragma once

#include "core/bytecode/Program.h"
#include "core/language/Arena.h"
#include "core/language/Purity.h"
#include "core/source/SourceSet.h"

namespace towtank::language {

class UnitTyper;

struct TestSource {
    std::string name;
    source::Range nameRange;
    source::Range block;
};

/// A completed model and its tests, compiled: the program, and the typed trees that it was lowered from.
///
/// Each rule, body and test stands or falls alone. One with errors becomes a function that ends a run as unavailable.
class Compilation {
public:
    Compilation(const source::SourceSet& sources, const model::Model& model, std::span<const TestSource> tests,
                source::Diagnostics& diagnostics);

    [[nodiscard]] const bytecode::Program& program() const { return program_; }
    [[nodiscard]] const Purity& purity() const { return purity_; }
    /// The tree of a function of the program; null for glue and for what has errors.
    [[nodiscard]] const Unit* unitOf(const bytecode::Function& function) const;

private:
    void reserveFunctions();
    void compileBodies(UnitTyper& typer, source::Diagnostics& diagnostics);
    void compileConstraints(UnitTyper& typer, source::Diagnostics& diagnostics);
    void compileComputedEnds(UnitTyper& typer);
    void compileInitialValues(UnitTyper& typer, source::Diagnostics& diagnostics);
    bytecode::FunctionId declare(std::string name, bytecode::Role role, source::Range range,
                                 const model::Operation* operation = nullptr);
    /// `what` names it for the message of a run that needs it, if it has errors.
    void define(bytecode::FunctionId id, Unit unit, const std::string& what, bool hoists = false);

    const model::Model& model_;
    Arena arena_;
    bytecode::Program program_;
    Purity purity_;
    std::unordered_map<const bytecode::Function*, Unit> units_;
};

} // namespace towtank::language
