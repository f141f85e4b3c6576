#pragma once

#include "core/diagram/Diagram.h"

#include <QStringList>

namespace towtank::tests {

/// What a careful person would not have drawn: boxes or labels on top of each other, text that sticks out of its box,
/// a line through a box or a label, or one that stops short of its box.
[[nodiscard]] QStringList flawsOf(const diagram::Diagram& diagram);

} // namespace towtank::tests
