#include "core/diagram/routing/Router.h"

#include "core/diagram/routing/Labeller.h"
#include "core/diagram/routing/Ports.h"
#include "core/diagram/routing/Trunks.h"

#include <algorithm>

namespace towtank::diagram {
namespace {

constexpr int noRoomForLabelsCost = 160;

/// Equal for two edges if one's geometry would serve for the other.
QString signatureOf(const Diagram& diagram, const Edge& edge) {
    QString signature = edge.bundle;
    for (const EdgeEnd* end : {&edge.from, &edge.to}) {
        const QRect box = diagram.nodes[end->node].box.toRect();
        signature += QString::asprintf("|%d %d %d %d", box.x(), box.y(), box.width(), box.height());
    }
    for (const Label* label : labelsOf(edge)) {
        signature += u'|' + label->text;
    }
    return signature;
}

/// What stands in for a route that could not be found.
void routeStraight(const Diagram& diagram, Edge& edge) {
    const QRectF& from = diagram.nodes[edge.from.node].box;
    const QRectF& to = diagram.nodes[edge.to.node].box;
    const bool isDownwards = from.top() < to.top();
    edge.route = {{from.center().x(), isDownwards ? from.bottom() : from.top()},
                  {to.center().x(), isDownwards ? to.top() : to.bottom()}};
    double y = 0;
    for (Label* label : labelsOf(edge)) {
        label->box.moveTopLeft((edge.route.front() + edge.route.back()) / 2 + QPointF(0, y));
        y += label->box.height();
    }
}

class Router {
public:
    Router(Diagram& diagram, QRect area)
        : diagram_(diagram),
          containers_(diagram.containers()),
          grid_(area),
          search_(grid_),
          labeller_(grid_),
          tracks_(diagram.edges.size()) {}

    void route(const Diagram& previous, const std::stop_token& stop) {
        layNodes();
        trunks_ = layTrunks(diagram_, grid_);
        keepRoutes(previous);
        for (const std::size_t edge : inOrderOfRouting()) {
            if (stop.stop_requested() || !findRoute(edge)) {
                routeStraight(diagram_, diagram_.edges[edge]);
            }
        }
        for (std::size_t edge = 0; edge < tracks_.size(); ++edge) {
            if (!tracks_[edge].empty()) {
                placeLabels(edge, true);
            }
        }
        for (Node& node : diagram_.nodes) {
            if (!node.caption.isEmpty()) {
                labeller_.placeCaption(node);
            }
        }
    }

private:
    void layNodes() {

        for (std::size_t i = 0; i < containers_.size(); ++i) {
            const Node& node = diagram_.nodes[i];
            if (!containers_[i] && node.shape != Shape::Region) {
                grid_.fill(Grid::squaresOf(node.box), Grid::Fill::Box);
                continue;
            }
            grid_.lay(outlineOf(node.box), Grid::outline);
            for (const QRectF& text : node.textBoxes()) {
                const QRect squares = QRectF(text.topLeft() / pitch, text.size() / pitch).toAlignedRect();
                grid_.fill(squares.adjusted(-1, 0, 1, 0), Grid::Fill::Text);
            }
            if (!node.dividers.empty() && node.shape != Shape::Region) {
                const QRectF header(node.box.topLeft(), QSizeF(node.box.width(), node.dividers.back()));
                grid_.lay(outlineOf(header), Grid::outline);
            }
        }
    }

    [[nodiscard]] const Trunk* trunkOf(const Edge& edge) const {
        const auto found = trunks_.constFind(edge.bundle);
        return found == trunks_.constEnd() || edge.from.node == edge.to.node ? nullptr : &*found;
    }

    [[nodiscard]] Grid::Owner ownerOf(std::size_t edge) const {
        const Trunk* trunk = trunkOf(diagram_.edges[edge]);
        return trunk != nullptr ? trunk->owner : static_cast<Grid::Owner>(edge + 1);
    }

    void keepRoutes(const Diagram& previous) {
        QMultiHash<QString, const Edge*> old;
        for (auto edge = previous.edges.rbegin(); edge != previous.edges.rend(); ++edge) {
            old.insert(signatureOf(previous, *edge), &*edge);
        }
        for (std::size_t i = 0; i < tracks_.size() && !old.isEmpty(); ++i) {
            Edge& edge = diagram_.edges[i];
            const Edge* before = old.take(signatureOf(diagram_, edge));
            if (before == nullptr || edge.toEdge || !stillHolds(*before, i)) {
                continue;
            }
            edge.route = before->route;
            tracks_[i] = Grid::trackOf(edge.route);
            grid_.lay(tracks_[i], ownerOf(i));
            for (std::size_t k = 0; k < labelsOf(edge).size(); ++k) {
                Label& label = *labelsOf(edge)[k];
                label = *labelsOf(*before)[k];
                const bool isQualifier = &label == &edge.from.qualifier || &label == &edge.to.qualifier;
                if (!label.isEmpty()) {
                    grid_.fill(Grid::squaresOf(label.box), isQualifier ? Grid::Fill::Box : Grid::Fill::Text);
                }
            }
        }
    }

    [[nodiscard]] bool stillHolds(const Edge& before, std::size_t edge) const {
        const Track track = Grid::trackOf(before.route);
        if (Grid::cornersOf(track) != before.route || track.size() < 2 || !grid_.isPassable(track)) {
            return false;
        }
        const auto isTaken = [&](QPoint from, QPoint to) {
            const Grid::Owner owner = grid_.ownerOf(from, headingBetween(from, to));
            return owner != 0 && owner != ownerOf(edge);
        };
        const Trunk* trunk = trunkOf(diagram_.edges[edge]);
        return std::ranges::adjacent_find(track, isTaken) == track.end() &&
               (trunk == nullptr || trunk->track.back() == track.front() || trunk->track.back() == track.back()) &&
               std::ranges::all_of(labelsOf(before), [this](const Label* label) {
                   return label->isEmpty() || grid_.isFree(Grid::squaresOf(label->box));
               });
    }

    /// Those that come first get the straightest lines.
    [[nodiscard]] std::vector<std::size_t> inOrderOfRouting() const {
        std::vector<std::size_t> order;
        for (std::size_t i = 0; i < tracks_.size(); ++i) {
            if (tracks_[i].empty()) {
                order.push_back(i);
            }
        }
        std::ranges::stable_sort(order, {}, [this](std::size_t i) {
            const Edge& edge = diagram_.edges[i];
            const QPointF way = diagram_.nodes[edge.lower().node].place() - diagram_.nodes[edge.upper().node].place();
            return std::tuple(edge.toEdge.has_value(), edge.flow == Edge::Flow::Loose, way.y() <= 0,
                              3 * std::abs(way.x()) + std::abs(way.y()));
        });
        return order;
    }

    /// Puts the qualifier's box against its node, and returns the middle of its far side.
    std::optional<Port> placeQualifier(Label& qualifier, std::vector<Port> ports, QPointF towards) {
        std::ranges::stable_sort(ports, {}, [&](const Port& port) {
            return 3 * port.cost + (QPointF(port.point * pitch) - towards).manhattanLength();
        });
        const QSize size = Grid::squaresOf(qualifier.box).size();
        for (const Port& port : ports) {
            const QPoint far =
                port.point + stepOf(port.heading) * (isVertical(port.heading) ? size.height() : size.width());
            const QRect squares(isVertical(port.heading)
                                    ? QPoint(far.x() - size.width() / 2, std::min(far.y(), port.point.y()))
                                    : QPoint(std::min(far.x(), port.point.x()), far.y() - size.height() / 2),
                                size);
            if (grid_.isFree(squares) && grid_.strangersAround(squares, 0) == 0 && grid_.clearance(far) > 1) {
                qualifier.box = Grid::boxOf(squares);
                grid_.fill(squares, Grid::Fill::Box);
                return Port{far, port.heading};
            }
        }
        return std::nullopt;
    }

    std::vector<Port> portsFor(const Edge& edge, EdgeEnd& end, const EdgeEnd& other) {
        const Node& node = diagram_.nodes[end.node];
        const QRectF& far = diagram_.nodes[other.node].box;
        const bool isUpper = &end == &edge.upper();
        const bool isLoop = end.node == other.node && !edge.toEdge;
        const bool runsDown = isUpper ? far.top() >= node.box.bottom() : far.bottom() <= node.box.top();
        std::vector<Port> ports = portsTowards(node, far);
        // A loop goes round a corner: out of a side, and in at the top or bottom.
        std::erase_if(ports, [&](const Port& port) { return isLoop && isVertical(port.heading) == isUpper; });
        if (!end.qualifier.isEmpty()) {
            if (const std::optional<Port> port = placeQualifier(end.qualifier, ports, far.center())) {
                return {*port};
            }
            labeller_.placeAlong(end.qualifier, outlineOf(node.box), 0, 0);
        }
        for (Port& port : ports) {
            if (containers_[end.node] && diagram_.isInside(other.node, end.node)) {
                port.heading = turned(port.heading, 2);
            } else if (isLoop) {
                port.cost = 3 * port.cost + (port.heading == Heading::West ? 20 : 0);
            } else if (edge.flow != Edge::Flow::Loose && runsDown) {
                const bool branchesSideways = isUpper && (node.shape == Shape::Hexagon || node.shape == Shape::Diamond);
                const bool isSideWelcome = branchesSideways || (!isUpper && node.shape == Shape::Diamond);
                const bool isWithFlow = port.heading == (isUpper ? Heading::South : Heading::North);
                port.cost += isWithFlow || (isSideWelcome && !isVertical(port.heading)) ? 0 : 90;
            }
            port.cost += labeller_.hasRoom(end, port) ? 0 : noRoomForLabelsCost;
        }
        return ports;
    }

    bool findRoute(std::size_t index) {
        Edge& edge = diagram_.edges[index];
        const bool startsAtTo = edge.flow != Edge::Flow::Up && !edge.toEdge;
        EdgeEnd& first = startsAtTo ? edge.to : edge.from;
        EdgeEnd& last = startsAtTo ? edge.from : edge.to;
        const Trunk* trunk = trunkOf(edge);
        TrackSearch::Request request = {.starts = portsFor(edge, first, last), .owner = ownerOf(index)};
        if (trunk != nullptr) {
            const QPoint fork = trunk->track.front();
            for (const int quarters : {1, 2, 3}) {
                request.goals.push_back({fork, turned(headingBetween(fork, trunk->track.back()), quarters)});
            }
            request.busRow = fork.y();
            for (Port& port : request.starts) {
                port.cost *= 2;
            }
        } else {
            request.goals = edge.toEdge ? portsAlong(tracks_[*edge.toEdge]) : portsFor(edge, last, first);
        }
        Track track = request.goals.empty() ? Track() : search_.find(request);
        if (track.empty()) {
            return false;
        }
        if (trunk != nullptr) {
            track.insert(track.end(), trunk->track.begin() + 1, trunk->track.end());
        }
        if (startsAtTo) {
            std::ranges::reverse(track);
        }
        grid_.lay(track, request.owner);
        edge.route = Grid::cornersOf(track);
        tracks_[index] = std::move(track);
        placeLabels(index, false);
        return true;
    }

    /// Labels are placed as soon as their line is, so that later lines go round them. Some cannot, and cut through.
    void placeLabels(std::size_t index, bool onlyIfCrossed) {
        Edge& edge = diagram_.edges[index];
        const Track& track = tracks_[index];
        const auto needsPlace = [&](const Label& label) {
            if (label.isEmpty() || (onlyIfCrossed && !grid_.isCrossed(Grid::squaresOf(label.box)))) {
                return false;
            }
            if (onlyIfCrossed) {
                grid_.fill(Grid::squaresOf(label.box), Grid::Fill::Free);
            }
            return true;
        };
        for (EdgeEnd* end : {&edge.from, &edge.to}) {
            for (Label* label : {&end->role, &end->multiplicity}) {
                if (needsPlace(*label)) {
                    labeller_.placeAtEnd(*label, end == &edge.from ? track : Track(track.rbegin(), track.rend()),
                                         ownerOf(index), end->tip, diagram_.nodes[end->node].box);
                }
            }
        }
        if (needsPlace(edge.name)) {
            // A guard belongs by its decision, and the name of a bundle by its trunk.
            const Shape source = diagram_.nodes[edge.from.node].shape;
            const bool isEarly = source == Shape::Hexagon || source == Shape::Diamond || trunkOf(edge) != nullptr;
            labeller_.placeAlong(edge.name, track, ownerOf(index),
                                 std::min<std::size_t>(track.size() / 2, isEarly ? 2 : SIZE_MAX));
        }
    }

    Diagram& diagram_;
    std::vector<bool> containers_;
    Grid grid_;
    TrackSearch search_;
    Labeller labeller_;
    QHash<QString, Trunk> trunks_;
    /// By edge; empty until it has a route on the grid.
    std::vector<Track> tracks_;
};

} // namespace

void routeEdges(Diagram& diagram, const Diagram& previous, const std::stop_token& stop) {
    QRectF boxes;
    for (const Node& node : diagram.nodes) {
        boxes |= node.box;
    }
    constexpr int margin = 30;
    const QRect area = Grid::squaresOf(boxes).adjusted(-margin, -margin, margin, margin);
    constexpr double mostSquares = 12e6;
    if (static_cast<double>(area.width()) * area.height() <= mostSquares) {
        Router(diagram, area).route(previous, stop);
        return;
    }
    for (Edge& edge : diagram.edges) {
        routeStraight(diagram, edge);
    }
    for (Node& node : diagram.nodes) {
        node.caption.box.moveTopLeft(node.box.topRight());
    }
}

} // namespace towtank::diagram
