#pragma once

#include "core/diagram/Diagram.h"

#include <QRect>

#include <cstdint>
#include <span>

namespace towtank::diagram {

/// Clockwise, so that turning is arithmetic.
enum class Heading : std::uint8_t { East, South, West, North };
inline constexpr std::array headings = {Heading::East, Heading::South, Heading::West, Heading::North};

[[nodiscard]] constexpr Heading turned(Heading heading, int quarters) {
    return static_cast<Heading>((static_cast<int>(heading) + quarters) % 4);
}
[[nodiscard]] constexpr bool isVertical(Heading heading) {
    return heading == Heading::South || heading == Heading::North;
}
[[nodiscard]] constexpr QPoint stepOf(Heading heading) {
    const int sign = heading < Heading::West ? 1 : -1;
    return isVertical(heading) ? QPoint(0, sign) : QPoint(sign, 0);
}
[[nodiscard]] constexpr Heading headingBetween(QPoint from, QPoint to) {
    if (from.x() == to.x()) {
        return to.y() > from.y() ? Heading::South : Heading::North;
    }
    return to.x() > from.x() ? Heading::East : Heading::West;
}

/// Neighbouring points of the grid.
using Track = std::vector<QPoint>;

/// What is where, in units of `pitch`. Lines run from point to point; boxes and text fill the squares between.
/// A square has the coordinates of its top left point, and a QRect is a block of squares.
class Grid {
public:
    /// A `Name` can go anywhere along its line, so it gives way more readily than other text.
    enum class Fill : std::uint8_t { Free, Name, Text, Box };
    /// Who runs along a step: an edge, a bundle or an outline. Zero is nobody.
    using Owner = std::int32_t;
    static constexpr Owner outline = -1;
    static constexpr int farClearance = 4;

    explicit Grid(QRect area);

    [[nodiscard]] static QRect squaresOf(const QRectF& box);
    [[nodiscard]] static QRectF boxOf(QRect squares);
    [[nodiscard]] static Track trackOf(std::span<const QPointF> corners);
    [[nodiscard]] static std::vector<QPointF> cornersOf(const Track& track);

    [[nodiscard]] static Track outlineOf(const QRectF& box);

    /// The points that may be asked about. Their neighbours exist too.
    [[nodiscard]] const QRect& area() const { return area_; }
    [[nodiscard]] std::size_t size() const { return cells_.size(); }
    [[nodiscard]] std::size_t indexOf(QPoint point) const {
        return static_cast<std::size_t>(point.y() - origin_.y()) * width_ + (point.x() - origin_.x());
    }
    [[nodiscard]] QPoint pointAt(std::size_t index) const {
        return origin_ + QPoint(static_cast<int>(index % width_), static_cast<int>(index / width_));
    }

    void fill(QRect squares, Fill fill);
    /// A step that has an owner keeps it.
    void lay(const Track& track, Owner owner);
    void lift(const Track& track, Owner owner);
    /// Lines may cross it, but keep their distance otherwise.
    void layOutline(const QRectF& box);

    /// Whether it is in the area, and no box, text or line is in it.
    [[nodiscard]] bool isFree(QRect squares) const;
    [[nodiscard]] bool isCrossed(QRect squares) const;
    /// How many steps round it belong to lines other than `owner`.
    [[nodiscard]] int strangersAround(QRect squares, Owner owner) const;
    /// Whether it runs along another line anywhere.
    [[nodiscard]] bool isShared(const Track& track) const;
    /// Whether it stays in the area and touches no box.
    [[nodiscard]] bool isPassable(const Track& track) const;

    [[nodiscard]] Owner ownerOf(QPoint from, Heading heading) const {
        const Cell& cell = at(startOf(from, heading));
        return isVertical(heading) ? cell.southward : cell.eastward;
    }
    /// The squares on the two sides of a step, the emptier first.
    [[nodiscard]] std::pair<Fill, Fill> beside(QPoint from, Heading heading) const {
        const QPoint start = startOf(from, heading);
        return std::minmax(at(start).fill, at(start - (isVertical(heading) ? QPoint(1, 0) : QPoint(0, 1))).fill);
    }
    /// The distance to the nearest box, up to `farClearance`.
    [[nodiscard]] int clearance(QPoint point) const { return at(point).clearance; }

private:
    struct Cell {
        Owner eastward = 0;
        Owner southward = 0;
        Fill fill = Fill::Free;
        std::uint8_t clearance = farClearance;
        /// A second line has been laid along one of its steps.
        bool isContested = false;
    };

    static constexpr QPoint startOf(QPoint from, Heading heading) {
        return heading < Heading::West ? from : from + stepOf(heading);
    }
    [[nodiscard]] const Cell& at(QPoint point) const { return cells_[indexOf(point)]; }

    void keepClearOf(QRect squares);

    QRect area_;
    QPoint origin_;
    std::size_t width_;
    std::vector<Cell> cells_;
};

} // namespace towtank::diagram
