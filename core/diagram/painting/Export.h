#pragma once

#include "core/diagram/Diagram.h"

namespace towtank::diagram {

/// Writes an arranged diagram, dark on white, in the format that the file's ending names. A file that is there already
/// is replaced only by a complete one. Returns what went wrong, or nothing.
[[nodiscard]] QString exportDiagram(const Diagram& diagram, const QString& path);

} // namespace towtank::diagram
