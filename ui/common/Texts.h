#pragma once

#include "core/source/SourceSet.h"

#include <QString>

class QLabel;
class QWidget;

namespace towtank::ui {

[[nodiscard]] inline QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// A message of the core, which starts in lower case and has no full stop.
[[nodiscard]] QString asSentence(std::string_view message);
/// The one spelling of a path that the workbench compares.
[[nodiscard]] QString normalPath(const QString& path);
/// `catalog.jal:12`
[[nodiscard]] QString shortPlace(const source::Location& location);

// Qt takes text that looks like HTML for HTML, and `&` for a mnemonic. These keep a user's text as it is.

[[nodiscard]] QString plainToolTip(const QString& text);
[[nodiscard]] QString withoutMnemonics(QString text);
/// It wraps its words.
[[nodiscard]] QLabel* plainLabel(const QString& text, QWidget* parent = nullptr);

} // namespace towtank::ui
