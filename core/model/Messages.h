#pragma once

#include "core/source/Message.h"

namespace towtank::diag {

TOWTANK_MESSAGE(DeclaredHere, "'{0}' is declared here");
TOWTANK_MESSAGE(DefinedTwice, "{0} '{1}' is defined twice");
TOWTANK_MESSAGE(InheritanceCycle, "'{0}' inherits from itself");
TOWTANK_MESSAGE(InheritanceTooDeep, "'{0}' has more than {1} ancestors");
TOWTANK_MESSAGE(IncompatibleOverride, "'{0}' overrides '{1}' with a result that does not conform to it");

} // namespace towtank::diag
