#pragma once

#include "core/formats/Reading.h"
#include "core/model/behaviour/StateMachine.h"

namespace towtank::formats {

/// Reads `psm ... end`. Its triggers have only their labels.
[[nodiscard]] model::StateMachine parseStateMachine(language::Cursor& in);

/// Finds the operations that its triggers name, and adds it to the model. The model's structure must be complete.
void addStateMachine(Reading& reading, const model::Classifier& context, model::StateMachine machine);

} // namespace towtank::formats
