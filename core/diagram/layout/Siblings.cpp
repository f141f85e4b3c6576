#include "core/diagram/layout/Siblings.h"

#include <algorithm>
#include <cmath>

namespace towtank::diagram {
namespace {

constexpr std::size_t unreached = SIZE_MAX;
using Successors = std::vector<std::vector<std::size_t>>;

/// Gives each node that `start` leads to, and that has none yet, its distance.
void spread(const Successors& next, std::size_t start, std::vector<std::size_t>& distances) {
    distances[start] = 0;
    std::vector<std::size_t> queue = {start};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const std::size_t other : next[queue[i]]) {
            if (distances[other] == unreached) {
                distances[other] = distances[queue[i]] + 1;
                queue.push_back(other);
            }
        }
    }
}

/// Ties without a cycle, added one by one.
class Hierarchy {
public:
    explicit Hierarchy(std::size_t count) : below_(count), above_(count), rowsAbove_(count), rowsBelow_(count) {}

    void add(const Tie& tie) {
        below_[tie.upper].push_back(tie.lower);
        above_[tie.lower].push_back(tie.upper);
        lengthen(below_, rowsAbove_, tie.lower, rowsAbove_[tie.upper] + 1);
        lengthen(above_, rowsBelow_, tie.upper, rowsBelow_[tie.lower] + 1);
    }

    [[nodiscard]] bool isAbove(std::size_t upper, std::size_t lower) const {
        std::vector<std::size_t> distances(below_.size(), unreached);
        spread(below_, upper, distances);
        return distances[lower] != unreached;
    }

    /// How many rows the longest chain through such a tie would take.
    [[nodiscard]] int rowsWith(std::size_t upper, std::size_t lower) const {
        return rowsAbove_[upper] + rowsBelow_[lower] + 2;
    }

private:
    static void lengthen(const Successors& next, std::vector<int>& rows, std::size_t node, int least) {
        if (least > rows[node]) {
            rows[node] = least;
            for (const std::size_t other : next[node]) {
                lengthen(next, rows, other, least + 1);
            }
        }
    }

    Successors below_;
    Successors above_;
    std::vector<int> rowsAbove_;
    std::vector<int> rowsBelow_;
};

/// How far each is from a sibling that nothing leads to.
std::vector<std::size_t> depthsOf(std::size_t count, const std::vector<Tie>& ties) {
    Successors next(count);
    std::vector<bool> isEntered(count);
    for (const Tie& tie : ties) {
        next[tie.upper].push_back(tie.lower);
        isEntered[tie.lower] = true;
    }
    std::vector<std::size_t> depths(count, unreached);
    for (const bool entered : {false, true}) {
        for (std::size_t i = 0; i < count; ++i) {
            if (isEntered[i] == entered && depths[i] == unreached) {
                spread(next, i, depths);
            }
        }
    }
    return depths;
}

} // namespace

Siblings::Siblings(const Diagram& diagram, std::vector<std::size_t> members) : nodes(std::move(members)) {
    std::vector<std::size_t> holders(diagram.nodes.size(), unreached);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        holders[nodes[i]] = i;
    }
    for (std::size_t i = 0; i < holders.size(); ++i) {
        if (holders[i] == unreached && diagram.nodes[i].parent) {
            holders[i] = holders[*diagram.nodes[i].parent];
        }
    }
    const auto tie = [&](std::size_t upper, std::size_t lower, const Edge& edge) {
        if (holders[upper] != unreached && holders[lower] != unreached) {
            ties.push_back({holders[upper], holders[lower], &edge});
        }
    };
    for (const Edge& edge : diagram.edges) {
        if (edge.toEdge) {
            // An association class stands between the two ends, beside the line.
            tie(diagram.edges[*edge.toEdge].upper().node, edge.from.node, edge);
            tie(edge.from.node, diagram.edges[*edge.toEdge].lower().node, edge);
        } else {
            tie(edge.upper().node, edge.lower().node, edge);
        }
    }
}

std::vector<Tie> Siblings::downwardTies(bool isLow) const {
    std::vector<Tie> turned = ties;
    std::erase_if(turned, [](const Tie& tie) { return tie.upper == tie.lower; });
    // Late ones give way: the loose ones, and those far along a flow.
    const auto isFree = [](const Edge& edge) {
        return edge.flow == Edge::Flow::Loose && edge.from.tip != Tip::FilledDiamond && edge.weight == 1 &&
               !edge.toEdge;
    };
    const std::vector<std::size_t> depths = depthsOf(nodes.size(), turned);
    std::ranges::stable_sort(turned, {}, [&](const Tie& tie) {
        return std::tuple(tie.edge->flow == Edge::Flow::Loose, isFree(*tie.edge), depths[tie.upper]);
    });
    const int enoughRows = std::max(4, static_cast<int>(std::sqrt(nodes.size())));
    Hierarchy hierarchy(nodes.size());
    for (Tie& tie : turned) {
        const bool isTooTall =
            isLow && isFree(*tie.edge) &&
            hierarchy.rowsWith(tie.upper, tie.lower) > std::max(enoughRows, hierarchy.rowsWith(tie.lower, tie.upper));
        if (hierarchy.isAbove(tie.lower, tie.upper) || (isTooTall && !hierarchy.isAbove(tie.upper, tie.lower))) {
            std::swap(tie.upper, tie.lower);
        }
        hierarchy.add(tie);
    }
    return turned;
}

std::vector<std::size_t> Siblings::groups() const {
    Successors neighbours(nodes.size());
    for (const Tie& tie : ties) {
        neighbours[tie.upper].push_back(tie.lower);
        neighbours[tie.lower].push_back(tie.upper);
    }
    std::vector<std::size_t> distances(nodes.size(), unreached);
    std::vector<std::size_t> found(nodes.size(), unreached);
    std::size_t count = 0;
    for (std::size_t first = 0; first < nodes.size(); ++first) {
        if (found[first] == unreached) {
            spread(neighbours, first, distances);
            for (std::size_t i = first; i < nodes.size(); ++i) {
                found[i] = distances[i] == unreached ? unreached : std::min(found[i], count);
            }
            ++count;
        }
    }
    return found;
}

} // namespace towtank::diagram
