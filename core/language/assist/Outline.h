#pragma once

#include "core/language/assist/Assistance.h"

namespace towtank::bytecode {
struct Program;
}

namespace towtank::language::assist {

/// Whatever in a project has a name and a place: classes, their features, associations, constraints and tests.
/// Each is named in full.
[[nodiscard]] std::vector<Symbol> outlineOf(const bytecode::Program& program);

} // namespace towtank::language::assist
