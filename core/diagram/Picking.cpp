#include "core/diagram/Picking.h"

#include <algorithm>

namespace towtank::diagram {
namespace {

/// Calls `visit` with each entry of a node, and the part that it is.
template <typename Visit>
void forEachLine(const Diagram& diagram, std::size_t node, Visit visit) {
    const std::vector<std::vector<Line>>& compartments = diagram.nodes[node].compartments;
    for (std::size_t i = 0; i < compartments.size(); ++i) {
        for (std::size_t k = 0; k < compartments[i].size(); ++k) {
            visit(compartments[i][k], Part{Part::Kind::Line, node, i, k});
        }
    }
}

bool touches(const Edge& edge, QPointF point, double tolerance) {
    const auto isNear = [&](QPointF from, QPointF to) {
        return QRectF(from, to).normalized().adjusted(-tolerance, -tolerance, tolerance, tolerance).contains(point);
    };
    return std::ranges::adjacent_find(edge.route, isNear) != edge.route.end() ||
           std::ranges::any_of(labelsOf(edge), [&](const Label* label) { return label->box.contains(point); });
}

Part partOfNodeAt(const Diagram& diagram, std::size_t node, QPointF point) {
    Part found = {Part::Kind::Node, node};
    forEachLine(diagram, node, [&](const Line& line, const Part& part) {
        found = part.compartment > 0 && diagram.nodes[node].boxOf(line).contains(point) ? part : found;
    });
    return found;
}

} // namespace

Part partAt(const Diagram& diagram, QPointF point, double tolerance) {
    const std::vector<bool> containers = diagram.containers();
    Part behind;
    for (std::size_t i = containers.size(); i-- > 0;) {
        const Node& node = diagram.nodes[i];
        if (node.shape == Shape::Region || !(node.box.contains(point) || node.caption.box.contains(point))) {
            continue;
        }
        if (!containers[i] && node.shape != Shape::Frame) {
            return partOfNodeAt(diagram, i, point);
        }
        // The inside of a container is left for panning.
        const double header = node.dividers.empty() ? 2 * pitch : node.dividers.back();
        if (behind.kind == Part::Kind::None && point.y() <= node.box.top() + header) {
            behind = partOfNodeAt(diagram, i, point);
        }
    }
    for (std::size_t i = diagram.edges.size(); i-- > 0;) {
        if (touches(diagram.edges[i], point, tolerance)) {
            return {Part::Kind::Edge, i};
        }
    }
    return behind;
}

std::vector<Part> partsContaining(const Diagram& diagram, const QString& text) {
    const auto matches = [&](const QString& own) { return !text.isEmpty() && own.contains(text, Qt::CaseInsensitive); };
    std::vector<Part> found;
    for (std::size_t i = 0; i < diagram.nodes.size(); ++i) {
        if (matches(diagram.nodes[i].title()) || matches(diagram.nodes[i].caption.text)) {
            found.push_back({Part::Kind::Node, i});
        }
    }
    for (std::size_t i = 0; i < diagram.nodes.size(); ++i) {
        forEachLine(diagram, i, [&](const Line& line, const Part& part) {
            if (part.compartment > 0 && matches(line.text)) {
                found.push_back(part);
            }
        });
    }
    for (std::size_t i = 0; i < diagram.edges.size(); ++i) {
        if (std::ranges::any_of(labelsOf(diagram.edges[i]), matches, &Label::text)) {
            found.push_back({Part::Kind::Edge, i});
        }
    }
    return found;
}

std::optional<std::size_t> nodeTowards(const Diagram& diagram, std::size_t from, QPoint way) {
    std::optional<std::size_t> nearest;
    double least = 0;
    for (std::size_t i = 0; i < diagram.nodes.size(); ++i) {
        const QPoint offset = diagram.nodes[i].place() - diagram.nodes[from].place();
        const int ahead = QPoint::dotProduct(offset, way);
        const double distance = ahead + 2.0 * (offset - way * ahead).manhattanLength();
        if (ahead > 0 && diagram.nodes[i].shape != Shape::Region && (!nearest || distance < least)) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

Part nextDetail(const Diagram& diagram, const Part& part, int steps) {
    if (part.kind == Part::Kind::None) {
        return part;
    }
    const std::size_t node = part.isOfNode() ? part.index : diagram.edges[part.index].from.node;
    std::vector<Part> ring = {{Part::Kind::Node, node}};
    forEachLine(diagram, node, [&](const Line&, const Part& entry) {
        if (entry.compartment > 0) {
            ring.push_back(entry);
        }
    });
    for (std::size_t i = 0; i < diagram.edges.size(); ++i) {
        if (diagram.edges[i].from.node == node) {
            ring.push_back({Part::Kind::Edge, i});
        }
    }
    return ring[(std::ranges::find(ring, part) - ring.begin() + std::ssize(ring) + steps) % std::ssize(ring)];
}

std::optional<std::size_t> stepAt(const Diagram& diagram, const source::Location& location) {
    const std::pair wanted(location.line, location.column);
    const auto startOf = [&](std::size_t i) {
        return std::pair(diagram.nodes[i].location.line, diagram.nodes[i].location.column);
    };
    std::optional<std::size_t> around;
    std::optional<std::size_t> onLine;
    for (std::size_t i = 0; i < diagram.nodes.size(); ++i) {
        const source::Location& own = diagram.nodes[i].location;
        if (!diagram.nodes[i].isStep || own.file != location.file) {
            continue;
        }
        if (startOf(i) <= wanted && wanted < std::pair(own.endLine, own.endColumn) &&
            (!around || startOf(i) > startOf(*around))) {
            around = i;
        }
        if (own.line == location.line && (!onLine || startOf(i) < startOf(*onLine))) {
            onLine = i;
        }
    }
    return around && (location.column > 0 || !onLine) ? around : onLine;
}

QRectF boundsOf(const Diagram& diagram, const Part& part) {
    if (const Line* line = lineOf(diagram, part)) {
        return diagram.nodes[part.index].boxOf(*line);
    }
    if (part.kind == Part::Kind::Edge) {
        return diagram.edges[part.index].bounds();
    }
    return part.kind == Part::Kind::Node ? diagram.nodes[part.index].box : QRectF();
}

source::Location locationOf(const Diagram& diagram, const Part& part) {
    if (const Line* line = lineOf(diagram, part); line != nullptr && !line->location.file.empty()) {
        return line->location;
    }
    if (part.kind == Part::Kind::Edge) {
        return diagram.edges[part.index].location;
    }
    return part.isOfNode() ? diagram.nodes[part.index].location : source::Location();
}

const Line* lineOf(const Diagram& diagram, const Part& part) {
    return part.kind == Part::Kind::Line ? &diagram.nodes[part.index].compartments[part.compartment][part.line]
                                         : nullptr;
}

} // namespace towtank::diagram
