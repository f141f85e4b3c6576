#pragma once

#include "core/diagram/Diagram.h"
#include "core/diagram/layout/Graphviz.h"

namespace towtank::diagram {

/// An edge as it looks among siblings: an end that lies deeper counts as the sibling that holds it.
struct Tie {
    /// Indexes into `Siblings::nodes`.
    std::size_t upper = 0;
    std::size_t lower = 0;
    const Edge* edge = nullptr;
};

/// The nodes directly inside one container, or those inside none.
struct Siblings {
    Siblings(const Diagram& diagram, std::vector<std::size_t> members);

    std::vector<std::size_t> nodes;
    std::vector<Tie> ties;
};

/// A place for each sibling: connected ones in rows, and the groups packed to about the shape of a screen.
/// Empty if Graphviz fails.
[[nodiscard]] std::vector<QPoint> rankSiblings(const Diagram& diagram, const Siblings& siblings, Graphviz& graphviz);

} // namespace towtank::diagram
