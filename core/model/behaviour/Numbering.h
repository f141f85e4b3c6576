#pragma once

#include "core/model/behaviour/Interaction.h"

namespace towtank::model {

/// Unless some have numbers already, gives the messages those of a communication diagram: what a receiver sends while
/// it handles call 2 is 2.1, 2.2 and so on. Replies get none.
void numberMessages(Interaction& interaction);

} // namespace towtank::model
