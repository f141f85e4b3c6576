#pragma once

#include "core/language/Messages.h"

namespace towtank::diag {

// Files
TOWTANK_MESSAGE(CannotRead, "cannot read '{0}': {1}");
TOWTANK_MESSAGE(CannotWrite, "cannot write '{0}': {1}");
TOWTANK_MESSAGE(FileTooLarge, "the file is larger than the limit of {0} MB");
TOWTANK_MESSAGE(NotText, "this is not a text file, or it is UTF-16 without a byte order mark; save it as UTF-8");

// Rules and bodies
TOWTANK_MESSAGE(NotInModel, "the model's {0} has no operation '{1}'");

// USE
TOWTANK_MESSAGE(BadMultiplicity, "the lower bound {0} is above the upper bound {1}");
TOWTANK_MESSAGE(WrongKindOfType, "'{0}' is not {1}");
TOWTANK_MESSAGE(InheritanceConflict, "{0} inherits two different features named '{1}'");
TOWTANK_MESSAGE(RoleConflict,
                "from {0}, the role '{1}' leads along two associations; give one of them another role name");
TOWTANK_MESSAGE(UnknownRole, "there is no inherited role named '{0}'");
TOWTANK_MESSAGE(NeedsResultType, "the query '{0}' needs a result type");
TOWTANK_MESSAGE(BadConstructor, "the constructor '{0}' {1}");
TOWTANK_MESSAGE(OnlyBinary, "only an association with two ends can have {0}");
TOWTANK_MESSAGE(NeedsOneStart, "the state machine '{0}' needs exactly one transition from an initial state");
TOWTANK_MESSAGE(ImportCycle, "'{0}' imports itself");
TOWTANK_MESSAGE(UseCannotHold, "the .use notation cannot hold {0}; {1}");
TOWTANK_MESSAGE(UseRefuses, "USE refuses {0}");
TOWTANK_MESSAGE(NotExported, "'{0}' defines no '{1}'");

} // namespace towtank::diag
