#pragma once

#include "core/diagram/routing/Labeller.h"
#include "core/diagram/routing/Trunks.h"

namespace towtank::diagram {

/// A placed diagram on its grid, with the edges that have been laid so far. Edges are named by their indexes.
class Wiring {
public:
    /// An edge with all that `lay` has found for it.
    struct Wire {
        std::size_t index = 0;
        Edge edge;
        Track track;
        int portCosts = 0;
    };

    /// `pains` is for its `TrackSearch`.
    Wiring(Diagram& diagram, QRect area, int pains);

    /// Finds a route and places for the labels. It keeps away from the ends of `shunned`. False if there is no way.
    bool lay(std::size_t index, const Track& shunned = {});
    /// Gives the edge the geometry of `before`, if nothing is in the way of that.
    void keep(std::size_t index, const Edge& before);
    Wire lift(std::size_t index);
    void putBack(const Wire& wire);
    /// Finds new places for those of its labels that later lines have cut through.
    void mendLabels(std::size_t index);
    void mendCaptions();

    [[nodiscard]] bool isLaid(std::size_t index) const { return !tracks_[index].empty(); }
    /// Whether nothing else depends on its route.
    [[nodiscard]] bool canLift(std::size_t index) const;
    /// In the units of `stepCost`: what it loses by crossings, by shared stretches and by badly placed labels.
    [[nodiscard]] int trouble(std::size_t index) const;
    /// Its trouble, and what its length, bends and ports cost.
    [[nodiscard]] int cost(std::size_t index) const;
    /// The edges that cross it or run next to it.
    [[nodiscard]] std::vector<std::size_t> rivalsOf(std::size_t index) const;
    [[nodiscard]] std::int64_t effort() const { return search_.effort(); }

private:
    void layNodes();
    [[nodiscard]] const Trunk* trunkOf(const Edge& edge) const;
    [[nodiscard]] Grid::Owner ownerOf(std::size_t index) const;
    [[nodiscard]] TrackSearch::Request requestFor(std::size_t index, EdgeEnd& first, EdgeEnd& last);
    [[nodiscard]] std::vector<Port> portsFor(const Edge& edge, EdgeEnd& end, const EdgeEnd& other);
    void place(std::size_t index, Label& label);

    Diagram& diagram_;
    std::vector<bool> containers_;
    Grid grid_;
    TrackSearch search_;
    Labeller labeller_;
    QHash<QString, Trunk> trunks_;
    std::vector<Track> tracks_;
    std::vector<int> portCosts_;
};

} // namespace towtank::diagram
