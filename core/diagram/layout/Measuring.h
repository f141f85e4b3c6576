#pragma once

#include "core/diagram/Typeface.h"

namespace towtank::diagram {

/// These wrap text and give sizes to boxes; they place nothing.
void measure(Label& label, const Typeface& typeface, double widest = 200);
void measure(Node& node, const Typeface& typeface);
/// Also widens the boxes that many lines meet.
void measure(Diagram& diagram, const Typeface& typeface);

} // namespace towtank::diagram
