#include "core/diagram/Typeface.h"

#include <QTextLayout>

namespace towtank::diagram {
namespace {

constexpr std::size_t mostRows = 12;
constexpr qsizetype mostCharacters = 2000;
/// How much wider a row may be, rather than break a word.
constexpr double overshoot = 1.5;

/// XML has no way to write most control characters, so they would spoil an SVG file.
QString drawable(const QString& text) {
    QString kept = text.left(mostCharacters);
    for (QChar& c : kept) {
        if (c == u'\n') {
            c = QChar::LineSeparator;
        } else if (c.category() == QChar::Other_Control || c.isNonCharacter()) {
            c = c.isSpace() ? QChar::Space : QChar::ReplacementCharacter;
        }
    }
    return kept;
}

} // namespace

Typeface::Typeface(const QString& family) {
    for (const bool isBold : {false, true}) {
        for (const bool isItalic : {false, true}) {
            QFont font(family);
            font.setPixelSize(pixelSize);
            font.setBold(isBold);
            font.setItalic(isItalic);
            // Hinted text does not scale in step with its box.
            font.setHintingPreference(QFont::PreferNoHinting);
            fonts_.push_back(font);
            metrics_.emplace_back(font);
        }
    }
}

std::size_t Typeface::indexOf(const Line& line) {
    return (line.style == Line::Style::Name ? 2 : 0) + (line.isItalic ? 1 : 0);
}

double Typeface::width(const QString& row, const Line& line) const {
    return metrics_[indexOf(line)].horizontalAdvance(row);
}

double Typeface::widest(const std::vector<QString>& rows, const Line& line) const {
    double most = 0;
    for (const QString& row : rows) {
        most = std::max(most, width(row, line));
    }
    return most;
}

double Typeface::baseline() const {
    return (rowHeight + metrics_.front().ascent() - metrics_.front().descent()) / 2;
}

std::vector<QString> Typeface::wrap(const QString& text, double most, const Line& line) const {
    const QString whole = drawable(text);
    if (!whole.contains(QChar::LineSeparator) && width(whole, line) <= most) {
        return {whole};
    }
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    // A name stays with its type.
    const QString glued = QString(whole).replace(QStringLiteral(" : "), QStringLiteral("\u00A0:\u00A0"));
    double room = most;
    for (const QString& word : QString(glued).replace(QChar::LineSeparator, u' ').split(u' ')) {
        const double needed = width(word, line) + 1;
        room = needed <= most * overshoot ? std::max(room, needed) : room;
    }
    QTextLayout layout(glued, font(line));
    layout.setTextOption(option);
    layout.beginLayout();
    std::vector<QString> rows;
    for (QTextLine row = layout.createLine(); row.isValid(); row = layout.createLine()) {
        if (rows.size() == mostRows) {
            rows.back() = QStringLiteral("…");
            break;
        }
        row.setLineWidth(room);
        rows.push_back(whole.mid(row.textStart(), row.textLength()).trimmed());
    }
    layout.endLayout();
    return rows;
}

} // namespace towtank::diagram
