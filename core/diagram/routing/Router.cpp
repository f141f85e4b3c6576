#include "core/diagram/routing/Router.h"

#include "core/diagram/routing/Wiring.h"

#include <algorithm>
#include <numeric>

namespace towtank::diagram {
namespace {

/// Equal for two edges if one's geometry would serve for the other.
QString signatureOf(const Diagram& diagram, const Edge& edge) {
    QString signature = edge.bundle;
    for (const EdgeEnd* end : {&edge.from, &edge.to}) {
        const QRect box = diagram.nodes[end->node].box.toRect();
        signature += QString::asprintf("|%d %d %d %d", box.x(), box.y(), box.width(), box.height());
    }
    for (const Label* label : labelsOf(edge)) {
        signature += u'|' + label->text;
    }
    return signature;
}

/// What stands in for a route that could not be found.
void routeStraight(const Diagram& diagram, Edge& edge) {
    const QRectF& from = diagram.nodes[edge.from.node].box;
    const QRectF& to = diagram.nodes[edge.to.node].box;
    const bool isDownwards = from.top() < to.top();
    edge.route = {{from.center().x(), isDownwards ? from.bottom() : from.top()},
                  {to.center().x(), isDownwards ? to.top() : to.bottom()}};
    double y = 0;
    for (Label* label : labelsOf(edge)) {
        label->box.moveTopLeft((edge.route.front() + edge.route.back()) / 2 + QPointF(0, y));
        y += label->box.height();
    }
}

/// Counted in points searched and not in time, so that a diagram is the same on every machine.
struct Effort {
    int perLine = 0;
    /// On trying again once all lines are there.
    std::int64_t onImproving = 0;
};

Effort effortFor(const Diagram& diagram, const Diagram& previous) {
    constexpr std::size_t manyEdges = 80;
    if (!previous.nodes.empty()) {
        // Someone is stepping or typing, and waiting for it.
        return {5'000, 10'000};
    }
    return {diagram.edges.size() < manyEdges ? 50'000 : 6'000,
            std::min<std::int64_t>(1'200'000, 25'000 * std::ssize(diagram.edges))};
}

class Router {
public:
    Router(Diagram& diagram, QRect area, Effort effort, const std::function<bool()>& givesUp)
        : diagram_(diagram),
          wiring_(diagram, area, effort.perLine),
          effort_(effort),
          givesUp_(givesUp),
          isNew_(diagram.edges.size()) {}

    int route(const Diagram& previous) {
        keepRoutes(previous);
        const std::vector<std::size_t> order = inOrderOfRouting();
        for (const std::size_t edge : order) {
            isNew_[edge] = true;
            if (givesUp_() || !wiring_.lay(edge)) {
                routeStraight(diagram_, diagram_.edges[edge]);
            }
        }
        mendLabels();
        lastEffort_ = wiring_.effort() + effort_.onImproving;
        for (int round = 0; round < 2; ++round) {
            std::ranges::for_each(order, [this](std::size_t edge) { improve(edge); });
            mendLabels();
        }
        wiring_.mendCaptions();
        return std::transform_reduce(order.begin(), order.end(), 0, std::plus(),
                                     [this](std::size_t edge) { return wiring_.trouble(edge); });
    }

private:
    void keepRoutes(const Diagram& previous) {
        QMultiHash<QString, const Edge*> old;
        for (auto edge = previous.edges.rbegin(); edge != previous.edges.rend(); ++edge) {
            old.insert(signatureOf(previous, *edge), &*edge);
        }
        for (std::size_t i = 0; i < diagram_.edges.size() && !old.isEmpty(); ++i) {
            if (const Edge* before = old.take(signatureOf(diagram_, diagram_.edges[i]))) {
                wiring_.keep(i, *before);
            }
        }
    }

    /// Those that come first get the straightest lines.
    [[nodiscard]] std::vector<std::size_t> inOrderOfRouting() const {
        std::vector<std::size_t> order;
        for (std::size_t i = 0; i < diagram_.edges.size(); ++i) {
            if (!wiring_.isLaid(i)) {
                order.push_back(i);
            }
        }
        std::ranges::stable_sort(order, {}, [this](std::size_t i) {
            const Edge& edge = diagram_.edges[i];
            const QPointF way = diagram_.nodes[edge.lower().node].place() - diagram_.nodes[edge.upper().node].place();
            return std::tuple(edge.toEdge.has_value(), edge.flow == Edge::Flow::Loose, way.y() <= 0,
                              3 * std::abs(way.x()) + std::abs(way.y()));
        });
        return order;
    }

    void mendLabels() {
        for (std::size_t edge = 0; edge < diagram_.edges.size() && !givesUp_(); ++edge) {
            wiring_.mendLabels(edge);
        }
    }

    [[nodiscard]] bool isWorthImproving(std::size_t edge) const {
        return wiring_.effort() < lastEffort_ && !givesUp_() && wiring_.canLift(edge) && wiring_.trouble(edge) > 0;
    }

    /// An edge that came late may be better off going before one of its rivals, or leaving by other ports.
    void improve(std::size_t edge) {
        if (!isWorthImproving(edge)) {
            return;
        }
        for (const std::size_t rival : wiring_.rivalsOf(edge)) {
            if (isNew_[rival] && isWorthImproving(edge) && wiring_.canLift(rival)) {
                tryAgain({edge, rival});
            }
        }
        if (isWorthImproving(edge)) {
            tryAgain({edge});
        }
    }

    void tryAgain(const std::vector<std::size_t>& edges) {
        const auto total = [&] {
            return std::transform_reduce(edges.begin(), edges.end(), 0, std::plus(),
                                         [this](std::size_t edge) { return wiring_.cost(edge); });
        };
        const int before = total();
        std::vector<Wiring::Wire> lifted;
        std::ranges::transform(edges, std::back_inserter(lifted), [this](auto edge) { return wiring_.lift(edge); });
        const Track shunned = edges.size() == 1 ? lifted.front().track : Track();
        if (std::ranges::all_of(edges, [&](auto edge) { return wiring_.lay(edge, shunned); }) && total() < before) {
            return;
        }
        for (const std::size_t edge : edges) {
            if (wiring_.isLaid(edge)) {
                wiring_.lift(edge);
            }
        }
        std::ranges::for_each(lifted, [this](const Wiring::Wire& wire) { wiring_.putBack(wire); });
    }

    Diagram& diagram_;
    Wiring wiring_;
    Effort effort_;
    const std::function<bool()>& givesUp_;
    /// Edges that were kept stay as they are.
    std::vector<bool> isNew_;
    std::int64_t lastEffort_ = 0;
};

} // namespace

int routeEdges(Diagram& diagram, const Diagram& previous, const std::function<bool()>& givesUp) {
    QRectF boxes;
    for (const Node& node : diagram.nodes) {
        boxes |= node.box;
    }
    constexpr int margin = 30;
    const QRect area = Grid::squaresOf(boxes).adjusted(-margin, -margin, margin, margin);
    constexpr double mostSquares = 12e6;
    if (static_cast<double>(area.width()) * area.height() <= mostSquares) {
        return Router(diagram, area, effortFor(diagram, previous), givesUp).route(previous);
    }
    for (Edge& edge : diagram.edges) {
        routeStraight(diagram, edge);
    }
    for (Node& node : diagram.nodes) {
        node.caption.box.moveTopLeft(node.box.topRight());
    }
    return 0;
}

} // namespace towtank::diagram
