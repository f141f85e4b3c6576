#pragma once

#include "core/language/assist/Notation.h"

#include <QCoreApplication>
#include <QStringConverter>

namespace towtank::ui {

using language::assist::Notation;

[[nodiscard]] Notation notationOf(const QString& path);

/// A file's text, and how to write it back as it was. Line endings are never touched.
struct TextFile {
    Q_DECLARE_TR_FUNCTIONS(TextFile)

public:
    QString text;
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    bool hasByteOrderMark = false;
    /// Why it could not be read, if it could not.
    QString problem;

    /// What is not Unicode is taken for Latin-1, in which every byte survives saving.
    [[nodiscard]] static TextFile read(const QString& path);
    /// Replaces the file in one step, or leaves it as it is and returns the reason.
    [[nodiscard]] QString write(const QString& path) const;
};

} // namespace towtank::ui
