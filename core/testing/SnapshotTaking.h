#pragma once

#include "core/runtime/Structure.h"
#include "core/runtime/World.h"
#include "core/testing/Snapshot.h"

namespace towtank::testing {

struct SnapshotRequest {
    /// They are marked, and shown first.
    std::vector<runtime::Value> offending;
    /// Shown next, with what else changed.
    std::vector<runtime::Value> focus;
    /// What changed from here on is marked.
    runtime::Mark since = runtime::Mark::Now;
    /// The end whose bounds the offending objects break: its links are marked, and missing ones drawn.
    const model::Property* brokenEnd = nullptr;
    std::size_t mostObjects = 30;
};

/// It costs what it shows, however large the state. It evaluates derived attributes, and changes nothing.
[[nodiscard]] Snapshot takeSnapshot(runtime::World& world, const SnapshotRequest& request);

} // namespace towtank::testing
