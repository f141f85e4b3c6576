#pragma once

#include "core/formats/xmi/activities/Script.h"

#include <functional>

namespace towtank::formats::xmi {

// What actions work on, and the values that they give. Each of the first four is null if the action has none.

/// One of fUML's primitive behaviours. `Any` stands for the type of its first argument.
struct Primitive {
    std::string_view name;
    std::string_view jal;
    model::TypeKind result = model::TypeKind::Any;
};

[[nodiscard]] const Primitive* primitiveCalledBy(const Element& action);
/// An activity that is no method is called as a hidden operation of the caller's class.
[[nodiscard]] const model::Operation* operationCalledBy(Script& script, const Element& action);
[[nodiscard]] const model::Property* propertyOf(const Import& import, const Element* feature);
/// The end whose objects a link is read for: the one that is given no value.
[[nodiscard]] const model::Property* openEndOf(const Import& import, const Element& action);

/// The type of what an action puts on one of its output pins. `typeAt` gives an input pin's, or null if it is not
/// known yet; this is then null too if it depends on that.
[[nodiscard]] const model::Type* outputType(Script& script, const Element& pin,
                                            const std::function<const model::Type*(const Element*)>& typeAt);

/// The type of a literal or an opaque expression; null if only its use can tell.
[[nodiscard]] const model::Type* typeOfValue(Script& script, const Element& value);
void putValue(Script& script, const Element& value, const model::Type* type);

} // namespace towtank::formats::xmi
