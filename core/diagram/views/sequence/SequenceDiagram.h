#pragma once

#include "core/diagram/Diagram.h"

namespace towtank::model {
struct Interaction;
}

namespace towtank::diagram {

/// Laid out already, and fixed. Its edges are the lifelines and then the messages, in the interaction's order.
[[nodiscard]] Diagram sequenceDiagram(const model::Interaction& interaction, const source::SourceSet& sources,
                                      const QString& fontFamily);

} // namespace towtank::diagram
