#pragma once

#include "core/diagram/Typeface.h"
#include "core/diagram/painting/Colours.h"

class QPainter;

namespace towtank::diagram {

/// What a view lays over its diagram. Files have none of it.
struct Highlights {
    Part selected;
    std::vector<Part> matches;
    /// Nodes.
    std::optional<std::size_t> current;
    std::vector<std::size_t> breakpoints;
};

/// Where a step shows its breakpoint.
[[nodiscard]] QPointF gutterOf(const Node& node);

/// Draws the parts of an arranged diagram that reach into `visible`, on a painter that is set up for its coordinates.
void paint(QPainter& painter, const Diagram& diagram, const QRectF& visible, const Typeface& typeface,
           const Colours& colours, const Highlights& highlights = {});

} // namespace towtank::diagram
