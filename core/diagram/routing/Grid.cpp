#include "core/diagram/routing/Grid.h"

#include <algorithm>

namespace towtank::diagram {
namespace {

constexpr int rim = 2;

template <typename Predicate>
bool anyPoint(QRect block, Predicate holds) {
    for (int y = block.top(); y <= block.bottom(); ++y) {
        for (int x = block.left(); x <= block.right(); ++x) {
            if (holds(QPoint(x, y))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

Grid::Grid(QRect area)
    : area_(area),
      origin_(area.topLeft() - QPoint(rim, rim)),
      width_(area.width() + 2 * rim),
      cells_(width_ * (area.height() + 2 * rim)) {}

QRect Grid::squaresOf(const QRectF& box) {
    return {(box.topLeft() / pitch).toPoint(), (box.size() / pitch).toSize()};
}

QRectF Grid::boxOf(QRect squares) {
    return QRect(squares.topLeft() * pitch, squares.size() * pitch);
}

Track Grid::trackOf(std::span<const QPointF> corners) {
    Track track;
    for (const QPointF corner : corners) {
        const QPoint next = (corner / pitch).toPoint();
        if (track.empty()) {
            track.push_back(next);
        }
        while (track.back() != next) {
            track.push_back(track.back() + stepOf(headingBetween(track.back(), next)));
        }
    }
    return track;
}

std::vector<QPointF> Grid::cornersOf(const Track& track) {
    std::vector<QPointF> corners;
    for (std::size_t i = 0; i < track.size(); ++i) {
        if (i == 0 || i + 1 == track.size() || track[i] - track[i - 1] != track[i + 1] - track[i]) {
            corners.emplace_back(track[i] * pitch);
        }
    }
    return corners;
}

void Grid::fill(QRect squares, Fill fill) {
    const int reach = fill == Fill::Box ? farClearance : 0;
    const QRect near = squares.adjusted(-reach, -reach, reach, reach) & area_;
    for (int y = near.top(); y <= near.bottom(); ++y) {
        for (int x = near.left(); x <= near.right(); ++x) {
            Cell& cell = cells_[indexOf({x, y})];
            if (squares.contains(x, y) && cell.fill != Fill::Box) {
                cell.fill = fill;
            }
            if (fill == Fill::Box) {
                const int distance = std::max(
                    {0, squares.left() - x, x - squares.right() - 1, squares.top() - y, y - squares.bottom() - 1});
                cell.clearance = std::min(cell.clearance, static_cast<std::uint8_t>(distance));
            }
        }
    }
}

void Grid::lay(const Track& track, Owner owner) {
    for (std::size_t i = 1; i < track.size(); ++i) {
        const Heading heading = headingBetween(track[i - 1], track[i]);
        Cell& cell = cells_[indexOf(startOf(track[i - 1], heading))];
        (isVertical(heading) ? cell.southward : cell.eastward) = owner;
    }
}

bool Grid::isFree(QRect squares) const {
    return area_.contains(squares) &&
           !anyPoint(squares, [this](QPoint square) { return at(square).fill != Fill::Free; }) && !isCrossed(squares);
}

bool Grid::isCrossed(QRect squares) const {
    return anyPoint(squares & area_, [&](QPoint point) {
        return (point.y() > squares.top() && at(point).eastward != 0) ||
               (point.x() > squares.left() && at(point).southward != 0);
    });
}

int Grid::strangersAround(QRect squares, Owner owner) const {
    const auto count = [owner](Owner other) { return other != 0 && other != owner ? 1 : 0; };
    int strangers = 0;
    for (int x = squares.left(); x <= squares.right(); ++x) {
        strangers += count(at({x, squares.top()}).eastward) + count(at({x, squares.bottom() + 1}).eastward);
    }
    for (int y = squares.top(); y <= squares.bottom(); ++y) {
        strangers += count(at({squares.left(), y}).southward) + count(at({squares.right() + 1, y}).southward);
    }
    return strangers;
}

bool Grid::isPassable(const Track& track) const {
    const auto isBlocked = [this](QPoint from, QPoint to) {
        return !area_.contains(from) || !area_.contains(to) ||
               beside(from, headingBetween(from, to)).second == Fill::Box;
    };
    return std::ranges::adjacent_find(track, isBlocked) == track.end();
}

} // namespace towtank::diagram
