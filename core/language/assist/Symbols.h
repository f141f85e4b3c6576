#pragma once

#include "core/language/assist/Surroundings.h"

namespace towtank::language::assist {

/// Everything that a name at the place could mean. Of two with one name, the one that hides the other comes first.
[[nodiscard]] std::vector<Symbol> symbolsAt(Surroundings& around);

} // namespace towtank::language::assist
