#pragma once

#include "core/diagram/routing/TrackSearch.h"

namespace towtank::diagram {

/// The points at which a line may meet the node's outline, heading outwards. The middle of a side is the cheapest.
[[nodiscard]] std::vector<Port> portsOf(const Node& node);
/// The same, for a line to the box `other`.
[[nodiscard]] std::vector<Port> portsTowards(const Node& node, const QRectF& other);
/// The points at which a line may join a straight stretch of `track`. Those near its middle are the cheapest.
[[nodiscard]] std::vector<Port> portsAlong(const Track& track);
/// The outline of a box, clockwise from its top left corner.
[[nodiscard]] Track outlineOf(const QRectF& box);

} // namespace towtank::diagram
