#pragma once

#include "core/diagram/routing/Grid.h"

#include <QHash>

namespace towtank::diagram {

/// The stretch that the edges of a bundle share, from the point where they meet to their common node.
struct Trunk {
    Track track;
    Grid::Owner owner = 0;
};

/// Lays a trunk for each bundle that has several edges and room for one. Their owners come after those of the edges.
[[nodiscard]] QHash<QString, Trunk> layTrunks(const Diagram& diagram, Grid& grid);

} // namespace towtank::diagram
