#pragma once

#include "core/report/ExitStatus.h"

namespace towtank::cli {

report::ExitStatus runCommandLine(int argc, const char* const* argv);

} // namespace towtank::cli
