#pragma once

#include "core/runtime/World.h"

namespace towtank::runtime {

/// A rule that is false for some objects, or cannot be evaluated for them.
struct BrokenRule {
    /// Null for the rules of the class diagram; see `structureFaultsOf`.
    const model::Constraint* invariant = nullptr;
    /// Oldest first. A global invariant has the single entry null.
    std::vector<Value> objects;
};

/// Checks multiplicities and invariants. The rules come in the model's order, the class diagram's first.
class Checker {
public:
    enum class Detail { Rules, Objects };

    /// The first call evaluates everything and notes nothing, since many runs check only once. From the second on it
    /// keeps tables, and a call costs what has changed since the one before.
    [[nodiscard]] std::vector<BrokenRule> check(World& world, Detail detail = Detail::Objects);

    /// Spares `check` its first pass, for a caller who knows that it will check again.
    void expectMore() { hasChecked_ = true; }

    [[nodiscard]] static std::vector<BrokenRule> checkFully(World& world);
    [[nodiscard]] static std::vector<BrokenRule> checkChanges(World& world, Detail detail = Detail::Objects);
    /// False if the rule is broken only in that it cannot be evaluated.
    [[nodiscard]] static bool hasVerdict(World& world, const BrokenRule& rule);

private:
    bool hasChecked_ = false;
};

} // namespace towtank::runtime
