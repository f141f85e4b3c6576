#pragma once

#include "core/diagram/layout/Placement.h"

namespace towtank::diagram {

// Where the user has put the boxes of each view, kept in `.towtank/diagrams.json` in the project's folder.

/// Empty if there are none, or the file cannot be read.
[[nodiscard]] Places loadPlaces(const QString& folder, const QString& viewId);
/// Leaves the other views' places as they are. Returns what went wrong, or nothing.
[[nodiscard]] QString savePlaces(const QString& folder, const QString& viewId, const Places& places);

} // namespace towtank::diagram
