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
    /// False if the run goes on beyond them.
    bool reachesEnd = true;
};

/// Plays on from a statement of the test, to the end or until there are about `mostMessages`.
[[nodiscard]] RecordedCalls recordCalls(Replay& replay, std::size_t mostMessages);

} // namespace towtank::debug
