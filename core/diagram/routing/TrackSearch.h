#pragma once

#include "core/diagram/routing/Grid.h"

namespace towtank::diagram {

/// Where a line may start or end, the way that it leaves from there, and how much worse that is than the best place.
struct Port {
    QPoint point;
    Heading heading = Heading::South;
    int cost = 0;
};

/// What one step along a line costs. All other costs are in proportion to it.
inline constexpr int stepCost = 10;
inline constexpr int bendCost = 50;
inline constexpr int crossingCost = 80;

/// Finds lines that are short, bend and cross little, and keep clear of boxes, text and each other (by A*).
class TrackSearch {
public:
    struct Request {
        std::vector<Port> starts;
        std::vector<Port> goals;
        Grid::Owner owner = 0;
        /// The row along which the branches of a bundle like to run.
        std::optional<int> busRow;
        /// Containers that the line has no business in.
        std::vector<QRect> closedAreas;
        /// The innermost container that holds both ends, if any.
        std::optional<QRect> home;
    };

    /// It tries `pains` points for the best line, before it settles for a good one.
    TrackSearch(const Grid& grid, int pains) : grid_(grid), pains_(pains) {}

    /// Empty if there is no way through, or none was found with reasonable effort.
    [[nodiscard]] Track find(const Request& request);
    /// How many points it has gone on from, in all its searches.
    [[nodiscard]] std::int64_t effort() const { return effort_; }

private:
    /// Of one point, by the heading of arrival.
    struct Visit {
        std::uint32_t round = 0;
        std::array<std::int32_t, 4> costs = {};
        std::array<Heading, 4> before = {};
        std::uint8_t closed = 0;
        std::uint8_t started = 0;
        std::uint8_t goals = 0;
    };
    class Attempt;

    const Grid& grid_;
    int pains_;
    std::int64_t effort_ = 0;
    std::vector<Visit> visits_;
    std::uint32_t round_ = 0;
};

} // namespace towtank::diagram
