#pragma once

#include "core/diagram/Diagram.h"
#include "core/testing/Snapshot.h"

namespace towtank::diagram {

/// Its nodes and edges are the snapshot's objects and links, and a node's second compartment starts with the object's
/// slots, all in the same order. An entry in the style `Action` stands for an object's hidden links.
[[nodiscard]] Diagram objectDiagram(const testing::Snapshot& snapshot);

} // namespace towtank::diagram
