#pragma once

#include "core/diagram/Diagram.h"

#include <QColor>

namespace towtank::diagram {

/// The defaults are for paper. A view takes its own from its palette.
struct Colours {
    QColor paper = Qt::white;
    QColor ink = QColor::fromRgb(0x1d2430);
    QColor faint = QColor::fromRgb(0x626c7a);
    QColor accent = QColor::fromRgb(0x1463c2);
    QColor created = QColor::fromRgb(0x18793a);
    QColor changed = QColor::fromRgb(0x946200);
    QColor offending = QColor::fromRgb(0xc4242b);

    /// The paper with some of `colour` in it.
    [[nodiscard]] QColor tint(const QColor& colour, float strength) const {
        const auto mix = [strength](float base, float added) { return base + (added - base) * strength; };
        return QColor::fromRgbF(mix(paper.redF(), colour.redF()), mix(paper.greenF(), colour.greenF()),
                                mix(paper.blueF(), colour.blueF()));
    }
    [[nodiscard]] QColor line() const { return tint(ink, 0.78F); }
    [[nodiscard]] QColor of(Change change) const {
        return std::array{line(), created, changed, faint}[static_cast<std::size_t>(change)];
    }
};

} // namespace towtank::diagram
