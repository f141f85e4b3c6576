#pragma once

#include "ui/common/Theme.h"

#include <QIcon>

namespace towtank::ui {

/// `resources/icons/NAME.svg`, sharp at any size. Its `currentColor` is the tone in the theme of the moment.
[[nodiscard]] QIcon icon(const QString& name, Tone tone = Tone::Plain);

} // namespace towtank::ui
