#pragma once

#include "core/diagram/Typeface.h"
#include "core/diagram/painting/Colours.h"

class QPainter;

namespace towtank::diagram {

/// Draws measured text. Where it would be too small to read, it draws bars instead, which is much quicker.
class Lettering {
public:
    Lettering(QPainter& painter, const Typeface& typeface, const Colours& colours)
        : painter_(painter), typeface_(typeface), colours_(colours) {}

    void paintLabel(const Label& label, const QColor& colour);
    /// `highlight` may be invalid, for none.
    void paintEntry(const Node& node, std::size_t compartment, const Line& line, const QColor& highlight);

private:
    void paintRows(const std::vector<QString>& rows, const Line& look, const QRectF& box, Qt::AlignmentFlag alignment,
                   const QColor& colour);

    QPainter& painter_;
    const Typeface& typeface_;
    const Colours& colours_;
};

} // namespace towtank::diagram
