#include "core/diagram/routing/Trunks.h"

#include <map>

namespace towtank::diagram {

QHash<QString, Trunk> layTrunks(const Diagram& diagram, Grid& grid) {
    struct Bundle {
        int edges = 0;
        int below = 0;
        double sumOfX = 0;
        Tip tip = Tip::None;
    };
    std::map<std::size_t, std::map<QString, Bundle>> bundlesByNode;
    for (const Edge& edge : diagram.edges) {
        if (!edge.bundle.isEmpty() && edge.from.node != edge.to.node) {
            const QRectF& branch = diagram.nodes[edge.lower().node].box;
            Bundle& bundle = bundlesByNode[edge.upper().node][edge.bundle];
            ++bundle.edges;
            bundle.tip = edge.upper().tip;
            bundle.below += branch.top() >= diagram.nodes[edge.upper().node].box.top() ? 1 : 0;
            bundle.sumOfX += branch.center().x();
        }
    }
    QHash<QString, Trunk> trunks;
    for (const auto& [node, named] : bundlesByNode) {
        std::vector<std::pair<QString, Bundle>> bundles(named.begin(), named.end());
        std::erase_if(bundles, [](const auto& one) { return one.second.edges < 2; });
        std::ranges::stable_sort(bundles, {}, [](const auto& one) { return one.second.sumOfX / one.second.edges; });
        const QRect box = Grid::squaresOf(diagram.nodes[node].box);
        const int count = static_cast<int>(bundles.size());
        for (int i = 0; i < count; ++i) {
            const auto& [name, bundle] = bundles[i];
            const bool isDownwards = 2 * bundle.below >= bundle.edges;
            const QPoint root(box.left() + box.width() * (i + 1) / (count + 1),
                              isDownwards ? box.bottom() + 1 : box.top());
            const QPoint way = stepOf(isDownwards ? Heading::South : Heading::North);
            const QPoint fork = root + way * (4 + i % 2);
            const Trunk trunk = {Grid::trackOf(std::array<QPointF, 2>{fork * pitch, root * pitch}),
                                 static_cast<Grid::Owner>(diagram.edges.size() + 1 + trunks.size())};
            if (grid.isPassable(trunk.track) && grid.clearance(fork) > 1) {
                grid.lay(trunk.track, trunk.owner);
                if (bundle.tip == Tip::Triangle) {
                    // It is wider than the inset of a label.
                    grid.fill({root + QPoint(-1, isDownwards ? 0 : -2), QSize(2, 2)}, Grid::Fill::Text);
                }
                trunks.insert(name, trunk);
            }
        }
    }
    return trunks;
}

} // namespace towtank::diagram
