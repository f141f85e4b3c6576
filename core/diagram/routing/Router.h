#pragma once

#include "core/diagram/Diagram.h"

#include <functional>

namespace towtank::diagram {

/// Gives each edge of a placed diagram a route of level and upright stretches round the boxes, and each label a place
/// that no other label, box or line touches. Routes of `previous` that still hold are kept. Once `givesUp`, the
/// edges that are left become straight lines, with their labels halfway.
///
/// Returns a measure of the crossings and badly placed labels that remain. Graphviz's own lines are not used: they
/// would have to be replaced at the first drag or step.
int routeEdges(Diagram& diagram, const Diagram& previous, const std::function<bool()>& givesUp);

} // namespace towtank::diagram
