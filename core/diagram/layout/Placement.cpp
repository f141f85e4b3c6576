#include "core/diagram/layout/Placement.h"

#include "core/diagram/layout/Ranking.h"

#include <algorithm>

namespace towtank::diagram {
namespace {

constexpr std::size_t mostPlacedByHand = 3;

bool isWorthRanking(std::size_t fresh, std::size_t all) {
    return fresh > mostPlacedByHand || (fresh == all && all > 1);
}

QPointF snapped(QPointF point) {
    return (point / pitch).toPoint() * pitch;
}

/// Places one set of siblings.
class Floor {
public:
    Floor(Diagram& diagram, const Siblings& siblings)
        : diagram_(diagram), siblings_(siblings), isPlaced_(siblings.nodes.size()) {}

    [[nodiscard]] const Node& node(std::size_t sibling) const { return diagram_.nodes[siblings_.nodes[sibling]]; }

    /// At `wanted`, or as near to it as keeps `gap` from the others.
    void put(std::size_t sibling, QPointF wanted, QSizeF gap) {
        const QRectF box = node(sibling).box.translated(snapped(wanted) - node(sibling).place());
        const QRectF room = isFree(box, gap) ? box : nearestRoom(box, gap);
        diagram_.moveNode(siblings_.nodes[sibling], room.topLeft() - node(sibling).box.topLeft());
        taken_.push_back(room);
        isPlaced_[sibling] = true;
    }

    /// Those with a placed neighbour go first, so that what is connected stays together.
    void putRestBesideNeighbours() {
        const QSizeF gap(6 * pitch, diagram_.rowGap);
        while (taken_.size() < isPlaced_.size()) {
            const auto tie = std::ranges::find_if(
                siblings_.ties, [this](const Tie& one) { return isPlaced_[one.upper] != isPlaced_[one.lower]; });
            if (tie == siblings_.ties.end()) {
                const auto next = std::find(isPlaced_.begin(), isPlaced_.end(), false) - isPlaced_.begin();
                put(next, taken_.empty() ? QPointF() : QPointF(taken_[0].center().x(), taken_[0].top()), gap);
            } else if (isPlaced_[tie->upper]) {
                const Node& above = node(tie->upper);
                put(tie->lower, above.place() + QPointF(0, above.box.height() + gap.height()), gap);
            } else {
                put(tie->upper, node(tie->lower).place() - QPointF(0, node(tie->upper).box.height() + gap.height()),
                    gap);
            }
        }
    }

private:
    [[nodiscard]] bool isFree(const QRectF& box, QSizeF gap) const {
        const QRectF around = box.adjusted(-gap.width(), -gap.height(), gap.width(), gap.height());
        return std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(around); });
    }

    /// There always is one: to the right of the rightmost box.
    [[nodiscard]] QRectF nearestRoom(const QRectF& box, QSizeF gap) const {
        std::vector<QPointF> moves;
        for (const QRectF& other : taken_) {
            for (const double x :
                 {other.right() + gap.width() - box.left(), other.left() - gap.width() - box.right()}) {
                moves.insert(moves.end(), {{x, 0}, {x, other.top() - box.top()}});
            }
            for (const double y :
                 {other.bottom() + gap.height() - box.top(), other.top() - gap.height() - box.bottom()}) {
                moves.insert(moves.end(), {{0, y}, {other.center().x() - box.center().x(), y}});
            }
        }
        // Screens are wider than they are tall.
        std::ranges::stable_sort(moves, {}, [](QPointF move) { return std::hypot(move.x(), 2 * move.y()); });
        return box.translated(
            *std::ranges::find_if(moves, [&](QPointF move) { return isFree(box.translated(move), gap); }));
    }

    Diagram& diagram_;
    const Siblings& siblings_;
    std::vector<bool> isPlaced_;
    std::vector<QRectF> taken_;
};

/// Works from the innermost containers outwards, since a container's size follows from what is in it.
class Placer {
public:
    Placer(Diagram& diagram, const Places& places, const QString& movedKey, Manner manner, Graphviz& graphviz)
        : diagram_(diagram), movedKey_(movedKey), manner_(manner), graphviz_(graphviz) {
        for (const Node& node : diagram.nodes) {
            known_.push_back(places.contains(node.key) ? std::optional(places[node.key]) : std::nullopt);
        }
    }

    void place() {
        for (std::size_t i = diagram_.nodes.size(); i-- > 0;) {
            if (std::ranges::count(diagram_.nodes, std::optional(i), &Node::parent) > 0) {
                fill(i);
            }
        }
        placeSiblings(Siblings(diagram_, childrenOf(std::nullopt, false)));
    }

private:
    [[nodiscard]] std::vector<std::size_t> childrenOf(std::optional<std::size_t> parent, bool onBorder) const {
        std::vector<std::size_t> children;
        for (std::size_t i = 0; i < diagram_.nodes.size(); ++i) {
            if (diagram_.nodes[i].parent == parent && diagram_.nodes[i].isOnBorder == onBorder) {
                children.push_back(i);
            }
        }
        return children;
    }

    void placeSiblings(const Siblings& siblings) {
        Floor floor(diagram_, siblings);
        std::vector<std::size_t> old;
        std::vector<std::size_t> fresh;
        for (std::size_t i = 0; i < siblings.nodes.size(); ++i) {
            (known_[siblings.nodes[i]] ? old : fresh).push_back(i);
        }
        std::ranges::stable_partition(old, [&](std::size_t i) { return floor.node(i).key != movedKey_; });
        const QSizeF leastGap(2 * pitch, 2 * pitch);
        for (const std::size_t i : old) {
            floor.put(i, *known_[siblings.nodes[i]], leastGap);
        }
        const std::vector<QPoint> ranked = isWorthRanking(fresh.size(), siblings.nodes.size())
                                               ? rankSiblings(diagram_, siblings, manner_, graphviz_)
                                               : std::vector<QPoint>();
        if (!ranked.empty()) {
            QPointF shift;
            for (const std::size_t i : old) {
                shift += QPointF(floor.node(i).place() - ranked[i]) / static_cast<double>(old.size());
            }
            for (const std::size_t i : fresh) {
                floor.put(i, ranked[i] + shift, old.empty() ? leastGap : QSizeF(4 * pitch, diagram_.rowGap));
            }
        }
        floor.putRestBesideNeighbours();
    }

    void fill(std::size_t container) {
        const Siblings siblings(diagram_, childrenOf(container, false));
        Node& node = diagram_.nodes[container];
        const double header = node.box.height();
        if (!siblings.nodes.empty()) {
            const bool isDivided = diagram_.nodes[siblings.nodes.front()].shape == Shape::Region;
            const QRectF inside = isDivided ? stackRegions(siblings, node.box.width()) : surround(siblings);
            const double width = std::max<double>(node.box.width(), roundUp(inside.width(), 2 * pitch));
            node.box = QRectF(inside.left(), inside.top() - header, width, inside.height() + header);
            const bool isKnown = std::ranges::any_of(siblings.nodes, [this](auto i) { return known_[i].has_value(); });
            known_[container] = isKnown ? std::optional(node.place()) : std::nullopt;
        }
        lineBorder(container, header);
    }

    QRectF surround(const Siblings& siblings) {
        placeSiblings(siblings);
        QRectF inside;
        for (const std::size_t i : siblings.nodes) {
            const Node& node = diagram_.nodes[i];
            inside |= node.box.adjusted(0, 0, node.caption.box.width(), 0);
        }
        QRectF withLabels = inside;
        for (const Tie& tie : siblings.ties) {
            const QRectF& upper = diagram_.nodes[siblings.nodes[tie.upper]].box;
            const QRectF& lower = diagram_.nodes[siblings.nodes[tie.lower]].box;
            const double label = tie.edge->name.box.width();
            const double x = snapped((upper.center() + lower.center()) / 2).x();
            if (tie.edge->from.node == tie.edge->to.node) {
                withLabels |= upper.adjusted(0, -2 * pitch, label + 2 * pitch, 2 * pitch);
            } else if (tie.upper != tie.lower) {
                withLabels |= QRectF(x - label, inside.top(), 2 * label, pitch);
            }
        }
        // Lines that pass the boxes need lanes beside them.
        const double side = pitch * (3.0 + static_cast<double>(std::min<std::size_t>(siblings.ties.size() / 3, 4)));
        return withLabels.adjusted(-side, -3 * pitch, side, 3 * pitch);
    }

    QRectF stackRegions(const Siblings& regions, double leastWidth) {
        double width = leastWidth;
        for (const std::size_t i : regions.nodes) {
            width = std::max(width, diagram_.nodes[i].box.width());
        }
        QRectF stack(diagram_.nodes[regions.nodes.front()].box.topLeft(), QSizeF(width, 0));
        for (const std::size_t i : regions.nodes) {
            QRectF& box = diagram_.nodes[i].box;
            diagram_.moveNode(i, stack.bottomLeft() - box.topLeft());
            box.setSize({width, std::max(box.height(), 4.0 * pitch)});
            stack.setHeight(stack.height() + box.height());
        }
        return stack;
    }

    /// Entry points go down the left side, and exit points down the right.
    void lineBorder(std::size_t container, double header) {
        QRectF& box = diagram_.nodes[container].box;
        std::array<double, 2> depths = {header + pitch, header + pitch};
        for (const std::size_t i : childrenOf(container, true)) {
            Node& point = diagram_.nodes[i];
            const bool isEntry = point.shape == Shape::Circle;
            double& depth = depths[isEntry ? 0 : 1];
            point.box.moveCenter({isEntry ? box.left() : box.right(), box.top() + depth + pitch});
            depth += 5 * pitch;
            box.setHeight(std::max(box.height(), depth));
        }
    }

    Diagram& diagram_;
    const QString& movedKey_;
    Manner manner_;
    Graphviz& graphviz_;
    std::vector<std::optional<QPoint>> known_;
};

} // namespace

Places placesOf(const Diagram& diagram) {
    Places places;
    for (const Node& node : diagram.nodes) {
        places.insert(node.key, node.place());
    }
    return places;
}

bool needsGraphviz(const Diagram& diagram, const Places& places) {
    const auto isFresh = [&](const Node& node) { return !places.contains(node.key); };
    const bool isNested = std::ranges::any_of(diagram.nodes, [](const Node& node) { return node.parent.has_value(); });
    const auto fresh = static_cast<std::size_t>(std::ranges::count_if(diagram.nodes, isFresh));
    return !diagram.isFixed && (isNested ? fresh > 1 : isWorthRanking(fresh, diagram.nodes.size()));
}

void placeNodes(Diagram& diagram, const Places& places, const QString& movedKey, Manner manner, Graphviz& graphviz) {
    Placer(diagram, places, movedKey, manner, graphviz).place();
}

} // namespace towtank::diagram
