#pragma once

#include "core/diagram/Diagram.h"

#include <QFont>
#include <QFontMetricsF>

namespace towtank::diagram {

/// One family at the size that all geometry is in. A view scales the whole drawing to suit its own font, so places
/// mean the same on every screen. Each thread needs its own.
class Typeface {
public:
    static constexpr int pixelSize = 13;

    explicit Typeface(const QString& family);

    [[nodiscard]] const QFont& font(const Line& line = {}) const { return fonts_[indexOf(line)]; }
    [[nodiscard]] double width(const QString& row, const Line& line = {}) const;
    [[nodiscard]] double widest(const std::vector<QString>& rows, const Line& line = {}) const;
    /// From the top of a row.
    [[nodiscard]] double baseline() const;
    /// Rows about as wide as `most`, without characters that cannot be drawn. A very long text ends in an ellipsis.
    [[nodiscard]] std::vector<QString> wrap(const QString& text, double most, const Line& line = {}) const;

private:
    static std::size_t indexOf(const Line& line);

    std::vector<QFont> fonts_;
    std::vector<QFontMetricsF> metrics_;
};

} // namespace towtank::diagram
