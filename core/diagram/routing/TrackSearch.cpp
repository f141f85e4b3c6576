#include "core/diagram/routing/TrackSearch.h"

#include <algorithm>
#include <queue>

namespace towtank::diagram {
namespace {

constexpr int sharedStepCost = 6;

constexpr int overlapCost = 400;
/// By the emptier of the two squares beside the step.
constexpr std::array throughCosts = {0, 35, 150};
constexpr int trespassCost = 40;
constexpr int alongsideCost = 6;
/// By clearance. A bend right next to a box would leave no room for an arrowhead.
constexpr std::array<int, Grid::farClearance + 1> nearBoxStepCosts = {30, 14, 3, 0, 0};
constexpr std::array<int, Grid::farClearance + 1> nearBoxBendCosts = {400, 200, 25, 4, 0};

constexpr std::uint8_t bitOf(Heading heading) {
    return 1U << static_cast<unsigned>(heading);
}

} // namespace

class TrackSearch::Attempt {
public:
    /// `haste` is how much the way still to go counts, in tenths. Above 10 the search is quicker and less exact.
    Attempt(TrackSearch& search, const Request& request, int haste)
        : search_(search), grid_(search.grid_), request_(request), haste_(haste) {
        ++search_.round_;
        for (const Port& goal : request.goals) {
            target_ |= QRect(goal.point, goal.point);
            visit(goal.point).goals |= bitOf(turned(goal.heading, 2));
            cheapestGoal_ = std::min(cheapestGoal_, goal.cost);
        }
    }

    Track run(int budget) {
        for (const Port& start : request_.starts) {
            advance(start.point, start.heading, start.cost, std::nullopt);
        }
        while (!open_.empty() && budget > 0) {
            const Entry entry = open_.top();
            open_.pop();
            if (entry.isArrival) {
                return trace(entry.point, entry.heading);
            }
            Visit& here = visit(entry.point);
            if ((here.closed & bitOf(entry.heading)) == 0) {
                here.closed |= bitOf(entry.heading);
                --budget;
                ++search_.effort_;
                expand(entry.point, entry.heading, here);
            }
        }
        return {};
    }

private:
    struct Entry {
        int estimate = 0;
        int cost = 0;
        QPoint point;
        Heading heading = Heading::East;
        bool isArrival = false;

        bool operator<(const Entry& other) const {
            return estimate != other.estimate ? estimate > other.estimate : cost < other.cost;
        }
    };

    Visit& visit(QPoint point) {
        Visit& found = search_.visits_[grid_.indexOf(point)];
        if (found.round != search_.round_) {
            found = {search_.round_, {INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX}};
        }
        return found;
    }

    [[nodiscard]] bool isStranger(QPoint point, Heading heading) const {
        const Grid::Owner owner = grid_.ownerOf(point, heading);
        return owner != 0 && owner != request_.owner;
    }

    void expand(QPoint point, Heading heading, const Visit& here) {
        const int cost = here.costs[static_cast<std::size_t>(heading)];
        if ((here.goals & bitOf(heading)) != 0) {
            const auto goal = std::ranges::find_if(request_.goals, [&](const Port& port) {
                return port.point == point && port.heading == turned(heading, 2);
            });
            open_.push({cost + goal->cost - cheapestGoal_, INT32_MAX, point, heading, true});
        }
        const bool meetsLine = isStranger(point, turned(heading, 1)) || isStranger(point, turned(heading, 3));
        advance(point, heading, cost + (meetsLine ? crossingCost : 0), heading);
        // Two lines that turn at one point cannot be told from two that cross there.
        const int bend = bendCost + nearBoxBendCosts[grid_.clearance(point)] + (meetsLine ? overlapCost : 0);
        advance(point, turned(heading, 1), cost + bend, heading);
        advance(point, turned(heading, 3), cost + bend, heading);
    }

    void advance(QPoint from, Heading heading, int cost, std::optional<Heading> before) {
        const QPoint to = from + stepOf(heading);
        const auto [emptier, fuller] = grid_.beside(from, heading);
        if (fuller == Grid::Fill::Box || !grid_.area().contains(to)) {
            return;
        }
        const Grid::Owner owner = grid_.ownerOf(from, heading);
        if (owner == request_.owner) {
            cost += sharedStepCost;
        } else {
            const QPoint aside = stepOf(turned(heading, 1));
            cost += !isVertical(heading) && request_.busRow == from.y() ? sharedStepCost : stepCost;
            cost += nearBoxStepCosts[grid_.clearance(to)] + (owner != 0 ? overlapCost : 0);
            cost += throughCosts[static_cast<std::size_t>(emptier)] + (fuller != Grid::Fill::Free ? alongsideCost : 0);
            cost += isStranger(from + aside, heading) || isStranger(from - aside, heading) ? alongsideCost : 0;
            cost +=
                isStranger(from + 2 * aside, heading) || isStranger(from - 2 * aside, heading) ? alongsideCost / 3 : 0;
            cost += request_.home && !request_.home->contains(to) ? trespassCost : 0;
            for (const QRect& closed : request_.closedAreas) {
                cost += closed.contains(to) ? trespassCost : 0;
            }
        }
        Visit& next = visit(to);
        const auto slot = static_cast<std::size_t>(heading);
        if (cost < next.costs[slot] && (next.closed & bitOf(heading)) == 0) {
            next.costs[slot] = cost;
            next.before[slot] = before.value_or(heading);
            next.started = before ? next.started & ~bitOf(heading) : next.started | bitOf(heading);
            open_.push({cost + remaining(to, heading), cost, to, heading});
        }
    }

    [[nodiscard]] int remaining(QPoint point, Heading heading) const {
        const int across = std::clamp(point.x(), target_.left(), target_.right()) - point.x();
        const int down = std::clamp(point.y(), target_.top(), target_.bottom()) - point.y();
        const int ahead = QPoint::dotProduct({across, down}, stepOf(heading));
        const int aside = isVertical(heading) ? across : down;
        const int bends = ahead < 0 ? 2 : aside != 0 ? 1 : 0;
        const int steps = std::abs(across) * (request_.busRow ? sharedStepCost : stepCost) + std::abs(down) * stepCost;
        return steps * haste_ / 10 + bends * bendCost;
    }

    Track trace(QPoint point, Heading heading) {
        Track track = {point};
        for (bool isFirst = false; !isFirst;) {
            const Visit& here = visit(track.back());
            isFirst = (here.started & bitOf(heading)) != 0;
            track.push_back(track.back() - stepOf(heading));
            heading = here.before[static_cast<std::size_t>(heading)];
        }
        std::ranges::reverse(track);
        return track;
    }

    TrackSearch& search_;
    const Grid& grid_;
    const Request& request_;
    int haste_;
    QRect target_;
    int cheapestGoal_ = INT32_MAX;
    std::priority_queue<Entry> open_;
};

Track TrackSearch::find(const Request& request) {
    visits_.resize(grid_.size());

    const std::array<std::pair<int, int>, 4> hasteAndBudget = {
        {{10, pains_}, {16, 6'000}, {30, 12'000}, {120, 200'000}}};
    for (const auto& [haste, budget] : hasteAndBudget) {
        if (Track track = Attempt(*this, request, haste).run(budget); !track.empty()) {
            return track;
        }
    }
    return {};
}

} // namespace towtank::diagram
