#pragma once

#include "core/runtime/Structure.h"

namespace towtank::runtime {

/// Adds a fault if the object is a composite part of several wholes, and one if it is a part of itself.
void checkComposition(const Reader& reader, const Value& object, std::vector<StructureFault>& faults);

} // namespace towtank::runtime
