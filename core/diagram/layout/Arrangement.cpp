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
    constexpr std::size_t mostParts = 4000;
    if (!diagram.isFixed && diagram.nodes.size() + diagram.edges.size() > mostParts) {
        diagram = {.remark = QCoreApplication::translate("Diagram", "It has %L1 boxes and lines, and the limit is %L2")
                                 .arg(diagram.nodes.size() + diagram.edges.size())
                                 .arg(mostParts)};
    }
    if (!diagram.isFixed) {
        diagram.fontFamily = request.fontFamily;
    }
    Graphviz graphviz(request.program, request.stop);
    if (!diagram.isFixed && !diagram.nodes.empty()) {
        measure(diagram, Typeface(request.fontFamily));
        placeNodes(diagram, request.places, request.movedKey, graphviz);
        routeEdges(diagram, request.previous, request.stop);
    }
    return {std::move(diagram), graphviz.problem()};
}

} // namespace towtank::diagram
