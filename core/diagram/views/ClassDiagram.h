#pragma once

#include "core/diagram/Diagram.h"

namespace towtank::model {
class Model;
}

namespace towtank::diagram {

/// The model's own classifiers or, with a `package`, those directly in it. Others that they inherit from or are
/// associated with appear by name alone.
[[nodiscard]] Diagram classDiagram(const model::Model& model, const source::SourceSet& sources,
                                   const std::vector<std::string>* package = nullptr);

} // namespace towtank::diagram
