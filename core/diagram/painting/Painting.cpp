#include "core/diagram/painting/Painting.h"

#include "core/diagram/painting/Lettering.h"
#include "core/diagram/painting/Symbols.h"

#include <QPainter>

#include <algorithm>

namespace towtank::diagram {
namespace {

bool isMarked(const Edge& edge) {
    return edge.isOffending || edge.change != Change::None;
}

class Artist {
public:
    Artist(QPainter& painter, const Diagram& diagram, const Typeface& typeface, const Colours& colours,
           const Highlights& highlights)
        : painter_(painter),
          diagram_(diagram),
          lettering_(painter, typeface, colours),
          colours_(colours),
          highlights_(highlights) {}

    void paint(const QRectF& visible) {
        const std::vector<bool> containers = diagram_.containers();
        const auto paintNodes = [&](bool holdingOthers) {
            for (std::size_t i = 0; i < containers.size(); ++i) {
                const Node& node = diagram_.nodes[i];
                if (containers[i] == holdingOthers && visible.intersects(node.box | node.caption.box)) {
                    paintNode(i, holdingOthers);
                }
            }
        };
        std::vector<const Edge*> edges;
        for (const Edge& edge : diagram_.edges) {
            if (edge.route.size() > 1 && visible.intersects(edge.bounds())) {
                edges.push_back(&edge);
            }
        }
        // On a shared trunk, the mark must be on top.
        std::ranges::stable_partition(edges, [](const Edge* edge) { return !isMarked(*edge); });

        paintNodes(true);
        for (const Part& match : highlights_.matches) {
            paintHalo(match, colours_.changed);
        }
        paintHalo(highlights_.selected, colours_.accent);
        // In a dense diagram, this is how to see where a box's lines go.
        for (std::size_t i = 0; i < diagram_.edges.size() && highlights_.selected.kind == Part::Kind::Node; ++i) {
            const Edge& edge = diagram_.edges[i];
            if (edge.from.node == highlights_.selected.index || edge.to.node == highlights_.selected.index) {
                paintHalo({Part::Kind::Edge, i}, colours_.tint(colours_.accent, 0.6F));
            }
        }
        // Lifelines go behind their activation bars, and messages in front.
        for (const bool isBehind : {true, false}) {
            for (const Edge* edge : edges) {
                if (edge->isFaint == isBehind) {
                    paintLine(*edge);
                }
            }
            if (isBehind) {
                paintNodes(false);
            }
        }
        for (const Edge* edge : edges) {
            paintTrimmings(*edge);
        }
        pinHeads(edges, visible.top() + pitch);
    }

private:
    /// The heads of lifelines stay in view as a sequence diagram is scrolled.
    void pinHeads(const std::vector<const Edge*>& edges, double top) {
        for (const Edge* edge : edges) {
            const QRectF& head = diagram_.nodes[edge->from.node].box;
            if (edge->isFaint && head.top() < top) {
                painter_.save();
                painter_.translate(0, top - head.top());
                paintNode(edge->from.node, false);
                painter_.restore();
            }
        }
    }

    void paintHalo(const Part& part, QColor colour) {
        colour.setAlphaF(0.35F);
        painter_.setPen(QPen(colour, part.isOfNode() ? 10 : 7, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter_.setBrush(Qt::NoBrush);
        if (part.isOfNode()) {
            painter_.drawPath(contourOf(diagram_.nodes[part.index]));
        } else if (part.kind == Part::Kind::Edge) {
            const std::vector<QPointF>& route = diagram_.edges[part.index].route;
            painter_.drawPolyline(route.data(), static_cast<int>(route.size()));
        }
    }

    [[nodiscard]] QColor colourOf(const Edge& edge) const {
        return edge.isOffending ? colours_.offending : colours_.of(edge.change);
    }

    void paintLine(const Edge& edge) {
        const bool isDashed = edge.isDashed || edge.isMissing || edge.change == Change::Destroyed;
        const QColor colour = edge.isFaint ? colours_.tint(colours_.ink, 0.4F) : colourOf(edge);
        painter_.setPen(penOf(colour, isMarked(edge) ? 1.8 : thin, isDashed));
        painter_.drawPolyline(edge.route.data(), static_cast<int>(edge.route.size()));
    }

    void paintTrimmings(const Edge& edge) {
        const std::vector<QPointF>& route = edge.route;
        painter_.setPen(penOf(colourOf(edge), isMarked(edge) ? 1.8 : thin));
        paintTip(painter_, edge.from.tip, route[1], route.front(), colours_.paper);
        paintTip(painter_, edge.to.tip, route[route.size() - 2], route.back(), colours_.paper);
        for (const Label* label : labelsOf(edge)) {
            if (!label->isEmpty() && edge.isQualifier(*label)) {
                painter_.setPen(penOf(colours_.line()));
                painter_.setBrush(colours_.paper);
                painter_.drawRect(label->box);
            }
            lettering_.paintLabel(*label, isMarked(edge) ? colourOf(edge) : colours_.ink);
        }
        if (isMarked(edge)) {
            paintBadge(painter_, edge.isOffending ? Badge::Offending : badgeOf(edge.change), badgePlace(edge),
                       colours_);
        }
    }

    /// Near the lower end, which is never shared, and clear of the edge's own labels.
    [[nodiscard]] static QPointF badgePlace(const Edge& edge) {
        QPainterPath path(edge.route.back());
        std::for_each(edge.route.rbegin() + 1, edge.route.rend(), [&](QPointF corner) { path.lineTo(corner); });
        for (int distance = 2 * pitch; distance < path.length() - pitch; distance += pitch) {
            const QPointF centre = path.pointAtPercent(path.percentAtLength(distance));
            const QRectF disc(centre - QPointF(badgeRadius, badgeRadius), centre + QPointF(badgeRadius, badgeRadius));
            if (std::ranges::none_of(labelsOf(edge), [&](const Label* label) {
                    return label->box.adjusted(Label::inset, 0, -Label::inset, 0).intersects(disc);
                })) {
                return centre;
            }
        }
        return path.pointAtPercent(0.5);
    }

    void paintNode(std::size_t index, bool holdsOthers) {
        const Node& node = diagram_.nodes[index];
        const bool isCurrent = highlights_.current == index;
        const bool isMarked = node.isOffending || node.change != Change::None || isCurrent;
        const QColor colour = node.isOffending || node.isGhost ? colours_.offending
                              : isCurrent                      ? colours_.changed
                                                               : colours_.of(node.change);
        const QPen pen =
            penOf(colour, isMarked ? thick : thin, node.isGhost || node.isDashed || node.change == Change::Destroyed);
        const QColor shade = isMarked ? colours_.tint(colour, 0.15F) : colours_.tint(colours_.accent, 0.09F);
        paintBody(node, holdsOthers, pen, node.isGhost ? colours_.paper : shade);
        for (std::size_t i = 0; i < node.compartments.size(); ++i) {
            for (std::size_t k = 0; k < node.compartments[i].size(); ++k) {
                const Part part = {Part::Kind::Line, index, i, k};
                const bool isMatch = std::ranges::count(highlights_.matches, part) > 0;
                lettering_.paintEntry(node, i, node.compartments[i][k],
                                      highlights_.selected == part ? colours_.accent
                                      : isMatch                    ? colours_.changed
                                                                   : QColor());
            }
        }
        lettering_.paintLabel(node.caption, colours_.ink);
        paintMarks(index);
    }

    void paintBody(const Node& node, bool holdsOthers, const QPen& pen, const QColor& shade) {
        const QRectF& box = node.box;
        painter_.setPen(pen);
        painter_.setBrush(Qt::NoBrush);
        if (node.shape == Shape::Region) {
            painter_.drawLine(box.topLeft(), box.topRight());
            return;
        }
        if (node.shape == Shape::Frame) {
            const QRectF tab = node.textBoxes().front().adjusted(-node.textInset(0), 0, pitch + 4, 0);
            const double bottom = box.top() + node.dividers.front();
            painter_.setBrush(shade);
            painter_.drawPolygon(QPolygonF({box.topLeft(),
                                            {tab.right(), box.top()},
                                            {tab.right(), bottom - 8},
                                            {tab.right() - 8, bottom},
                                            {box.left(), bottom}}));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawRect(box);
            return;
        }
        const QPainterPath contour = contourOf(node);
        const bool isSolid = node.shape == Shape::Dot || node.shape == Shape::Bar;
        const bool hasHeader = node.compartments.size() > 1 || (holdsOthers && !node.compartments.empty());
        const bool isShaded = !hasHeader && !holdsOthers && node.shape <= Shape::Diamond;
        if (node.shape != Shape::Cross) {
            painter_.fillPath(contour, isSolid ? pen.color() : isShaded ? shade : colours_.paper);
            if (hasHeader) {
                QPainterPath header;
                header.addRect(QRectF(box.topLeft(), QSizeF(box.width(), node.dividers.front())));
                painter_.fillPath(node.shape == Shape::Box ? header : header & contour, shade);
            }
            painter_.drawPath(contour);
        }
        paintInnards(painter_, node);
        painter_.setPen(penOf(pen.color(), 0.8));
        for (const double divider : node.dividers) {
            if (divider < box.height() - 1 && hasHeader) {
                painter_.drawLine(box.topLeft() + QPointF(0, divider), box.topRight() + QPointF(0, divider));
            }
        }
    }

    void paintMarks(std::size_t index) {
        const Node& node = diagram_.nodes[index];
        const QPointF inwards(13, node.dividers.empty() ? 0 : node.dividers.front() / 2);
        if (node.isOffending) {
            paintBadge(painter_, Badge::Offending, node.box.topLeft() + inwards, colours_);
        }
        if (node.change != Change::None) {
            paintBadge(painter_, badgeOf(node.change), node.box.topRight() + QPointF(-inwards.x(), inwards.y()),
                       colours_);
        }
        painter_.setPen(Qt::NoPen);
        if (std::ranges::count(highlights_.breakpoints, index) > 0) {
            painter_.setBrush(colours_.offending);
            painter_.drawEllipse(gutterOf(node), 6, 6);
        }
        if (highlights_.current == index && node.holdsText()) {
            painter_.setPen(penOf(colours_.paper));
            painter_.setBrush(colours_.changed);
            painter_.drawPolygon(QPolygonF({{-4, -6}, {7, 0}, {-4, 6}}).translated(gutterOf(node)));
        }
    }

    QPainter& painter_;
    const Diagram& diagram_;
    Lettering lettering_;
    const Colours& colours_;
    const Highlights& highlights_;
};

} // namespace

QPointF gutterOf(const Node& node) {
    return {node.box.left() + node.textInset(0) - 11, node.box.center().y()};
}

void paint(QPainter& painter, const Diagram& diagram, const QRectF& visible, const Typeface& typeface,
           const Colours& colours, const Highlights& highlights) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    Artist(painter, diagram, typeface, colours, highlights).paint(visible.adjusted(-pitch, -pitch, pitch, pitch));
    painter.restore();
}

} // namespace towtank::diagram
