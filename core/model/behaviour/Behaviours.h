#pragma once

#include "core/model/behaviour/Activity.h"
#include "core/model/behaviour/Interaction.h"
#include "core/model/behaviour/StateMachine.h"

#include <deque>

namespace towtank::model {

/// The diagrams of a model other than its class diagram. Elements keep their addresses.
struct Behaviours {
    std::deque<StateMachine> stateMachines;
    std::deque<Interaction> interactions;
    std::deque<Activity> activities;
};

} // namespace towtank::model
