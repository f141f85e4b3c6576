#pragma once

#include "core/diagram/Diagram.h"

namespace towtank::diagram {

/// An edge as it looks among siblings: an end that lies deeper counts as the sibling that holds it.
struct Tie {
    /// Indexes into `Siblings::nodes`.
    std::size_t upper = 0;
    std::size_t lower = 0;
    const Edge* edge = nullptr;
};

/// The nodes directly inside one container, or those inside none.
struct Siblings {
    Siblings(const Diagram& diagram, std::vector<std::size_t> members);

    /// The ties between different siblings, turned so that they have no cycle. See `Manner::isLow`.
    [[nodiscard]] std::vector<Tie> downwardTies(bool isLow) const;
    /// For each sibling, the number of the connected group that it is in. They count from 0 in order of appearance.
    [[nodiscard]] std::vector<std::size_t> groups() const;

    std::vector<std::size_t> nodes;
    std::vector<Tie> ties;
};

} // namespace towtank::diagram
