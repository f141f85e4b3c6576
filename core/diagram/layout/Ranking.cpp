#include "core/diagram/layout/Ranking.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace towtank::diagram {
namespace {

constexpr int boxGap = 4 * pitch;

class Ranker {
public:
    Ranker(const Diagram& diagram, const Siblings& siblings, Manner manner)
        : diagram_(diagram),
          siblings_(siblings),
          manner_(manner),
          degrees_(siblings.nodes.size()),
          seats_(siblings.nodes.size()) {}

    std::vector<QPoint> rank(Graphviz& graphviz) {
        const std::vector<Tie> ties = siblings_.downwardTies(manner_.isLow);
        for (const Tie& tie : ties) {
            ++degrees_[tie.upper];
            ++degrees_[tie.lower];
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
        const std::vector<std::size_t> groups = siblings_.groups();
        for (std::size_t i = 0; i < groups.size(); ++i) {
            if (groups[i] == graphs_.size()) {
                graphs_.push_back(
                    {.rankGap = diagram_.rowGap / 2, .boxGap = boxGap + (manner_.isRoomy ? 2 * pitch : 0)});
            }
            RankedGraph& graph = graphs_[groups[i]];
            seats_[i] = {groups[i], graph.boxes.size()};
            graph.boxes.push_back(node(i).box.size() + QSizeF(2 * sideRoomOf(siblings_.nodes[i]), 0));
        }
    }

    /// For its caption, or for the points on its border with theirs.
    [[nodiscard]] double sideRoomOf(std::size_t index) const {
        double width = diagram_.nodes[index].caption.box.width();
        for (const Node& other : diagram_.nodes) {
            if (other.isOnBorder && other.parent == index) {
                width = std::max(width, other.caption.box.width() + pitch);
            }
        }
        return width;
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
            return degrees_[tie.lower] == 1 && tie.edge->flow != Edge::Flow::Down;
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
            const QSizeF labels = edge.bundle.isEmpty() ? roomForLabels(edge) : QSizeF(1, 1);
            if (labels.width() == 0 && ranks == 2) {
                graph.arcs.push_back({upper, lower, ranks, edge.weight});
            } else {
                // Above a leaf in a later row, it keeps a lane free for the line.
                graph.arcs.push_back({upper, graph.boxes.size(), 1, edge.weight});
                graph.arcs.push_back(
                    {graph.boxes.size(), lower, ranks - 1, isLeaf(tie) ? 4 * edge.weight : edge.weight});
                graph.boxes.push_back(labels.expandedTo({1, 1}));
            }
        }
    }

    [[nodiscard]] QSizeF roomForLabels(const Edge& edge) const {
        QSizeF size = edge.name.box.size();
        for (const EdgeEnd* end : {&edge.from, &edge.to}) {
            size.setWidth(std::max(size.width(), end->role.box.width() + end->multiplicity.box.width()));
            const double tallest = std::max(end->role.box.height(), end->multiplicity.box.height());
            size.rheight() += end->qualifier.box.height() + std::max(0.0, tallest - 2 * pitch);
        }
        return manner_.isRoomy ? QSizeF(2 * size.width(), size.height() + 2 * pitch) : size;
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
    Manner manner_;
    std::vector<int> degrees_;
    std::vector<Seat> seats_;
    std::vector<RankedGraph> graphs_;
};

} // namespace

std::vector<QPoint> rankSiblings(const Diagram& diagram, const Siblings& siblings, Manner manner, Graphviz& graphviz) {
    return Ranker(diagram, siblings, manner).rank(graphviz);
}

} // namespace towtank::diagram
