#pragma once

#include "core/source/SourceSet.h"

#include <QTreeWidget>

namespace towtank::ui {

/// A tree whose rows stand for places in the source. It says so when it is empty.
class PlaceTree : public QTreeWidget {
    Q_OBJECT

public:
    /// The first column takes the room that the others leave.
    explicit PlaceTree(const QStringList& headings, QWidget* parent = nullptr);

    /// At the top if `parent` is null. Each text is its own tool tip, since it may be cut short.
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QStringList& texts, const source::Location& location = {},
                            const QIcon& icon = {});
    static void setLocation(QTreeWidgetItem& row, const source::Location& location);
    [[nodiscard]] static source::Location locationOf(const QTreeWidgetItem& row);
    void setPlaceholder(const QString& text);

signals:
    /// A row that has a place was clicked or, with `isActivated`, double-clicked or entered.
    void placeChosen(const towtank::source::Location& location, bool isActivated);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void choose(const QTreeWidgetItem* row, bool isActivated);

    QString placeholder_;
};

} // namespace towtank::ui
