#pragma once

#include "core/diagram/layout/Placement.h"

namespace towtank::diagram {

struct ArrangementRequest {
    Diagram diagram;
    QString fontFamily;
    Places places;
    /// The node that the user has just dropped. If it overlaps another, it is the one that gives way.
    QString movedKey;
    /// The version on show. Its lines are kept where nothing has disturbed them.
    Diagram previous;
    LayoutProgram program;
    /// Stopping gives up on Graphviz and on finding good lines, but still yields a diagram.
    std::stop_token stop;

    /// Whether it needs no other process, and little enough time for the thread of a window.
    [[nodiscard]] bool isQuick() const;
};

struct Arrangement {
    Diagram diagram;
    /// Why it is drawn plainly, if it is.
    QString problem;
};

/// Measures the text, places the boxes, and then finds the lines and the places of their labels.
[[nodiscard]] Arrangement arrange(ArrangementRequest request);

} // namespace towtank::diagram
