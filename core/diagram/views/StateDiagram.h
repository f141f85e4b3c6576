#pragma once

#include "core/diagram/Diagram.h"

namespace towtank::model {
struct Behaviours;
struct StateMachine;
} // namespace towtank::model

namespace towtank::diagram {

/// `behaviours` has the machines that its submachine states name.
[[nodiscard]] Diagram stateDiagram(const model::StateMachine& machine, const model::Behaviours& behaviours,
                                   const source::SourceSet& sources);

} // namespace towtank::diagram
