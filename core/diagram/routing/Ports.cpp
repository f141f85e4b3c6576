#include "core/diagram/routing/Ports.h"

#include <algorithm>

namespace towtank::diagram {
namespace {

/// How many points at each end of a side are not on a straight part of the outline, or too near a corner.
int unusableEnds(const Node& node, Heading heading, int length) {
    if (node.shape == Shape::Bar) {
        return 1;
    }
    if (!node.holdsText() || (node.isPointed() && !isVertical(heading))) {
        return length / 2;
    }
    return std::min(length / 2, node.isPointed() ? 2 : 1);
}

std::vector<Port> portsOf(const Node& node) {
    const QRect box = Grid::squaresOf(node.box);
    std::vector<Port> ports;
    for (const Heading heading : headings) {
        const bool isNotch = node.shape == Shape::Accept && heading == Heading::West;
        const int length = isVertical(heading) ? box.width() : box.height();
        const QPoint first = box.topLeft() + QPoint(heading == Heading::East ? box.width() : 0,
                                                    heading == Heading::South ? box.height() : 0);
        const int skipped = unusableEnds(node, heading, length);
        for (int i = skipped; i <= length - skipped && !isNotch; ++i) {
            const int offCentre = std::abs(2 * i - length) * 2;
            const int nearCorner = i <= 1 || i >= length - 1 ? 25 : 0;
            ports.push_back(
                {first + (isVertical(heading) ? QPoint(i, 0) : QPoint(0, i)), heading, offCentre + nearCorner});
        }
    }
    return ports;
}

std::vector<Port> portsTowards(const Node& node, const QRectF& other) {
    const QRectF& box = node.box;
    const bool isAbove = box.left() + pitch < other.right() - pitch && other.left() + pitch < box.right() - pitch;
    const bool isBeside = box.top() + pitch < other.bottom() - pitch && other.top() + pitch < box.bottom() - pitch;
    std::vector<Port> ports = portsOf(node);
    if (!isAbove && !isBeside) {
        // The line must bend anyway. Left to itself, it would cut the corner to save length.
        const QPointF way = other.center() - box.center();
        for (Port& port : ports) {
            const QPointF offset = QPointF(port.point * pitch) - box.center();
            const double saved =
                isVertical(port.heading) ? offset.x() * (way.x() < 0 ? -1 : 1) : offset.y() * (way.y() < 0 ? -1 : 1);
            port.cost += std::clamp(static_cast<int>(saved) * 7 / pitch, 0, 40);
        }
    }
    return ports;
}

/// What it costs to meet the node against the way that the edge should be read.
int againstFlow(const Diagram& diagram, const Edge& edge, const EdgeEnd& end, Heading heading) {
    constexpr int penalty = 90;
    const Node& upper = diagram.nodes[edge.upper().node];
    const Node& lower = diagram.nodes[edge.lower().node];
    const auto branches = [](const Node& node) { return node.shape == Shape::Hexagon || node.shape == Shape::Diamond; };
    if (lower.box.top() < upper.box.bottom()) {
        // The way back of a loop goes round its body.
        return branches(lower) && isVertical(heading) ? 2 * penalty : 0;
    }
    const bool isUpper = &end == &edge.upper();
    const bool welcomesSides = isUpper ? branches(upper) : lower.shape == Shape::Diamond;
    return heading == (isUpper ? Heading::South : Heading::North) || (welcomesSides && !isVertical(heading)) ? 0
                                                                                                             : penalty;
}

} // namespace

std::vector<Port> portsOfEnd(const Diagram& diagram, const Edge& edge, const EdgeEnd& end, const EdgeEnd& other) {
    std::vector<Port> ports = portsTowards(diagram.nodes[end.node], diagram.nodes[other.node].box);
    const bool isLoop = end.node == other.node && !edge.toEdge;
    // A loop goes round a corner: out of a side, and in at the top or the bottom.
    std::erase_if(ports, [&](const Port& port) {
        const bool isUpper = &end == &edge.upper();
        const bool hasSides = diagram.nodes[end.node].shape != Shape::Bar;
        return isLoop && (hasSides ? isVertical(port.heading) : port.heading == Heading::North) == isUpper;
    });
    for (Port& port : ports) {
        if (isLoop) {
            port.cost = 3 * port.cost + (port.heading == Heading::West ? 20 : 0);
        } else if (edge.flow != Edge::Flow::Loose) {
            port.cost += againstFlow(diagram, edge, end, port.heading);
        }
    }
    return ports;
}

std::vector<Port> portsAlong(const Track& track) {
    std::vector<Port> ports;
    const int last = static_cast<int>(track.size()) - 1;
    for (int i = 1; i < last; ++i) {
        const Heading heading = headingBetween(track[i], track[i + 1]);
        if (heading == headingBetween(track[i - 1], track[i])) {
            const int cost = std::abs(2 * i - last) + (std::min(i, last - i) < 3 ? 100 : 0);
            ports.push_back({track[i], turned(heading, 1), cost});
            ports.push_back({track[i], turned(heading, 3), cost});
        }
    }
    return ports;
}

} // namespace towtank::diagram
