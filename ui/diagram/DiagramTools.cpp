#include "ui/diagram/DiagramTools.h"

#include "core/diagram/Picking.h"
#include "ui/common/Icons.h"
#include "ui/common/Texts.h"
#include "ui/diagram/DiagramCanvas.h"

#include <QAction>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace towtank::ui {

DiagramTools::DiagramTools(DiagramCanvas* canvas, QWidget* parent)
    : QWidget(parent), canvas_(canvas), status_(plainLabel({})), search_(new QLineEdit) {
    status_->setWordWrap(false);
    status_->setForegroundRole(QPalette::PlaceholderText);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    search_->setObjectName("diagramSearch");
    search_->setPlaceholderText(tr("Find"));
    search_->setAccessibleName(tr("Find in the diagram"));
    search_->setClearButtonEnabled(true);
    search_->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    search_->installEventFilter(this);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 2, 2);
    row->setSpacing(1);
    row->addWidget(status_, 3);
    row->addWidget(search_, 1);
    const auto addTool = [&](const QString& iconName, const QString& text, const auto& act) {
        QAction* action = addAction(icon(iconName), text);
        connect(action, &QAction::triggered, this, act);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        row->addWidget(button);
        return action;
    };
    addTool("zoom-out", tr("Zoom Out"), [this] { canvas_->zoomBy(1 / DiagramCanvas::zoomStep); });
    addTool("zoom-in", tr("Zoom In"), [this] { canvas_->zoomBy(DiagramCanvas::zoomStep); });
    addTool("fit", tr("Fit to View"), [this] { canvas_->fit(); });
    tidy_ = addTool("tidy", tr("Tidy Up"), [this] { emit tidyRequested(); });
    addTool("export", tr("Export Picture…"), [this] { emit exportRequested(); });

    connect(canvas_, &DiagramCanvas::searchRequested, this, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    connect(search_, &QLineEdit::textChanged, this, [this] {
        refresh();
        goToMatch(0);
    });
    refresh();
}

void DiagramTools::refresh() {
    const diagram::Diagram& shown = canvas_->diagram();
    for (QAction* action : actions()) {
        action->setEnabled(!shown.nodes.empty() && (action != tidy_ || !shown.isFixed));
    }
    canvas_->setMatches(diagram::partsContaining(shown, search_->text()));
    showStatus();
}

void DiagramTools::goToMatch(int steps) {
    const std::vector<diagram::Part>& matches = canvas_->highlights().matches;
    if (!matches.empty()) {
        const auto current = std::ranges::find(matches, canvas_->highlights().selected);
        const auto next = steps == 0 || current == matches.end() ? 0 : current - matches.begin() + steps;
        if (canvas_->zoom() < DiagramCanvas::legibleZoom) {
            canvas_->zoomBy(1 / canvas_->zoom());
        }
        canvas_->select(matches[(next + std::ssize(matches)) % std::ssize(matches)]);
    }
    showStatus();
}

void DiagramTools::showStatus() {
    const std::vector<diagram::Part>& matches = canvas_->highlights().matches;
    const auto current = std::ranges::find(matches, canvas_->highlights().selected);
    if (search_->text().isEmpty()) {
        status_->setText(canvas_->diagram().nodes.empty() ? QString() : canvas_->diagram().remark);
    } else if (current == matches.end()) {
        status_->setText(tr("Matches: %1").arg(matches.size()));
    } else {
        status_->setText(tr("Match %1 of %2").arg(current - matches.begin() + 1).arg(matches.size()));
    }
    status_->setToolTip(status_->text());
}

bool DiagramTools::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    if (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter) {
        goToMatch(press->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
        return true;
    }
    if (press->key() == Qt::Key_Escape) {
        search_->clear();
        canvas_->setFocus();
        return true;
    }
    return false;
}

} // namespace towtank::ui
