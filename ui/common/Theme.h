#pragma once

#include <QColor>
#include <QFont>

class QPalette;

namespace towtank::ui {

/// The look of the whole application. It is all in the palette and the font, so a painted widget follows it by
/// reading those, and by reacting to `QEvent::PaletteChange` and `QEvent::FontChange`.
struct Theme {
    bool isDark = false;
    /// Large type, for a projector. It is not remembered.
    bool isPresenting = false;

    /// As last applied, or else as dark as the desktop.
    [[nodiscard]] static Theme saved();
    void apply() const;
};

/// What a colour says.
enum class Tone { Plain, Muted, Accent, Success, Warning, Error, Keyword, Type, Literal };

[[nodiscard]] bool isDark(const QPalette& palette);
/// For text and strokes on the palette's base.
[[nodiscard]] QColor colourOf(Tone tone, const QPalette& palette);
/// The palette's base with a little of the tone, for backgrounds.
[[nodiscard]] QColor tintOf(Tone tone, const QPalette& palette, float strength = 0.14F);
/// The monospace font that goes with a font of the interface.
[[nodiscard]] QFont codeFont(const QFont& beside);

} // namespace towtank::ui
