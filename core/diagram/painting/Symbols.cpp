#include "core/diagram/painting/Symbols.h"

#include <QPainter>

namespace towtank::diagram {
namespace {

QPainterPath polygon(std::initializer_list<QPointF> corners) {
    QPainterPath path;
    path.addPolygon(QPolygonF(QList<QPointF>(corners)));
    path.closeSubpath();
    return path;
}

void paintCross(QPainter& painter, QPointF centre, double reach) {
    painter.drawLine(centre - QPointF(reach, reach), centre + QPointF(reach, reach));
    painter.drawLine(centre - QPointF(reach, -reach), centre + QPointF(reach, -reach));
}

void paintHistory(QPainter& painter, QPointF centre, bool isDeep) {
    const QPointF h = centre - QPointF(isDeep ? 2 : 0, 0);
    painter.drawLine(h + QPointF(-3, -4.5), h + QPointF(-3, 4.5));
    painter.drawLine(h + QPointF(3, -4.5), h + QPointF(3, 4.5));
    painter.drawLine(h + QPointF(-3, 0), h + QPointF(3, 0));
    if (isDeep) {
        const QPointF star = centre + QPointF(4.8, -2);
        painter.setPen(QPen(painter.pen().color(), 0.8));
        paintCross(painter, star, 1.6);
        painter.drawLine(star - QPointF(0, 2.3), star + QPointF(0, 2.3));
    }
}

} // namespace

QPen penOf(const QColor& colour, double width, bool isDashed) {
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (isDashed) {
        pen.setDashPattern({6 / width, 4 / width});
    }
    return pen;
}

Badge badgeOf(Change change) {
    return change == Change::Created ? Badge::Created : change == Change::Changed ? Badge::Changed : Badge::Destroyed;
}

QPainterPath contourOf(const Node& node) {
    const QRectF& box = node.box;
    const QPointF west(box.left(), box.center().y());
    const QPointF east(box.right(), box.center().y());
    const QPointF point(14, 0);
    QPainterPath path;
    switch (node.shape) {
    case Shape::Box:
    case Shape::Region:
    case Shape::Frame:
    case Shape::Activation:
        path.addRect(box);
        break;
    case Shape::Rounded:
        path.addRoundedRect(box, pitch, pitch);
        break;
    case Shape::Bar:
        path.addRoundedRect(box, 2, 2);
        break;
    case Shape::Hexagon:
        return polygon({west, box.topLeft() + point, box.topRight() - point, east, box.bottomRight() - point,
                        box.bottomLeft() + point});
    case Shape::Send:
        return polygon({box.topLeft(), box.topRight() - point, east, box.bottomRight() - point, box.bottomLeft()});
    case Shape::Accept:
        return polygon({box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft(), west + point});
    case Shape::Diamond:
        return polygon({west, {box.center().x(), box.top()}, east, {box.center().x(), box.bottom()}});
    default:
        path.addEllipse(box);
    }
    return path;
}

void paintInnards(QPainter& painter, const Node& node) {
    const QPointF centre = node.box.center();
    if (node.shape == Shape::Final) {
        painter.setBrush(painter.pen().color());
        painter.drawEllipse(centre, 5.5, 5.5);
    } else if (node.shape == Shape::FlowFinal || node.shape == Shape::Cross) {
        paintCross(painter, centre, node.shape == Shape::Cross ? 9 : 7);
    } else if (node.shape == Shape::History || node.shape == Shape::DeepHistory) {
        paintHistory(painter, centre, node.shape == Shape::DeepHistory);
    }
}

void paintTip(QPainter& painter, Tip tip, QPointF from, QPointF end, const QColor& paper) {
    if (tip == Tip::None) {
        return;
    }
    const QColor colour = painter.pen().color();
    painter.save();
    painter.setPen(QPen(colour, painter.pen().widthF(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(tip == Tip::Triangle || tip == Tip::Diamond ? paper : colour);
    painter.translate(end);
    painter.rotate(-QLineF(from, end).angle());
    constexpr double knob = 8;
    if (tip == Tip::Pin || tip == Tip::ArrowToPin) {
        painter.setBrush(paper);
        painter.drawRect(QRectF(-knob, -knob / 2, knob, knob));
        painter.translate(-knob, 0);
    } else if (tip == Tip::Dot || tip == Tip::ArrowToDot) {
        painter.drawEllipse(QRectF(0, -knob / 2, knob, knob));
    }
    if (tip == Tip::Arrow || tip == Tip::ArrowToPin || tip == Tip::ArrowToDot) {
        painter.drawPolyline(QPolygonF({{-10, -4.5}, {-0.5, 0}, {-10, 4.5}}));
    } else if (tip == Tip::FilledArrow) {
        painter.drawPath(polygon({{-10, -4}, {-1, 0}, {-10, 4}}));
    } else if (tip == Tip::Triangle) {
        painter.drawPath(polygon({{-14, -7.5}, {-0.5, 0}, {-14, 7.5}}));
    } else if (tip == Tip::Diamond || tip == Tip::FilledDiamond) {
        painter.drawPath(polygon({{-17, 0}, {-8.5, -4.8}, {-0.5, 0}, {-8.5, 4.8}}));
    }
    painter.restore();
}

void paintBadge(QPainter& painter, Badge badge, QPointF centre, const Colours& colours) {
    const std::array fills = {colours.offending, colours.created, colours.changed, colours.faint};
    painter.setPen(Qt::NoPen);
    painter.setBrush(fills[static_cast<std::size_t>(badge)]);
    painter.drawEllipse(centre, badgeRadius, badgeRadius);
    painter.setPen(
        QPen(colours.paper, badge == Badge::Changed ? 1.3 : 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (badge == Badge::Offending) {
        painter.drawLine(centre - QPointF(0, 3.8), centre + QPointF(0, 0.8));
        painter.drawLine(centre + QPointF(0, 3.6), centre + QPointF(0, 3.8));
    } else if (badge == Badge::Created) {
        painter.drawLine(centre - QPointF(0, 3.5), centre + QPointF(0, 3.5));
        painter.drawLine(centre - QPointF(3.5, 0), centre + QPointF(3.5, 0));
    } else if (badge == Badge::Changed) {
        painter.drawPath(polygon({{0, -4}, {3.6, 2.6}, {-3.6, 2.6}}).translated(centre));
    } else {
        paintCross(painter, centre, 2.7);
    }
}

} // namespace towtank::diagram
