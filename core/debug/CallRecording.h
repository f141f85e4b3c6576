#pragma once

#include "core/debug/Step.h"
#include "core/model/behaviour/Interaction.h"

namespace towtank::debug {

class Replay;

/// The calls, creations and destructions of a stretch of a run, as a sequence diagram.
struct RecordedCalls {
    /// A message has its arguments, or its result, in its name.
    model::Interaction interaction;
    /// For each message, the step that sent it.
    std::vector<Step> steps;
    /// The stretch, and whether it has all the calls after the prefix.
    Step first = 0;
    Step last = 0;
    bool isWhole = false;
};

/// Plays on to the end, or until there are about `mostMessages`. Calls in progress are shown as if they began here.
[[nodiscard]] RecordedCalls recordCalls(Replay& replay, std::size_t mostMessages);

} // namespace towtank::debug
