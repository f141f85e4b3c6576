#pragma once

#include "core/language/Compilation.h"
#include "core/runtime/Checker.h"
#include "core/testing/Results.h"
#include "core/testing/SnapshotTaking.h"

namespace towtank::testing {

struct Finding;

/// The statement of a test or script that a failure belongs to.
struct Event {
    source::Range range;
    runtime::Mark start = runtime::Mark::Start;
    /// The outermost function's name: `test addsAProduct`.
    std::string_view owner;
};

/// Tells what went wrong in the designer's words. It must be asked before the world changes again.
///
/// Faults.cpp has what stops a machine, and BrokenRules.cpp what the check after an event finds.
class FailureWriter {
public:
    FailureWriter(const source::SourceSet& sources, const language::Compilation& compilation, runtime::World& world,
                  Event event)
        : sources_(sources), compilation_(compilation), world_(world), event_(event) {}

    [[nodiscard]] Failure ofFault(const runtime::Machine& machine);
    [[nodiscard]] std::vector<Failure> ofBrokenRules(std::span<const runtime::BrokenRule> rules);
    [[nodiscard]] Failure notRejected();

private:
    /// A failure being written.
    struct Draft {
        Failure failure;
        SnapshotRequest picture;
        /// The operation whose behaviour the failure points into; null for the test's own.
        const model::Operation* behaviour = nullptr;
    };

    void describeAction(Draft& draft, const runtime::Machine& machine);
    void describeLimit(Draft& draft, const runtime::Machine& machine);
    void describeContract(Draft& draft, const runtime::Machine& machine);
    void describeOracle(Draft& draft, const runtime::Machine& machine);
    [[nodiscard]] Failure ofInvariant(const runtime::BrokenRule& rule);
    [[nodiscard]] Failure ofStructure(const runtime::StructureFault& fault, std::span<const runtime::Value> objects);

    void adopt(Draft& draft, Finding& finding);
    /// Points the draft at the frames, innermost first, less the innermost `skipped`.
    void placeAt(Draft& draft, const runtime::Machine& machine, std::size_t skipped = 0);
    /// Points it at the latest change to one of the cells. False if none has changed since `mark`.
    bool placeAtLastWrite(Draft& draft, std::span<const runtime::CellId> cells, runtime::Mark mark);
    void addCallSite(Draft& draft, const bytecode::Function* function, const runtime::Value& self, source::Range range);
    [[nodiscard]] Failure finish(Draft draft);
    [[nodiscard]] std::string brief(const runtime::Value& value) const;
    /// "a", "a and b", "a, b, c and 4 more"
    [[nodiscard]] std::string listed(std::span<const runtime::Value> objects) const;

    const source::SourceSet& sources_;
    const language::Compilation& compilation_;
    runtime::World& world_;
    Event event_;
};

} // namespace towtank::testing
