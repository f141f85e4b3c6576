#pragma once

#include "core/testing/Results.h"

namespace towtank::testing {

struct Answer {
    std::string expression;
    /// As an OCL literal.
    std::string value;
    std::string type;
    /// Why there is no value; empty if there is one.
    std::string error;
};

struct CheckSummary {
    bool isStructureSound = true;
    std::vector<std::string> failedInvariants;

    [[nodiscard]] bool holds() const { return isStructureSound && failedInvariants.empty(); }
};

struct StateReport {
    std::size_t objects = 0;
    std::size_t links = 0;
    bool isStructureSound = true;
    /// Each invariant's qualified name and whether it holds, in the model's order.
    std::vector<std::pair<std::string, bool>> invariants;
    std::vector<Failure> failures;
};

} // namespace towtank::testing
