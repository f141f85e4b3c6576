#include "ui/debugger/CompareWindow.h"

#include "ui/common/PlaceTree.h"
#include "ui/common/Texts.h"
#include "ui/debugger/DebugSession.h"
#include "ui/debugger/Prompts.h"
#include "ui/diagram/DiagramView.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSpinBox>
#include <QSplitter>

namespace towtank::ui {

using Change = testing::Snapshot::Change;

CompareWindow::CompareWindow(DebugSession& session, QWidget* parent)
    : QDialog(parent),
      session_(session),
      differences_(new PlaceTree({tr("What"), tr("Change"), tr("Before"), tr("After"), tr("Written")})) {
    setWindowTitle(tr("Compare Steps"));
    differences_->setObjectName("differences");
    differences_->setRootIsDecorated(false);
    differences_->setPlaceholder(tr("The objects are the same at both steps."));
    differences_->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto* sides = new QSplitter;
    sides->addWidget(makeSide(earlier_, tr("From step")));
    sides->addWidget(makeSide(later_, tr("To step")));
    earlier_.objects->setObjectName("earlierObjects");
    later_.objects->setObjectName("laterObjects");
    auto* whole = new QSplitter(Qt::Vertical);
    whole->addWidget(sides);
    whole->addWidget(differences_);
    whole->setSizes({700, 250});
    stack(*this, {whole}, whole);
    resize(parent->size() * 0.85);

    connect(&session, &DebugSession::cleared, this, [this] {
        hide();
        later_.objects->clear();
    });
    // The later side is laid out first, since it has nearly all the objects of both.
    const auto follow = [this] {
        earlier_.objects->setPlaces(later_.objects->places());
        earlier_.objects->showSnapshot(shown_.before);
    };
    connect(later_.objects, &DiagramView::layoutFinished, this, follow);
    connect(later_.objects, &DiagramView::placesChanged, this, follow);
    connect(differences_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* row) {
        const auto index = static_cast<std::size_t>(differences_->indexOfTopLevelItem(row));
        if (index < shown_.differences.size() && shown_.differences[index].writtenAt) {
            session_.jumpTo(*shown_.differences[index].writtenAt, tr("This action last wrote %1.").arg(row->text(0)));
            hide();
        }
    });
}

QWidget* CompareWindow::makeSide(Side& side, const QString& title) {
    side = {new QSpinBox, plainLabel({}), new DiagramView};
    side.step->setPrefix(title + ' ');
    side.step->setAccessibleName(title);
    side.step->setKeyboardTracking(false);
    side.statement->setWordWrap(false);
    side.statement->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(side.step, &QSpinBox::valueChanged, this, &CompareWindow::refresh);
    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->addWidget(side.step);
    row->addWidget(side.statement, 1);
    auto* column = new QWidget;
    stack(*column, {heading, side.objects}, side.objects);
    return column;
}

void CompareWindow::compare(debug::Step one, debug::Step other) {
    for (const auto& [side, step] :
         {std::pair(earlier_, std::min(one, other)), std::pair(later_, std::max(one, other))}) {
        const QSignalBlocker quiet(side.step);
        side.step->setMaximum(session_.timeline().lastStep);
        side.step->setValue(step);
    }
    show();
    raise();
    refresh();
}

void CompareWindow::refresh() {
    const debug::Step one = earlier_.step->value();
    const debug::Step other = later_.step->value();
    if (one > other) {
        return compare(other, one);
    }
    session_.ask([one, other, interest = session_.interest()](
                     debug::Debugger& debugger) { return debugger.compare(one, other, interest); },
                 [this](debug::Comparison comparison) { present(std::move(comparison)); });
}

void CompareWindow::present(debug::Comparison comparison) {
    shown_ = std::move(comparison);
    for (const auto& [side, place] : {std::pair(earlier_, shown_.earlierPlace), std::pair(later_, shown_.laterPlace)}) {
        side.statement->setText(shortPlace(place) + "    " + toQt(place.lineText).trimmed());
    }
    later_.objects->showSnapshot(shown_.after);
    differences_->clear();
    for (const debug::Comparison::Difference& one : shown_.differences) {
        const bool isObject = one.property.empty();
        differences_->addRow(nullptr, {toQt(isObject ? one.object : one.object + "." + one.property),
                                       one.change == Change::Destroyed ? tr("destroyed")
                                       : one.change == Change::Changed ? tr("changed")
                                       : isObject                      ? tr("created")
                                                                       : tr("set"),
                                       toQt(one.before), toQt(one.after),
                                       one.writtenAt ? tr("step %L1").arg(*one.writtenAt) : tr("undone by reject")});
    }
    if (!shown_.isComplete) {
        differences_->addRow(nullptr, {tr("There are more than can be listed.")})->setFirstColumnSpanned(true);
    }
}

} // namespace towtank::ui
