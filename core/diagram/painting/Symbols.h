#pragma once

#include "core/diagram/painting/Colours.h"

#include <QPainterPath>
#include <QPen>

class QPainter;

namespace towtank::diagram {

inline constexpr double thin = 1.1;
inline constexpr double thick = 2.2;

[[nodiscard]] QPen penOf(const QColor& colour, double width = thin, bool isDashed = false);

/// Says without colour what has happened to something.
enum class Badge { Offending, Created, Changed, Destroyed };

[[nodiscard]] Badge badgeOf(Change change);
inline constexpr double badgeRadius = 7;

[[nodiscard]] QPainterPath contourOf(const Node& node);
/// Draws, with the painter's pen, what a shape has inside its contour besides text.
void paintInnards(QPainter& painter, const Node& node);
/// At the end of a line that comes from `from` to `end`. It has the colour of the painter's pen.
void paintTip(QPainter& painter, Tip tip, QPointF from, QPointF end, const QColor& paper);
void paintBadge(QPainter& painter, Badge badge, QPointF centre, const Colours& colours);

} // namespace towtank::diagram
