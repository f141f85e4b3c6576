#pragma once

#include <QList>
#include <QString>

namespace towtank::ui {

/// One of the folders of `resources/examples`, which are built into the program.
struct Example {
    QString name;
    /// The first paragraph of its README.md, if it has one.
    QString summary;

    [[nodiscard]] static QList<Example> all();

    /// Where the user's own copy is kept.
    [[nodiscard]] QString folder() const;
    /// Makes that copy, whole or not at all, unless it is there already. False if it cannot.
    [[nodiscard]] bool ensureCopy() const;
};

} // namespace towtank::ui
