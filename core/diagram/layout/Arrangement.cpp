#include "core/diagram/layout/Arrangement.h"

#include "core/diagram/layout/Measuring.h"
#include "core/diagram/routing/Router.h"

namespace towtank::diagram {

bool ArrangementRequest::isQuick() const {
    constexpr std::size_t mostNodes = 100;
    constexpr std::size_t mostEdges = 150;
    return diagram.isFixed ||
           (diagram.nodes.size() <= mostNodes && diagram.edges.size() <= mostEdges && !needsGraphviz(diagram, places));
}

Arrangement arrange(ArrangementRequest request) {
    Diagram& diagram = request.diagram;
    Graphviz graphviz(request.program, request.stop);
    if (!diagram.isFixed && !diagram.nodes.empty()) {
        measure(diagram, Typeface(request.fontFamily));
        placeNodes(diagram, request.places, request.movedKey, graphviz);
        routeEdges(diagram, request.previous, request.stop);
    }
    return {std::move(diagram), graphviz.problem()};
}

} // namespace towtank::diagram
