#include "ui/common/PlaceTree.h"

#include "ui/common/Texts.h"

#include <QHeaderView>
#include <QPainter>

namespace towtank::ui {

PlaceTree::PlaceTree(const QStringList& headings, QWidget* parent) : QTreeWidget(parent) {
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setHeaderLabels(headings);
    setHeaderHidden(headings.size() == 1);
    setAccessibleName(headings.value(0));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* row) { choose(row, false); });
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* row) { choose(row, true); });
}

QTreeWidgetItem* PlaceTree::addRow(QTreeWidgetItem* parent, const QStringList& texts, const source::Location& location,
                                   const QIcon& icon) {
    auto* row = new QTreeWidgetItem(texts);
    row->setIcon(0, icon);
    setLocation(*row, location);
    for (int column = 0; column < texts.size(); ++column) {
        row->setToolTip(column, plainToolTip(texts[column]));
    }
    (parent == nullptr ? invisibleRootItem() : parent)->addChild(row);
    return row;
}

void PlaceTree::setLocation(QTreeWidgetItem& row, const source::Location& location) {
    row.setData(0, Qt::UserRole, QVariant::fromValue(location));
}

source::Location PlaceTree::locationOf(const QTreeWidgetItem& row) {
    return row.data(0, Qt::UserRole).value<source::Location>();
}

void PlaceTree::setPlaceholder(const QString& text) {
    placeholder_ = text;
    viewport()->update();
}

void PlaceTree::choose(const QTreeWidgetItem* row, bool isActivated) {
    if (const source::Location location = locationOf(*row); !location.file.empty()) {
        emit placeChosen(location, isActivated);
    }
}

void PlaceTree::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    }
}

} // namespace towtank::ui
