#pragma once

#include "core/source/Diagnostics.h"

namespace towtank::report {

enum class ExitStatus { Held = 0, Failed = 1, BadInput = 2 };

[[nodiscard]] inline ExitStatus exitStatusOf(const source::Diagnostics& diagnostics, bool everythingHeld) {
    return diagnostics.hasErrors() ? ExitStatus::BadInput : everythingHeld ? ExitStatus::Held : ExitStatus::Failed;
}

} // namespace towtank::report
