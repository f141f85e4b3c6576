#pragma once

#include "core/runtime/Indexes.h"
#include "core/runtime/Store.h"

namespace towtank::runtime {

/// Counted in steps, frames and changes, never in seconds, so a verdict does not depend on the computer.
struct Limits {
    /// For one statement of a test, and for each constraint on each object.
    std::int64_t steps = 50'000'000;
    std::size_t depth = 200'000;
    /// What one event may write.
    std::uint32_t changes = 20'000'000;
};

/// What the machines of one run share. It is plain data too.
struct World {
    explicit World(const bytecode::Program& program, Limits chosen = {}) : store(program), limits(chosen) {}

    /// Drops the journal, at a point where only the outermost frame is left and nobody needs the past.
    void forgetHistory() {
        indexes.catchUp(store);
        store.journal().clear();
    }

    Store store;
    Indexes indexes;
    Limits limits;
    /// Taken so far by all its machines.
    std::int64_t steps = 0;
};

} // namespace towtank::runtime
