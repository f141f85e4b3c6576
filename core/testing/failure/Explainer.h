#pragma once

#include "core/language/Compilation.h"
#include "core/runtime/World.h"
#include "core/testing/Results.h"

namespace towtank::testing {

/// Why a condition is not true.
struct Finding {
    Explanation why;
    std::string expected;
    std::string actual;
    /// The objects that the decisive parts were about.
    std::vector<runtime::Value> objects;
    runtime::ReadSet reads;
};

/// Evaluates `condition` again, plainly and with every part of it watched. `registers` are its unit's variables.
[[nodiscard]] Finding explain(const source::SourceSet& sources, runtime::World& world, const language::Unit& unit,
                              const language::Node& condition, std::span<const runtime::Value> registers,
                              runtime::Mark entered = runtime::Mark::Start, runtime::Mark viewed = runtime::Mark::Now);

} // namespace towtank::testing
