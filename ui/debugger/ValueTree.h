#pragma once

#include "core/debug/Views.h"
#include "ui/common/PlaceTree.h"

class QMenu;

namespace towtank::ui {

/// Shows the debugger's rows. From one step to the next it keeps what is open, selected and scrolled to.
///
/// A value whose origin is known is a link, which a click or Enter follows.
class ValueTree : public PlaceTree {
    Q_OBJECT

public:
    enum Column { Name, Value, Origin };

    explicit ValueTree(const QString& heading);

    void showRows(const std::vector<debug::Row>& rows);
    /// Without its parts.
    [[nodiscard]] static debug::Row rowOf(const QTreeWidgetItem& item);

signals:
    void originRequested(const towtank::debug::Row& row);
    /// The parts of the row with this path are wanted, or no longer.
    void toggled(const std::string& path, bool isOpen);
    /// Sent before `menu` opens. Receivers add the actions.
    void menuRequested(const towtank::debug::Row& row, QMenu* menu);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fill(QTreeWidgetItem& parent, const std::vector<debug::Row>& rows);
    void dress(QTreeWidgetItem& item, const debug::Row& row) const;
    void toggle(const QTreeWidgetItem* item, bool isOpen);
    void openMenu(const QPoint& at);

    std::vector<debug::Row> rows_;
    /// Rows that come with their parts are open, unless the user has closed them.
    std::set<std::string> closed_;
};

} // namespace towtank::ui
