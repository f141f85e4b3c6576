#pragma once

#include "core/report/ExitStatus.h"

namespace towtank::cli {

/// For a mistake that no file is to blame for. It keeps the promise that `--json` always prints an object.
report::ExitStatus refuse(std::string_view reason, bool asJson);

} // namespace towtank::cli
