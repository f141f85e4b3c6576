#pragma once

#include "core/diagram/Diagram.h"

namespace towtank::model {
struct Activity;
}

namespace towtank::diagram {

/// A pin is drawn where a flow meets it. A partition is written in brackets above the name of each of its actions.
[[nodiscard]] Diagram activityDiagram(const model::Activity& activity, const source::SourceSet& sources);

} // namespace towtank::diagram
