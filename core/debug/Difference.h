#pragma once

#include "core/debug/Replay.h"
#include "core/debug/Views.h"

namespace towtank::debug {

/// What is different at two steps, found from the journal. It leaves the replay at the earlier one.
[[nodiscard]] Comparison compareSteps(const source::SourceSet& sources, Replay& replay, Step one, Step other,
                                      const Interest& interest);

} // namespace towtank::debug
