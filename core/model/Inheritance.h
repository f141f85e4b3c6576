#pragma once

#include "core/model/Model.h"

namespace towtank::model {

/// Fills in `Classifier::ancestors`. A generalisation that closes a cycle is reported and dropped.
void orderAncestors(Model& model, source::Diagnostics& diagnostics);

/// Fills in `Operation::overridden` and `Operation::overriders`.
void findOverrides(Model& model, source::Diagnostics& diagnostics);

} // namespace towtank::model
