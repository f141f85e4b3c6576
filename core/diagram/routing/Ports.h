#pragma once

#include "core/diagram/routing/TrackSearch.h"

namespace towtank::diagram {

/// The points at which one end of an edge may meet its node, heading outwards. The middle of a side is the cheapest.
[[nodiscard]] std::vector<Port> portsOfEnd(const Diagram& diagram, const Edge& edge, const EdgeEnd& end,
                                           const EdgeEnd& other);
/// The points at which a line may join a straight stretch of `track`. Those near its middle are the cheapest.
[[nodiscard]] std::vector<Port> portsAlong(const Track& track);

} // namespace towtank::diagram
