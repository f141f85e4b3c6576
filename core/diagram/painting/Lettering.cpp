#include "core/diagram/painting/Lettering.h"

#include "core/diagram/painting/Symbols.h"

#include <QPainter>

namespace towtank::diagram {

void Lettering::paintLabel(const Label& label, const QColor& colour) {
    if (label.isEmpty()) {
        return;
    }
    const QRectF inside = label.box.adjusted(Label::inset, 0, -Label::inset, 0);
    if (label.leader) {
        painter_.setPen(QPen(colours_.faint, thin, Qt::DotLine));
        painter_.drawLine(*label.leader, QPointF(std::clamp(label.leader->x(), inside.left(), inside.right()),
                                                 std::clamp(label.leader->y(), inside.top(), inside.bottom())));
    }
    const auto height = static_cast<double>(label.rows.size() * rowHeight);
    paintRows(label.rows, {.isUnderlined = label.isUnderlined},
              QRectF(inside.left(), inside.center().y() - height / 2, inside.width(), height), label.alignment, colour);
}

void Lettering::paintRows(const std::vector<QString>& rows, const Line& look, const QRectF& box,
                          Qt::AlignmentFlag alignment, const QColor& colour) {
    constexpr double smallestLegible = 0.22;
    const bool isLegible = painter_.deviceTransform().m11() >= smallestLegible;
    painter_.setFont(typeface_.font(look));
    painter_.setPen(penOf(colour, 1));
    double top = box.top();
    for (const QString& row : rows) {
        const bool needsWidth = alignment != Qt::AlignLeft || look.isUnderlined || !isLegible;
        const double width = needsWidth ? typeface_.width(row, look) : 0;
        const double spare = box.width() - width;
        const double x = box.left() + (alignment == Qt::AlignLeft ? 0 : spare / (alignment == Qt::AlignRight ? 1 : 2));
        const double baseline = top + typeface_.baseline();

        if (isLegible) {
            painter_.drawText(QPointF(x, baseline), row);
        } else {
            painter_.fillRect(QRectF(x, top + 5, width, 7), colours_.tint(colour, 0.35F));
        }
        if (look.isUnderlined && isLegible) {
            painter_.drawLine(QPointF(x, baseline + 2.5), QPointF(x + width, baseline + 2.5));
        }
        top += rowHeight;
    }
}

void Lettering::paintEntry(const Node& node, std::size_t compartment, const Line& line, const QColor& highlight) {
    const QRectF box = node.boxOf(line);
    if (line.isChanged || highlight.isValid()) {
        painter_.fillRect(box.adjusted(1.5, 0, -1.5, 0),
                          colours_.tint(highlight.isValid() ? highlight : colours_.changed, 0.2F));
    }
    if (line.isChanged) {
        const QPointF mark(box.left() + 6.5, box.top() + rowHeight / 2.0);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colours_.changed);
        painter_.drawPolygon(QPolygonF({{0, -3.5}, {3.5, 3}, {-3.5, 3}}).translated(mark));
    }
    const bool isFaint = line.style == Line::Style::Faint || node.change == Change::Destroyed;
    const QColor colour = node.isGhost                        ? colours_.offending
                          : line.style == Line::Style::Action ? colours_.accent
                          : isFaint                           ? colours_.faint
                                                              : colours_.ink;
    const double inset = node.textInset(compartment);
    paintRows(line.rows, line, box.adjusted(inset, 0, -inset, 0),
              node.centres(compartment) ? Qt::AlignHCenter : Qt::AlignLeft, colour);
}

} // namespace towtank::diagram
