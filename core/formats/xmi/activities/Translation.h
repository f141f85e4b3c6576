#pragma once

#include "core/formats/xmi/readers/Import.h"

namespace towtank::formats::xmi {

/// The JAL body that runs an activity as the method of an operation. Nothing if the activity has no nodes.
///
/// It moves tokens as UML does. Each round it fires the first node, in the file's order, that has all its tokens, so
/// concurrent flows always interleave in the same way; a final node waits until nothing else can fire.
[[nodiscard]] std::optional<model::Code> translateActivity(Import& import, const Element& activity,
                                                           const model::Operation& operation);

} // namespace towtank::formats::xmi
