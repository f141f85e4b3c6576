#pragma once

#include "core/diagram/layout/Graphviz.h"
#include "core/diagram/layout/Manner.h"
#include "core/diagram/layout/Siblings.h"

namespace towtank::diagram {

/// A place for each sibling: connected ones in rows, and the groups packed to about the shape of a screen.
/// Empty if Graphviz fails.
[[nodiscard]] std::vector<QPoint> rankSiblings(const Diagram& diagram, const Siblings& siblings, Manner manner,
                                               Graphviz& graphviz);

} // namespace towtank::diagram
