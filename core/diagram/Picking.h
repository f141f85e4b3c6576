#pragma once

#include "core/diagram/Diagram.h"

namespace towtank::diagram {

/// The innermost thing at a point. A line counts if it is within `tolerance`.
[[nodiscard]] Part partAt(const Diagram& diagram, QPointF point, double tolerance);
/// The entries, nodes and edges whose text contains `text`, in any case.
[[nodiscard]] std::vector<Part> partsContaining(const Diagram& diagram, const QString& text);
/// The nearest node that lies towards `way` from the node `from`.
[[nodiscard]] std::optional<std::size_t> nodeTowards(const Diagram& diagram, std::size_t from, QPoint way);
/// The node of `part`, its entries and the edges that leave it form a ring; this is `steps` further along.
[[nodiscard]] Part nextDetail(const Diagram& diagram, const Part& part, int steps);
/// The smallest step that the start of `location` is in, or else the first on its line.
[[nodiscard]] std::optional<std::size_t> stepAt(const Diagram& diagram, const source::Location& location);

[[nodiscard]] QRectF boundsOf(const Diagram& diagram, const Part& part);
/// An entry without a place of its own has its node's.
[[nodiscard]] source::Location locationOf(const Diagram& diagram, const Part& part);
/// Null unless the part is an entry.
[[nodiscard]] const Line* lineOf(const Diagram& diagram, const Part& part);

} // namespace towtank::diagram
