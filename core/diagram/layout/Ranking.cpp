#include "core/diagram/layout/Ranking.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace towtank::diagram {
namespace {

constexpr int boxGap = 4 * pitch;
constexpr std::size_t unreached = SIZE_MAX;
using Successors = std::vector<std::vector<std::size_t>>;

/// Gives each node that `start` leads to, and that has none yet, its distance.
void spread(const Successors& next, std::size_t start, std::vector<std::size_t>& distances) {
    distances[start] = 0;
    std::vector<std::size_t> queue = {start};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const std::size_t other : next[queue[i]]) {
            if (distances[other] == unreached) {
                distances[other] = distances[queue[i]] + 1;
                queue.push_back(other);
            }
        }
    }
}

/// Turns round the ties that close a cycle: loose ones before the others, and late ones in a flow before early ones.
std::vector<Tie> withoutCycles(const Siblings& siblings) {
    const std::size_t count = siblings.nodes.size();
    std::vector<Tie> ties = siblings.ties;
    std::erase_if(ties, [](const Tie& tie) { return tie.upper == tie.lower; });
    Successors next(count);
    std::vector<bool> isEntered(count);
    for (const Tie& tie : ties) {
        next[tie.upper].push_back(tie.lower);
        isEntered[tie.lower] = true;
    }
    std::vector<std::size_t> depths(count, unreached);
    for (const bool entered : {false, true}) {
        for (std::size_t i = 0; i < count; ++i) {
            if (isEntered[i] == entered && depths[i] == unreached) {
                spread(next, i, depths);
            }
        }
    }
    std::ranges::stable_sort(
        ties, {}, [&](const Tie& tie) { return std::pair(tie.edge->flow == Edge::Flow::Loose, depths[tie.upper]); });
    next.assign(count, {});
    for (Tie& tie : ties) {
        depths.assign(count, unreached);
        spread(next, tie.lower, depths);
        if (depths[tie.upper] != unreached) {
            std::swap(tie.upper, tie.lower);
        }
        next[tie.upper].push_back(tie.lower);
    }
    return ties;
}

class Ranker {
public:
    Ranker(const Diagram& diagram, const Siblings& siblings)
        : diagram_(diagram), siblings_(siblings), neighbours_(siblings.nodes.size()), seats_(siblings.nodes.size()) {}

    std::vector<QPoint> rank(Graphviz& graphviz) {
        const std::vector<Tie> ties = withoutCycles(siblings_);
        for (const Tie& tie : ties) {
            neighbours_[tie.upper].push_back(tie.lower);
            neighbours_[tie.lower].push_back(tie.upper);
        }
        seatGroups();
        makeRoomForLoops();
        addArcs(ties);
        return graphviz.layOut(graphs_) ? pack() : std::vector<QPoint>();
    }

private:
    struct Seat {
        std::size_t graph = 0;
        std::size_t box = 0;
    };

    [[nodiscard]] const Node& node(std::size_t sibling) const { return diagram_.nodes[siblings_.nodes[sibling]]; }
    QSizeF& room(std::size_t sibling) { return graphs_[seats_[sibling].graph].boxes[seats_[sibling].box]; }

    void seatGroups() {
        std::vector<std::size_t> distances(seats_.size(), unreached);
        std::vector<bool> isSeated(seats_.size());
        for (std::size_t first = 0; first < seats_.size(); ++first) {
            if (isSeated[first]) {
                continue;
            }
            spread(neighbours_, first, distances);
            RankedGraph graph = {.rankGap = diagram_.rowGap / 2, .boxGap = boxGap};
            for (std::size_t i = first; i < seats_.size(); ++i) {
                if (distances[i] != unreached && !isSeated[i]) {
                    isSeated[i] = true;
                    seats_[i] = {graphs_.size(), graph.boxes.size()};
                    graph.boxes.push_back(node(i).box.size() + QSizeF(2 * node(i).caption.box.width(), 0));
                }
            }
            graphs_.push_back(std::move(graph));
        }
    }

    void makeRoomForLoops() {
        for (const Tie& tie : siblings_.ties) {
            const Edge& edge = *tie.edge;
            if (edge.from.node == edge.to.node && edge.from.node == siblings_.nodes[tie.upper]) {
                const double labels = std::max({edge.name.box.width(), edge.from.role.box.width(), 2.0 * pitch});
                room(tie.upper).rwidth() += labels + 4 * pitch;
            }
        }
    }

    /// Boxes take every other rank, and the labels of lines the ranks between.
    void addArcs(const std::vector<Tie>& ties) {
        const auto isLeaf = [this](const Tie& tie) {
            return neighbours_[tie.lower].size() == 1 && tie.edge->flow != Edge::Flow::Down;
        };
        std::vector<int> leaves(seats_.size());
        for (const Tie& tie : ties) {
            leaves[tie.upper] += isLeaf(tie) ? 1 : 0;
        }
        std::vector<int> leavesSeen(seats_.size());
        for (const Tie& tie : ties) {
            // A box with many leaves has them in several rows.
            const int rows = std::max(1, static_cast<int>(std::sqrt(leaves[tie.upper] / 2.0)));
            const int ranks = 2 + (isLeaf(tie) ? 2 * (leavesSeen[tie.upper]++ % rows) : 0);
            RankedGraph& graph = graphs_[seats_[tie.upper].graph];
            const std::size_t upper = seats_[tie.upper].box;
            const std::size_t lower = seats_[tie.lower].box;
            const Edge& edge = *tie.edge;
            const int weight = ranks > 2 ? 0 : edge.weight;
            const QSizeF labels = roomForLabels(edge);
            if (labels.width() == 0) {
                graph.arcs.push_back({upper, lower, ranks, weight});
            } else {
                graph.arcs.push_back({upper, graph.boxes.size(), ranks - 1, std::max(weight, 1)});
                graph.arcs.push_back({graph.boxes.size(), lower, 1, std::max(weight, 1)});
                graph.boxes.push_back(labels);
            }
        }
    }

    static QSizeF roomForLabels(const Edge& edge) {
        QSizeF size = edge.name.box.size();
        for (const EdgeEnd* end : {&edge.from, &edge.to}) {
            size.setWidth(std::max(size.width(), end->role.box.width() + end->multiplicity.box.width()));
            size.rheight() += end->qualifier.box.height() + std::max(0.0, end->role.box.height() - 2 * pitch);
        }
        return size;
    }

    [[nodiscard]] std::vector<QPoint> pack() const {
        std::vector<QRectF> extents(graphs_.size());
        double area = 0;
        double shelfWidth = 0;
        for (std::size_t g = 0; g < graphs_.size(); ++g) {
            for (std::size_t i = 0; i < graphs_[g].boxes.size(); ++i) {
                QRectF box({}, graphs_[g].boxes[i] + QSizeF(boxGap, boxGap));
                box.moveCenter(graphs_[g].centres[i]);
                extents[g] |= box;
            }
            area += extents[g].width() * extents[g].height();
            shelfWidth = std::max(shelfWidth, extents[g].width());
        }
        constexpr double screenShape = 1.8;
        shelfWidth = std::max(shelfWidth, std::sqrt(area * screenShape));

        std::vector<std::size_t> order(graphs_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t g) { return extents[g].height(); });
        // Each group takes the highest free corner that the ones before have left.
        std::vector<QPointF> corners = {{0, 0}};
        std::vector<QRectF> taken;
        std::vector<QPointF> offsets(graphs_.size());
        for (const std::size_t g : order) {
            const QSizeF size(roundUp(extents[g].width(), pitch), roundUp(extents[g].height(), pitch));
            std::ranges::sort(corners, {}, [](QPointF corner) { return std::pair(corner.y(), corner.x()); });
            const auto corner = std::ranges::find_if(corners, [&](QPointF at) {
                const QRectF box(at, size);
                return (at.x() == 0 || box.right() <= shelfWidth) &&
                       std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); });
            });
            const QRectF box(*corner, size);
            corners.erase(corner);
            corners.insert(corners.end(), {box.topRight(), box.bottomLeft(), {0, box.bottom()}});
            taken.push_back(box);
            offsets[g] = box.topLeft() - extents[g].topLeft();
        }
        return places(offsets);
    }

    /// Graphviz lines up the middles of a row; people line up its tops.
    [[nodiscard]] std::vector<QPoint> places(const std::vector<QPointF>& offsets) const {
        const auto centre = [this](std::size_t i) { return graphs_[seats_[i].graph].centres[seats_[i].box]; };
        std::map<std::pair<std::size_t, double>, double> tallest;
        for (std::size_t i = 0; i < seats_.size(); ++i) {
            double& height = tallest[{seats_[i].graph, centre(i).y()}];
            height = std::max(height, node(i).box.height());
        }
        std::vector<QPoint> found;
        for (std::size_t i = 0; i < seats_.size(); ++i) {
            const double height =
                node(i).holdsText() ? tallest[{seats_[i].graph, centre(i).y()}] : node(i).box.height();
            const QPointF top = centre(i) + offsets[seats_[i].graph] - QPointF(0, height / 2);
            found.push_back((top / pitch).toPoint() * pitch);
        }
        return found;
    }

    const Diagram& diagram_;
    const Siblings& siblings_;
    Successors neighbours_;
    std::vector<Seat> seats_;
    std::vector<RankedGraph> graphs_;
};

} // namespace

Siblings::Siblings(const Diagram& diagram, std::vector<std::size_t> members) : nodes(std::move(members)) {
    std::vector<std::size_t> holders(diagram.nodes.size(), unreached);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        holders[nodes[i]] = i;
    }
    for (std::size_t i = 0; i < holders.size(); ++i) {
        if (holders[i] == unreached && diagram.nodes[i].parent) {
            holders[i] = holders[*diagram.nodes[i].parent];
        }
    }
    const auto tie = [&](std::size_t upper, std::size_t lower, const Edge& edge) {
        if (holders[upper] != unreached && holders[lower] != unreached) {
            ties.push_back({holders[upper], holders[lower], &edge});
        }
    };
    for (const Edge& edge : diagram.edges) {
        if (edge.toEdge) {
            // An association class stands between the two ends, beside the line.
            tie(diagram.edges[*edge.toEdge].upper().node, edge.from.node, edge);
            tie(edge.from.node, diagram.edges[*edge.toEdge].lower().node, edge);
        } else {
            tie(edge.upper().node, edge.lower().node, edge);
        }
    }
}

std::vector<QPoint> rankSiblings(const Diagram& diagram, const Siblings& siblings, Graphviz& graphviz) {
    return Ranker(diagram, siblings).rank(graphviz);
}

} // namespace towtank::diagram
