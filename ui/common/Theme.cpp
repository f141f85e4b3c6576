#include "ui/common/Theme.h"

#include "ui/common/FlatStyle.h"

#include <QApplication>
#include <QSettings>
#include <QToolTip>

#include <array>

namespace towtank::ui {
namespace {

struct Shades {
    QRgb light;
    QRgb dark;

    [[nodiscard]] QColor in(bool isDarkTheme) const { return QColor::fromRgb(isDarkTheme ? dark : light); }
};

/// By `Tone`.
constexpr auto tones = std::to_array<Shades>({{0x1d2430, 0xdfe3ea},
                                              {0x626c7a, 0x98a1b0},
                                              {0x1463c2, 0x6cb0ff},
                                              {0x18793a, 0x62c783},
                                              {0x946200, 0xe5b450},
                                              {0xc4242b, 0xff8080},
                                              {0x7c33b8, 0xcf9bf5},
                                              {0x0a7080, 0x5ccbd6},
                                              {0xa8480f, 0xf0a577}});

QPalette paletteOf(bool dark) {
    const auto tone = [dark](Tone wanted) { return tones.at(static_cast<std::size_t>(wanted)).in(dark); };
    const QColor window = Shades{0xf2f4f7, 0x272b33}.in(dark);
    QPalette palette(Shades{0xf8f9fb, 0x343a45}.in(dark), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, tone(Tone::Plain));
        palette.setColor(QPalette::Disabled, role, Shades{0xa3abb7, 0x69717f}.in(dark));
    }
    palette.setColor(QPalette::Base, Shades{0xffffff, 0x1c1f26}.in(dark));
    palette.setColor(QPalette::AlternateBase, Shades{0xf7f8fa, 0x22262e}.in(dark));
    palette.setColor(QPalette::Mid, Shades{0xd3d8e0, 0x414855}.in(dark));
    palette.setColor(QPalette::Highlight, Shades{0xc6ddf8, 0x2c4a70}.in(dark));
    palette.setColor(QPalette::ToolTipBase, window);
    palette.setColor(QPalette::PlaceholderText, tone(Tone::Muted));
    palette.setColor(QPalette::Link, tone(Tone::Accent));
    palette.setColor(QPalette::LinkVisited, tone(Tone::Accent));
    return palette;
}

} // namespace

Theme Theme::saved() {
    return {.isDark = QSettings().value("theme/dark", ui::isDark(QApplication::palette())).toBool()};
}

void Theme::apply() const {
    static const QFont desktopFont = QApplication::font();
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
    }
    QFont font = desktopFont;
    font.setPointSizeF(std::max(desktopFont.pointSizeF(), 9.5) * (isPresenting ? 1.5 : 1));
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(isDark));
    QToolTip::setFont(font);
    QToolTip::setPalette(QApplication::palette());
    QSettings().setValue("theme/dark", isDark);
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Base).lightnessF() < 0.5F;
}

QColor colourOf(Tone tone, const QPalette& palette) {
    return tones.at(static_cast<std::size_t>(tone)).in(isDark(palette));
}

QColor tintOf(Tone tone, const QPalette& palette, float strength) {
    const QColor base = palette.color(QPalette::Base);
    const QColor colour = colourOf(tone, palette);
    return QColor::fromRgbF(std::lerp(base.redF(), colour.redF(), strength),
                            std::lerp(base.greenF(), colour.greenF(), strength),
                            std::lerp(base.blueF(), colour.blueF(), strength));
}

QFont codeFont(const QFont& beside) {
    QFont font("monospace");
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(beside.pointSizeF());
    return font;
}

} // namespace towtank::ui
