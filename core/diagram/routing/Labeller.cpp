#include "core/diagram/routing/Labeller.h"

#include <algorithm>

namespace towtank::diagram {
namespace {

QSize sizeOf(const Label& label) {
    return Grid::squaresOf(label.box).size();
}

/// The block that has a corner at `point` and lies towards `way` from it.
QRect quadrant(QPoint point, QSize size, QPoint way) {
    return {point - QPoint(way.x() < 0 ? size.width() : 0, way.y() < 0 ? size.height() : 0), size};
}

Qt::AlignmentFlag hugging(QPoint way) {
    return way.x() < 0 ? Qt::AlignRight : Qt::AlignLeft;
}

/// Text beside an upright line is inset far enough to clear its tip; text above or below a level one is not.
int stepsPastTip(Tip tip, Heading heading) {
    return tip == Tip::None || isVertical(heading) ? 0 : 1;
}

} // namespace

bool Labeller::hasRoom(const EdgeEnd& end, const Port& port) const {
    const QPoint ahead = stepOf(port.heading);
    const QPoint aside = stepOf(turned(port.heading, 1));
    const QPoint corner = port.point + ahead * stepsPastTip(end.tip, port.heading);
    const auto fits = [&](const Label& label, QPoint side) {
        return label.isEmpty() || grid_.isFree(quadrant(corner, sizeOf(label), ahead + side));
    };
    return (fits(end.role, aside) && fits(end.multiplicity, -aside)) ||
           (fits(end.role, -aside) && fits(end.multiplicity, aside));
}

void Labeller::placeAtEnd(Label& label, const Track& track, Grid::Owner owner, Tip tip, const QRectF& box) {
    constexpr std::size_t farthest = 7;
    const QPointF outwards = QPointF(track.front() * pitch) - box.center();
    std::vector<Spot> spots;
    const std::size_t first = stepsPastTip(tip, headingBetween(track[0], track[1]));
    for (std::size_t i = first; i + 1 < track.size() && i <= std::min(farthest, track.size() / 2); ++i) {
        const Heading heading = headingBetween(track[i], track[i + 1]);
        for (const int quarters : {1, 3}) {
            const QPoint side = stepOf(turned(heading, quarters));
            const QPoint way = stepOf(heading) + side;
            // On the outer side it leaves the middle of the box to other lines.
            const int inwards = QPointF::dotProduct(side, outwards) < 0 ? 1 : 0;
            spots.push_back({quadrant(track[i], sizeOf(label), way), hugging(way), static_cast<int>(i) * 10 + inwards});
        }
    }
    takeBest(label, std::move(spots), owner, track[std::min<std::size_t>(2, track.size() / 2)]);
}

void Labeller::placeAlong(Label& label, const Track& track, Grid::Owner owner, std::size_t wanted) {
    constexpr int farthest = 60;
    const QSize size = sizeOf(label);
    const int middle = static_cast<int>(wanted);
    const int last = static_cast<int>(track.size()) - 1;
    std::vector<Spot> spots;
    for (int i = std::max(0, middle - farthest); i < std::min(last, middle + farthest); ++i) {
        const Heading heading = headingBetween(track[i], track[i + 1]);
        const QPoint ahead = stepOf(heading);
        const int length = isVertical(heading) ? size.height() : size.width();
        const int before = length / 2;
        const int after = length - before;
        const bool isAlongside =
            i >= before && i + after <= last && track[i + after] - track[i - before] == ahead * length;
        const bool isByTip = !isVertical(heading) && (i - before < 1 || i + after >= last);
        const int cost = 2 * std::abs(i - middle) + (isAlongside ? 0 : 20) + (isByTip ? 20 : 0);
        for (const QPoint side :
             isVertical(heading) ? std::array{QPoint(1, 0), QPoint(-1, 0)} : std::array{QPoint(0, -1), QPoint(0, 1)}) {
            spots.push_back({quadrant(track[i] - ahead * before, size, ahead + side),
                             isVertical(heading) ? hugging(side) : Qt::AlignHCenter, cost});
            spots.push_back({quadrant(track[i], size, ahead + side), hugging(ahead + side), cost + 25});
            spots.push_back({quadrant(track[i + 1], size, side - ahead), hugging(side - ahead), cost + 25});
        }
    }
    takeBest(label, std::move(spots), owner, track[wanted]);
}

std::optional<Port> Labeller::placeQualifier(Label& qualifier, std::vector<Port> ports, QPointF towards) {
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

void Labeller::placeCaption(Node& node) {
    const QRect box = Grid::squaresOf(node.box);
    const QPoint centre = box.topLeft() + QPoint(box.width() / 2, box.height() / 2);
    const QSize size = sizeOf(node.caption);
    std::vector<Spot> spots;
    // Off the middle, where lines arrive.
    for (const int rise : {size.height() + (node.isOnBorder ? 1 : 0), 0, size.height() + 1, -1, size.height() / 2}) {
        const int cost = static_cast<int>(spots.size());
        spots.push_back({{QPoint(box.right() + 1, centre.y() - rise), size},
                         Qt::AlignLeft,
                         cost + (node.shape == Shape::Circle ? 1 : 0)});
        spots.push_back({{QPoint(box.left() - size.width(), centre.y() - rise), size}, Qt::AlignRight, cost});
    }
    takeBest(node.caption, std::move(spots), 0, centre);
}

void Labeller::takeBest(Label& label, std::vector<Spot> spots, Grid::Owner owner, QPoint anchor) {
    std::ranges::stable_sort(spots, {}, &Spot::cost);
    std::optional<Spot> best;
    for (Spot& spot : spots) {
        if ((!best || spot.cost < best->cost) && grid_.isFree(spot.squares)) {
            // Next to another line, it could be taken for that one's.
            spot.cost += 4 * grid_.strangersAround(spot.squares, owner);
            best = !best || spot.cost < best->cost ? spot : best;
        }
    }
    label.leader = best ? std::nullopt : std::optional<QPointF>(anchor * pitch);
    if (!best) {
        best = Spot{nearestRoom(sizeOf(label), anchor)};
    }
    label.box = Grid::boxOf(best->squares);
    label.alignment = best->alignment;
    grid_.fill(best->squares, Grid::Fill::Text);
}

/// Whether a leader would get there without crossing a box.
bool Labeller::isInSight(QRect squares, QPoint anchor) const {
    const QPoint nearest(std::clamp(anchor.x(), squares.left() + 1, squares.right()),
                         std::clamp(anchor.y(), squares.top(), squares.bottom() + 1));
    const int steps = (nearest - anchor).manhattanLength();
    for (int i = 1; i < steps; ++i) {
        if (grid_.clearance(anchor + (nearest - anchor) * (static_cast<double>(i) / steps)) == 0) {
            return false;
        }
    }
    return true;
}

QRect Labeller::nearestRoom(QSize size, QPoint anchor) {
    constexpr int farthest = 150;
    const QRect centred(anchor - QPoint(size.width() / 2, size.height() / 2), size);
    for (int distance = 1; distance < farthest; ++distance) {
        for (int along = 0; along < distance; ++along) {
            const int across = distance - along;
            for (const QPoint move :
                 {QPoint(across, along), QPoint(-along, across), QPoint(-across, -along), QPoint(along, -across)}) {
                if (grid_.isFree(centred.translated(move)) &&
                    (distance > farthest / 3 || isInSight(centred.translated(move), anchor))) {
                    return centred.translated(move);
                }
            }
        }
    }
    overflow_ += size.height();
    return {QPoint(centred.left(), grid_.area().bottom() + 1 + overflow_ - size.height()), size};
}

} // namespace towtank::diagram
