#pragma once

#include "core/project/Messages.h"

namespace towtank::diag {

TOWTANK_MESSAGE(NoTests, "there are no tests; a test is written in a .jal file, as 'test name {{ ... }}'");
TOWTANK_MESSAGE(NoTestMatches, "no test's name matches '{0}'");
TOWTANK_MESSAGE(UnknownCommand, "'{0}' is not a command; a statement starts with '!' and a query with '?'");
TOWTANK_MESSAGE(WrongArgumentCount, "{0}::{1} takes another number of arguments");
TOWTANK_MESSAGE(NothingTo, "there is nothing to {0}");
TOWTANK_MESSAGE(ScriptsTooDeep, "scripts open each other more than {0} deep");

} // namespace towtank::diag
