// Places boxes with Graphviz's `dot`. It reads graphs from standard input until that ends, each as
//
//     BOXES ARCS RANK-GAP BOX-GAP
//     WIDTH HEIGHT                      for each box
//     UPPER LOWER LEAST-RANKS WEIGHT    for each arc, with boxes counted from 0
//
// and writes `X Y`, the centre of each box, with Y growing downwards. It is given no text, and draws nothing.

#include <gvc.h>

#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr double pointsPerInch = 72;

// cgraph takes its strings as `char*`.
void set(void* element, std::string name, std::string value) {
    std::string otherwise;
    agsafeset(element, name.data(), value.data(), otherwise.data());
}

void setLength(void* element, const std::string& name, double points) {
    set(element, name, std::to_string(points / pointsPerInch));
}

bool readBoxes(Agraph_t* graph, std::size_t count, std::vector<Agnode_t*>& boxes) {
    double width = 0;
    double height = 0;
    while (boxes.size() < count && std::cin >> width >> height) {
        Agnode_t* box = agnode(graph, std::to_string(boxes.size()).data(), 1);
        set(box, "label", "");
        set(box, "shape", "box");
        set(box, "fixedsize", "true");
        setLength(box, "width", width);
        setLength(box, "height", height);
        boxes.push_back(box);
    }
    return boxes.size() == count;
}

bool readArcs(Agraph_t* graph, std::size_t count, const std::vector<Agnode_t*>& boxes) {
    for (std::size_t i = 0; i < count; ++i) {
        std::size_t upper = 0;
        std::size_t lower = 0;
        unsigned leastRanks = 0;
        unsigned weight = 0;
        if (!(std::cin >> upper >> lower >> leastRanks >> weight) || upper >= boxes.size() || lower >= boxes.size()) {
            return false;
        }
        Agedge_t* arc = agedge(graph, boxes[upper], boxes[lower], nullptr, 1);
        set(arc, "minlen", std::to_string(leastRanks));
        set(arc, "weight", std::to_string(weight));
    }
    return true;
}

bool layOutNextGraph(GVC_t* context) {
    std::size_t boxCount = 0;
    std::size_t arcCount = 0;
    double rankGap = 0;
    double boxGap = 0;
    std::cin >> boxCount >> arcCount >> rankGap >> boxGap;
    Agraph_t* graph = agopen(std::string("diagram").data(), Agdirected, nullptr);
    std::vector<Agnode_t*> boxes;
    if (!std::cin || !readBoxes(graph, boxCount, boxes) || !readArcs(graph, arcCount, boxes)) {
        return false;
    }
    setLength(graph, "ranksep", rankGap);
    setLength(graph, "nodesep", boxGap);
    set(graph, "splines", "none");
    constexpr std::size_t manyArcs = 300;
    if (arcCount > manyArcs) {
        // The last rounds of straightening and untangling take most of the time, and change little.
        set(graph, "nslimit", "2");
        set(graph, "mclimit", "0.5");
    }
    if (gvLayout(context, graph, "dot") != 0) {
        return false;
    }
    for (Agnode_t* box : boxes) {
        std::cout << ND_coord(box).x << ' ' << -ND_coord(box).y << '\n';
    }
    gvFreeLayout(context, graph);
    agclose(graph);
    return true;
}

} // namespace

int main() {
    GVC_t* context = gvContext();
    while (!(std::cin >> std::ws).eof()) {
        if (!layOutNextGraph(context)) {
            std::cerr << "towtank-layout: the graph could not be read or laid out\n";
            return 2;
        }
    }
    return 0;
}
