#pragma once

#include "core/formats/xmi/activities/Script.h"

namespace towtank::formats::xmi {

/// The variable that holds a pin's value while its action runs, and its type.
struct PinValue {
    const Element* pin = nullptr;
    std::string name;
    const model::Type* type = nullptr;
};

/// Adds the JAL that does what an action does: it reads the variables of its input pins, and assigns to those of its
/// output pins. The result's parameter node counts as an action whose one pin is itself.
void putAction(Script& script, const Element& action, std::span<const PinValue> pins);

} // namespace towtank::formats::xmi
