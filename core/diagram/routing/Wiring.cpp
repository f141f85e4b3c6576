#include "core/diagram/routing/Wiring.h"

#include "core/diagram/routing/Ports.h"

#include <algorithm>

namespace towtank::diagram {
namespace {

constexpr int noRoomForLabelsCost = 160;
constexpr int shunnedPortCost = 300;
constexpr int strayLabelCost = 600;

Grid::Fill fillOf(const Edge& edge, const Label& label) {
    return edge.isQualifier(label) ? Grid::Fill::Box : &label == &edge.name ? Grid::Fill::Name : Grid::Fill::Text;
}

} // namespace

Wiring::Wiring(Diagram& diagram, QRect area, int pains)
    : diagram_(diagram),
      containers_(diagram.containers()),
      grid_(area),
      search_(grid_, pains),
      labeller_(grid_),
      tracks_(diagram.edges.size()),
      portCosts_(diagram.edges.size()) {
    layNodes();
    trunks_ = layTrunks(diagram_, grid_);
    for (Node& node : diagram_.nodes) {
        if (!node.caption.isEmpty()) {
            labeller_.placeCaption(node);
        }
    }
}

void Wiring::layNodes() {
    for (std::size_t i = 0; i < containers_.size(); ++i) {
        const Node& node = diagram_.nodes[i];
        if (!containers_[i] && node.shape != Shape::Region) {
            grid_.fill(Grid::squaresOf(node.box), Grid::Fill::Box);
            continue;
        }
        grid_.layOutline(node.box);
        for (const QRectF& text : node.textBoxes()) {
            const QRect squares = QRectF(text.topLeft() / pitch, text.size() / pitch).toAlignedRect();
            grid_.fill(squares.adjusted(-1, 0, 1, 0), Grid::Fill::Text);
        }
        if (!node.dividers.empty() && node.shape != Shape::Region) {
            grid_.layOutline({node.box.topLeft(), QSizeF(node.box.width(), node.dividers.back())});
        }
    }
}

const Trunk* Wiring::trunkOf(const Edge& edge) const {
    const auto found = trunks_.constFind(edge.bundle);
    return found == trunks_.constEnd() || edge.from.node == edge.to.node ? nullptr : &*found;
}

Grid::Owner Wiring::ownerOf(std::size_t index) const {
    const Trunk* trunk = trunkOf(diagram_.edges[index]);
    return trunk != nullptr ? trunk->owner : static_cast<Grid::Owner>(index + 1);
}

std::vector<Port> Wiring::portsFor(const Edge& edge, EdgeEnd& end, const EdgeEnd& other) {
    std::vector<Port> ports = portsOfEnd(diagram_, edge, end, other);
    if (!end.qualifier.isEmpty()) {
        const QRectF& box = diagram_.nodes[end.node].box;
        if (const auto port = labeller_.placeQualifier(end.qualifier, ports, diagram_.nodes[other.node].box.center())) {
            return {*port};
        }
        labeller_.placeAlong(end.qualifier, Grid::outlineOf(box), 0, 0);
    }
    const bool facesInwards = containers_[end.node] && diagram_.isInside(other.node, end.node);
    for (Port& port : ports) {
        port.heading = turned(port.heading, facesInwards ? 2 : 0);
        port.cost += labeller_.hasRoom(end, port) ? 0 : noRoomForLabelsCost;
    }
    return ports;
}

TrackSearch::Request Wiring::requestFor(std::size_t index, EdgeEnd& first, EdgeEnd& last) {
    const Edge& edge = diagram_.edges[index];
    TrackSearch::Request request = {.starts = portsFor(edge, first, last), .owner = ownerOf(index)};
    if (const Trunk* trunk = trunkOf(edge)) {
        const QPoint fork = trunk->track.front();
        for (const int quarters : {1, 2, 3}) {
            request.goals.push_back({fork, turned(headingBetween(fork, trunk->track.back()), quarters)});
        }
        request.busRow = fork.y();
        const Heading towardsBus =
            fork.y() * pitch < diagram_.nodes[first.node].box.top() ? Heading::North : Heading::South;
        for (Port& port : request.starts) {
            port.cost = 2 * port.cost + (port.heading == towardsBus ? 0 : 2 * bendCost);
        }
    } else {
        request.goals = edge.toEdge ? portsAlong(tracks_[*edge.toEdge]) : portsFor(edge, last, first);
    }
    for (std::size_t i = 0; i < containers_.size(); ++i) {
        const QRect squares = Grid::squaresOf(diagram_.nodes[i].box);
        const auto endsInside = containers_[i]
                                    ? std::ranges::count_if(std::array{first.node, last.node},
                                                            [&](std::size_t end) { return diagram_.isInside(end, i); })
                                    : -1;
        if (endsInside == 0) {
            request.closedAreas.push_back(squares.adjusted(1, 1, 0, 0));
        } else if (endsInside == 2) {
            request.home = squares.adjusted(0, 0, 1, 1);
        }
    }
    return request;
}

bool Wiring::lay(std::size_t index, const Track& shunned) {
    Edge& edge = diagram_.edges[index];
    // From the lower end, since the upper one may be a trunk.
    const bool startsAtTo = edge.flow != Edge::Flow::Up && !edge.toEdge;
    TrackSearch::Request request =
        startsAtTo ? requestFor(index, edge.to, edge.from) : requestFor(index, edge.from, edge.to);
    const auto surcharge = [&](const Port& port) {
        const auto isNear = [&](QPoint end) { return (port.point - end).manhattanLength() < 4; };
        return !shunned.empty() && (isNear(shunned.front()) || isNear(shunned.back())) ? shunnedPortCost : 0;
    };
    for (std::vector<Port>* ports : {&request.starts, &request.goals}) {
        for (Port& port : *ports) {
            port.cost += surcharge(port);
        }
    }
    Track track = request.goals.empty() ? Track() : search_.find(request);
    if (track.empty()) {
        return false;
    }
    const Port& start = *std::ranges::find(request.starts, track.front(), &Port::point);
    const Port& goal = *std::ranges::find(request.goals, track.back(), &Port::point);
    portCosts_[index] = start.cost - surcharge(start) + goal.cost - surcharge(goal);
    if (const Trunk* trunk = trunkOf(edge)) {
        track.insert(track.end(), trunk->track.begin() + 1, trunk->track.end());
    }
    if (startsAtTo) {
        std::ranges::reverse(track);
    }
    grid_.lay(track, request.owner);
    edge.route = Grid::cornersOf(track);
    tracks_[index] = std::move(track);
    // At once, so that later lines go round them.
    for (Label* label : {&edge.from.role, &edge.from.multiplicity, &edge.to.role, &edge.to.multiplicity, &edge.name}) {
        if (!label->isEmpty()) {
            place(index, *label);
        }
    }
    return true;
}

void Wiring::place(std::size_t index, Label& label) {
    const Edge& edge = diagram_.edges[index];
    const Track& track = tracks_[index];
    if (&label == &edge.name) {
        // A guard belongs by its decision, and the name of a bundle by its trunk.
        const Shape source = diagram_.nodes[edge.from.node].shape;
        const bool isEarly = source == Shape::Hexagon || source == Shape::Diamond || trunkOf(edge) != nullptr;
        labeller_.placeAlong(label, track, ownerOf(index),
                             std::min<std::size_t>(track.size() / 2, isEarly ? 2 : SIZE_MAX));
    } else if (&label == &edge.from.role || &label == &edge.from.multiplicity) {
        labeller_.placeAtEnd(label, track, ownerOf(index), edge.from.tip, diagram_.nodes[edge.from.node].box);
    } else {
        labeller_.placeAtEnd(label, {track.rbegin(), track.rend()}, ownerOf(index), edge.to.tip,
                             diagram_.nodes[edge.to.node].box);
    }
    grid_.fill(Grid::squaresOf(label.box), fillOf(edge, label));
}

void Wiring::mendLabels(std::size_t index) {
    Edge& edge = diagram_.edges[index];
    for (Label* label : labelsOf(edge)) {
        const QRect squares = Grid::squaresOf(label->box);
        if (isLaid(index) && !label->isEmpty() && !edge.isQualifier(*label) && grid_.isCrossed(squares)) {
            grid_.fill(squares, Grid::Fill::Free);
            place(index, *label);
        }
    }
}

void Wiring::mendCaptions() {
    for (Node& node : diagram_.nodes) {
        if (const QRect squares = Grid::squaresOf(node.caption.box); grid_.isCrossed(squares)) {
            grid_.fill(squares, Grid::Fill::Free);
            labeller_.placeCaption(node);
        }
    }
}

void Wiring::keep(std::size_t index, const Edge& before) {
    Wire wire = {index, diagram_.edges[index], Grid::trackOf(before.route)};
    const Track& track = wire.track;
    const auto isTaken = [&](QPoint from, QPoint to) {
        const Grid::Owner owner = grid_.ownerOf(from, headingBetween(from, to));
        return owner != 0 && owner != ownerOf(index);
    };
    const auto hasRoom = [this](const Label* label) {
        return label->isEmpty() || grid_.isFree(Grid::squaresOf(label->box));
    };
    const Trunk* trunk = trunkOf(wire.edge);
    if (wire.edge.toEdge || track.size() < 2 || Grid::cornersOf(track) != before.route || !grid_.isPassable(track) ||
        std::ranges::adjacent_find(track, isTaken) != track.end() || !std::ranges::all_of(labelsOf(before), hasRoom) ||
        (trunk != nullptr && trunk->track.back() != track.front() && trunk->track.back() != track.back())) {
        return;
    }
    wire.edge.route = before.route;
    for (std::size_t i = 0; i < labelsOf(before).size(); ++i) {
        *labelsOf(wire.edge)[i] = *labelsOf(before)[i];
    }
    putBack(wire);
}

bool Wiring::canLift(std::size_t index) const {
    const Edge& edge = diagram_.edges[index];
    return isLaid(index) && trunkOf(edge) == nullptr && edge.from.qualifier.isEmpty() && edge.to.qualifier.isEmpty() &&
           !grid_.isShared(tracks_[index]) &&
           std::ranges::count(diagram_.edges, std::optional(index), &Edge::toEdge) == 0;
}

Wiring::Wire Wiring::lift(std::size_t index) {
    Wire wire = {index, diagram_.edges[index], std::exchange(tracks_[index], {}), portCosts_[index]};
    grid_.lift(wire.track, ownerOf(index));
    for (const Label* label : labelsOf(wire.edge)) {
        grid_.fill(Grid::squaresOf(label->box), Grid::Fill::Free);
    }
    return wire;
}

void Wiring::putBack(const Wire& wire) {
    diagram_.edges[wire.index] = wire.edge;
    tracks_[wire.index] = wire.track;
    portCosts_[wire.index] = wire.portCosts;
    grid_.lay(wire.track, ownerOf(wire.index));
    for (const Label* label : labelsOf(wire.edge)) {
        if (!label->isEmpty()) {
            grid_.fill(Grid::squaresOf(label->box), fillOf(wire.edge, *label));
        }
    }
}

int Wiring::trouble(std::size_t index) const {
    const Track& track = tracks_[index];
    const Grid::Owner self = ownerOf(index);
    int total = track.empty() || grid_.isShared(track) ? strayLabelCost : 0;
    for (std::size_t i = 1; i + 1 < track.size(); ++i) {
        const Heading heading = headingBetween(track[i], track[i + 1]);
        const Grid::Owner crossing = grid_.ownerOf(track[i], turned(heading, 1));
        total += crossing > 0 && crossing != self ? crossingCost : 0;
    }
    for (const Label* label : labelsOf(diagram_.edges[index])) {
        const QRect squares = Grid::squaresOf(label->box);
        if (!label->isEmpty()) {
            total += label->leader || !grid_.area().contains(squares) || grid_.isCrossed(squares)
                         ? strayLabelCost
                         : 2 * stepCost * std::min(4, grid_.strangersAround(squares, self));
        }
    }
    return total;
}

int Wiring::cost(std::size_t index) const {
    return trouble(index) + portCosts_[index] + stepCost * static_cast<int>(tracks_[index].size()) +
           bendCost * static_cast<int>(diagram_.edges[index].route.size());
}

std::vector<std::size_t> Wiring::rivalsOf(std::size_t index) const {
    const Track& track = tracks_[index];
    std::vector<std::size_t> rivals;
    for (std::size_t i = 0; i + 1 < track.size(); ++i) {
        const Heading heading = headingBetween(track[i], track[i + 1]);
        const QPoint aside = stepOf(turned(heading, 1)) * 2;
        for (const Grid::Owner owner :
             {grid_.ownerOf(track[i], turned(heading, 1)), grid_.ownerOf(track[i] + aside, heading),
              grid_.ownerOf(track[i] - aside, heading)}) {
            const auto rival = static_cast<std::size_t>(owner - 1);
            if (owner > 0 && rival != index && rival < tracks_.size() && std::ranges::count(rivals, rival) == 0) {
                rivals.push_back(rival);
            }
        }
    }
    return rivals;
}

} // namespace towtank::diagram
