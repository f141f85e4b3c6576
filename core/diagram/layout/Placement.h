#pragma once

#include "core/diagram/Diagram.h"
#include "core/diagram/layout/Graphviz.h"
#include "core/diagram/layout/Manner.h"

#include <QHash>

namespace towtank::diagram {

/// `Node::place` by `Node::key`.
using Places = QHash<QString, QPoint>;

[[nodiscard]] Places placesOf(const Diagram& diagram);
/// Whether so much is new that Graphviz would be asked. A few new boxes are just put beside their neighbours.
[[nodiscard]] bool needsGraphviz(const Diagram& diagram, const Places& places);

/// Puts each measured box at its known place if it can, and finds room for the others. No two siblings overlap
/// afterwards, even if Graphviz fails, and containers fit round what they hold. The node `movedKey` gives way first.
void placeNodes(Diagram& diagram, const Places& places, const QString& movedKey, Manner manner, Graphviz& graphviz);

} // namespace towtank::diagram
