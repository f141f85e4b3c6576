#pragma once

#include "core/formats/Reading.h"

namespace towtank::formats {

/// Makes the model's flat protocol state machines run. Each gets a hidden attribute for its object's state, and each
/// operation that it mentions gets a precondition and a postcondition that stand for its transitions.
///
/// Machines with nested states, pseudostates or effects are left as diagrams.
void enforceProtocols(Reading& reading);

} // namespace towtank::formats
