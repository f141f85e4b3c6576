#pragma once

#include "core/diagram/routing/TrackSearch.h"

namespace towtank::diagram {

/// Finds free squares for labels, and takes them. A label that has no room near its line is tied to it by a leader.
class Labeller {
public:
    explicit Labeller(Grid& grid) : grid_(grid) {}

    /// Whether the end's role and multiplicity would fit, one on each side of a line that leaves by `port`.
    [[nodiscard]] bool hasRoom(const EdgeEnd& end, const Port& port) const;

    /// Near the start of `track`, which leaves `box` and has this `tip`.
    void placeAtEnd(Label& label, const Track& track, Grid::Owner owner, Tip tip, const QRectF& box);
    /// Beside `track`, near its point `wanted`.
    void placeAlong(Label& label, const Track& track, Grid::Owner owner, std::size_t wanted);
    void placeCaption(Node& node);
    /// Puts its box against the node at one of `ports`, and returns the middle of the box's far side.
    std::optional<Port> placeQualifier(Label& qualifier, std::vector<Port> ports, QPointF towards);

private:
    struct Spot {
        QRect squares;
        Qt::AlignmentFlag alignment = Qt::AlignHCenter;
        int cost = 0;
    };

    void takeBest(Label& label, std::vector<Spot> spots, Grid::Owner owner, QPoint anchor);
    [[nodiscard]] bool isInSight(QRect squares, QPoint anchor) const;
    [[nodiscard]] QRect nearestRoom(QSize size, QPoint anchor);

    Grid& grid_;
    /// How far below the grid the labels reach that found no room in it.
    int overflow_ = 0;
};

} // namespace towtank::diagram
