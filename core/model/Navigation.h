#pragma once

#include "core/model/Model.h"

namespace towtank::model {

/// Gives the classes at each association's ends the properties that navigate it.
void addNavigation(Model& model);

} // namespace towtank::model
