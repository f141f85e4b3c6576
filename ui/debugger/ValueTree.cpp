#include "ui/debugger/ValueTree.h"

#include "ui/common/Icons.h"
#include "ui/common/Texts.h"
#include "ui/debugger/Prompts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>

namespace towtank::ui {
namespace {

using debug::Row;

constexpr int rowRole = Qt::UserRole + 1;

bool hasOrigin(const Row& row) {
    return row.writtenAt || row.isVariable;
}

QIcon iconOf(const Row& row, bool isTopLevel) {
    switch (row.mark) {
    case Row::Mark::Holds:
        return icon("pass", Tone::Success);
    case Row::Mark::Broken:
        return icon("fail", Tone::Error);
    case Row::Mark::Error:
        return icon("warning", Tone::Warning);
    default:
        return !isTopLevel                        ? QIcon()
               : row.path.starts_with("watches/") ? icon("watch", Tone::Muted)
               : row.path.starts_with("objects/") ? icon("model", Tone::Muted)
                                                  : QIcon();
    }
}

} // namespace

ValueTree::ValueTree(const QString& heading) : PlaceTree({heading, tr("Value"), tr("Written")}) {
    header()->setSectionResizeMode(Value, QHeaderView::Stretch);
    setIndentation(14);
    setMouseTracking(true);
    setExpandsOnDoubleClick(false);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this, &ValueTree::openMenu);
    connect(this, &QTreeWidget::itemExpanded, this, [this](const QTreeWidgetItem* item) { toggle(item, true); });
    connect(this, &QTreeWidget::itemCollapsed, this, [this](const QTreeWidgetItem* item) { toggle(item, false); });
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item, int column) {
        if (const Row row = rowOf(*item); column != Name && hasOrigin(row)) {
            emit originRequested(row);
        }
    });
}

Row ValueTree::rowOf(const QTreeWidgetItem& item) {
    return item.data(Name, rowRole).value<Row>();
}

void ValueTree::showRows(const std::vector<Row>& rows) {
    rows_ = rows;
    const QSignalBlocker quiet(this);
    fill(*invisibleRootItem(), rows_);
}

void ValueTree::fill(QTreeWidgetItem& parent, const std::vector<Row>& rows) {
    while (parent.childCount() > std::ssize(rows)) {
        delete parent.child(parent.childCount() - 1);
    }
    for (int i = 0; i < std::ssize(rows); ++i) {
        QTreeWidgetItem* item = i < parent.childCount() ? parent.child(i) : new QTreeWidgetItem(&parent);
        dress(*item, rows[i]);
        fill(*item, rows[i].parts);
        item->setExpanded(!rows[i].parts.empty() && !closed_.contains(rows[i].path));
    }
}

void ValueTree::dress(QTreeWidgetItem& item, const Row& row) const {
    Row kept = row;
    kept.parts.clear();
    item.setData(Name, rowRole, QVariant::fromValue(kept));
    setLocation(item, row.location);

    const QString value = toQt(row.value);
    item.setFirstColumnSpanned(row.value.empty());
    item.setText(Name, toQt(row.name));
    item.setText(Value, value);
    item.setText(Origin, row.writtenAt ? tr("step %L1").arg(*row.writtenAt) : row.isVariable ? tr("find") : QString());
    item.setIcon(Name, iconOf(row, item.parent() == nullptr));
    item.setToolTip(Name, plainToolTip(toQt(row.type.empty() ? row.name : row.name + " : " + row.type)));
    item.setToolTip(Value, plainToolTip(value));
    item.setToolTip(Origin, hasOrigin(row) ? tr("Go to the action that last wrote it") : QString());
    item.setChildIndicatorPolicy(row.hasParts ? QTreeWidgetItem::ShowIndicator : QTreeWidgetItem::DontShowIndicator);

    QFont bold;
    bold.setBold(row.mark == Row::Mark::Changed);
    item.setFont(Name, bold);
    item.setFont(Value, bold);
    QFont link;
    link.setUnderline(true);
    item.setFont(Origin, link);
    item.setForeground(Origin, colourOf(Tone::Accent, palette()));
    item.setForeground(Value, colourOf(row.mark == Row::Mark::Changed || row.mark == Row::Mark::Error ? Tone::Warning
                                       : row.mark == Row::Mark::Broken || row.value == "false"        ? Tone::Error
                                                                                                      : Tone::Plain,
                                       palette()));
}

void ValueTree::toggle(const QTreeWidgetItem* item, bool isOpen) {
    const std::string path = rowOf(*item).path;
    if (isOpen) {
        closed_.erase(path);
    } else {
        closed_.insert(path);
    }
    emit toggled(path, isOpen);
}

void ValueTree::openMenu(const QPoint& at) {
    const QTreeWidgetItem* item = currentItem();
    if (item == nullptr) {
        return;
    }
    const Row row = rowOf(*item);
    QMenu* menu = transientMenu(this);
    if (hasOrigin(row)) {
        menu->addAction(tr("&Go to Last Write"), this, [this, row] { emit originRequested(row); });
    }
    emit menuRequested(row, menu);
    menu->addAction(tr("&Copy Value"), this, [row] { QGuiApplication::clipboard()->setText(toQt(row.value)); });
    menu->popup(viewport()->mapToGlobal(at));
}

void ValueTree::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && currentItem() != nullptr && hasOrigin(rowOf(*currentItem()))) {
        emit originRequested(rowOf(*currentItem()));
    } else {
        PlaceTree::keyPressEvent(event);
    }
}

void ValueTree::mouseMoveEvent(QMouseEvent* event) {
    const QModelIndex under = indexAt(event->pos());
    const bool isLink = under.column() > Name && hasOrigin(rowOf(*itemFromIndex(under)));
    viewport()->setCursor(isLink ? Qt::PointingHandCursor : Qt::ArrowCursor);
    PlaceTree::mouseMoveEvent(event);
}

void ValueTree::changeEvent(QEvent* event) {
    PlaceTree::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        showRows(rows_);
    }
}

} // namespace towtank::ui
