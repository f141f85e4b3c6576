#include "core/diagram/routing/Grid.h"

#include <algorithm>

namespace towtank::diagram {
namespace {

constexpr int rim = 4;

template <typename Visit>
void forEachPoint(QRect block, Visit visit) {
    for (int y = block.top(); y <= block.bottom(); ++y) {
        for (int x = block.left(); x <= block.right(); ++x) {
            visit(QPoint(x, y));
        }
    }
}

template <typename Predicate>
bool anyPoint(QRect block, Predicate holds) {
    for (int i = 0; i < block.width() * block.height(); ++i) {
        if (holds(block.topLeft() + QPoint(i % block.width(), i / block.width()))) {
            return true;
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

Track Grid::outlineOf(const QRectF& box) {
    return trackOf(std::array{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft(), box.topLeft()});
}

void Grid::fill(QRect squares, Fill fill) {
    forEachPoint(squares & area_, [&](QPoint square) {
        Cell& cell = cells_[indexOf(square)];
        cell.fill = cell.fill == Fill::Box ? Fill::Box : fill;
    });
    if (fill == Fill::Box) {
        keepClearOf(squares);
    }
}

void Grid::keepClearOf(QRect squares) {
    forEachPoint(squares.adjusted(-farClearance, -farClearance, farClearance, farClearance) & area_, [&](QPoint point) {
        const int distance = std::max({0, squares.left() - point.x(), point.x() - squares.right() - 1,
                                       squares.top() - point.y(), point.y() - squares.bottom() - 1});
        std::uint8_t& clearance = cells_[indexOf(point)].clearance;
        clearance = std::min(clearance, static_cast<std::uint8_t>(distance));
    });
}

void Grid::lay(const Track& track, Owner owner) {
    for (std::size_t i = 1; i < track.size(); ++i) {
        const Heading heading = headingBetween(track[i - 1], track[i]);
        Cell& cell = cells_[indexOf(startOf(track[i - 1], heading))];
        Owner& holder = isVertical(heading) ? cell.southward : cell.eastward;
        cell.isContested = cell.isContested || (holder != 0 && holder != owner);
        holder = holder == 0 ? owner : holder;
    }
}

void Grid::lift(const Track& track, Owner owner) {
    for (std::size_t i = 1; i < track.size(); ++i) {
        const Heading heading = headingBetween(track[i - 1], track[i]);
        Cell& cell = cells_[indexOf(startOf(track[i - 1], heading))];
        Owner& holder = isVertical(heading) ? cell.southward : cell.eastward;
        holder = holder == owner ? 0 : holder;
    }
}

void Grid::layOutline(const QRectF& box) {
    lay(outlineOf(box), outline);
    const QRect inside = squaresOf(box);
    for (const int x : {inside.left(), inside.right() + 1}) {
        keepClearOf({x, inside.top(), 0, inside.height()});
    }
    for (const int y : {inside.top(), inside.bottom() + 1}) {
        keepClearOf({inside.left(), y, inside.width(), 0});
    }
}

bool Grid::isShared(const Track& track) const {
    return std::ranges::adjacent_find(track, [this](QPoint from, QPoint to) {
               return at(startOf(from, headingBetween(from, to))).isContested;
           }) != track.end();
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
