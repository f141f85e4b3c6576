#include "core/diagram/layout/Arrangement.h"

#include "core/diagram/layout/Measuring.h"
#include "core/diagram/routing/Router.h"
#include "core/diagram/routing/TrackSearch.h"

#include <QDeadlineTimer>

namespace towtank::diagram {
namespace {

/// Several are tried only for a diagram that is new, and small enough.
std::vector<Manner> mannersFor(const ArrangementRequest& request) {
    const Diagram& diagram = request.diagram;
    constexpr std::size_t mostEdges = 60;
    const auto isKnown = [&](const Node& node) { return request.places.contains(node.key); };
    if (diagram.edges.size() > mostEdges || std::ranges::any_of(diagram.nodes, isKnown)) {
        return {{.isLow = true}};
    }
    const auto isLoose = [](const Edge& edge) { return edge.flow == Edge::Flow::Loose; };
    if (diagram.isChanging || std::ranges::none_of(diagram.edges, isLoose)) {
        return {{.isLow = true}, {.isRoomy = true}};
    }
    return {{}, {.isLow = true}, {.isRoomy = true}, {true, true}};
}

} // namespace

bool ArrangementRequest::isQuick() const {
    constexpr std::size_t mostNodes = 100;
    constexpr std::size_t mostEdges = 150;
    return diagram.isFixed ||
           (diagram.nodes.size() <= mostNodes && diagram.edges.size() <= mostEdges && !needsGraphviz(diagram, places));
}

Arrangement arrange(ArrangementRequest request) {
    Diagram& wanted = request.diagram;
    if (wanted.isFixed) {
        return {std::move(wanted)};
    }
    constexpr std::size_t mostParts = 4000;
    if (const std::size_t parts = wanted.nodes.size() + wanted.edges.size(); parts > mostParts) {
        wanted = {.remark = QCoreApplication::translate("Diagram", "It has %L1 boxes and lines, and the limit is %L2")
                                .arg(parts)
                                .arg(mostParts)};
    }
    wanted.fontFamily = request.fontFamily;
    measure(wanted, Typeface(wanted.fontFamily));
    Graphviz graphviz(request.program, request.stop);
    std::optional<double> leastCost;
    Arrangement best;
    for (const Manner manner : mannersFor(request)) {
        Diagram diagram = wanted;
        placeNodes(diagram, request.places, request.movedKey, manner, graphviz);
        if (leastCost && !graphviz.problem().isEmpty()) {
            break;
        }
        const QDeadlineTimer deadline(request.program.patience);
        const int trouble = routeEdges(diagram, request.previous,
                                       [&] { return request.stop.stop_requested() || deadline.hasExpired(); });
        const QString problem =
            deadline.hasExpired() ? Graphviz::tr("finding its lines took too long") : graphviz.problem();
        // As far as it must be zoomed out to fit a screen.
        constexpr double screenShape = 1.5;
        const double extent = std::max(diagram.bounds().width() / screenShape, diagram.bounds().height());
        if (const double cost = trouble + extent / 2; !leastCost || cost < *leastCost) {
            leastCost = cost;
            best = {std::move(diagram), problem};
        }
        if (trouble < crossingCost || !problem.isEmpty()) {
            break;
        }
    }
    if (request.stop.stop_requested()) {
        best.problem = Graphviz::tr("layout was stopped");
    }
    return best;
}

} // namespace towtank::diagram
