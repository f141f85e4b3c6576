#pragma once

namespace towtank::diagram {

/// One way to lay a diagram out. Which is best shows only once the lines have been found.
struct Manner {
    /// Associations are turned round to save rows.
    bool isLow = false;
    /// There is twice the room for labels.
    bool isRoomy = false;
};

} // namespace towtank::diagram
