#include "ui/diagram/DiagramBrowser.h"

#include "core/diagram/layout/SavedPlaces.h"
#include "core/project/Project.h"
#include "ui/diagram/DiagramCanvas.h"
#include "ui/diagram/DiagramView.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace towtank::ui {

using diagram::View;

DiagramBrowser::DiagramBrowser(QWidget* parent) : QWidget(parent), chooser_(new QComboBox), view_(new DiagramView) {
    chooser_->setAccessibleName(tr("Diagram to show"));
    chooser_->setMaxVisibleItems(24);
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 4, 4, 4);
    top->addWidget(chooser_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(view_, 1);
    setFocusProxy(chooser_);

    connect(chooser_, &QComboBox::currentIndexChanged, this, [this] { showView(chooser_->currentData().toString()); });
    connect(view_, &DiagramView::locationClicked, this, &DiagramBrowser::locationClicked);
    connect(view_, &DiagramView::placesChanged, this, &DiagramBrowser::savePlaces);
    setProject(nullptr, {});
}

void DiagramBrowser::setProject(std::shared_ptr<const project::Project> project, const QString& folder) {
    const bool hasModel = project != nullptr && project->isCompiled();
    if (project != nullptr && !hasModel && project_ != nullptr && folder == folder_) {
        return;
    }
    if (folder != folder_ || !hasModel) {
        job_.cancel();
        current_.clear();
        shown_.clear();
        view_->clear(hasModel ? QString() : tr("There is no model to draw"));
    }
    project_ = hasModel ? std::move(project) : nullptr;
    folder_ = folder;
    const std::vector<View> before =
        std::exchange(views_, hasModel ? diagram::viewsOf(*project_) : std::vector<View>());
    if (find(current_) == nullptr) {
        current_ = views_.empty() ? QString() : views_.front().id;
    }
    const QSignalBlocker blocker(chooser_);
    if (!std::ranges::equal(before, views_, {}, &View::id, &View::id)) {
        chooser_->clear();
        for (std::size_t i = 0; i < views_.size(); ++i) {
            if (i > 0 && views_[i].kind != views_[i - 1].kind && views_[i].kind > View::Kind::Objects) {
                chooser_->insertSeparator(chooser_->count());
            }
            chooser_->addItem(views_[i].title, views_[i].id);
        }
    }
    chooser_->setEnabled(hasModel);
    chooser_->setCurrentIndex(chooser_->findData(current_));
    draw();
}

const View* DiagramBrowser::find(const QString& id) const {
    const auto found = std::ranges::find(views_, id, &View::id);
    return found == views_.end() ? nullptr : &*found;
}

bool DiagramBrowser::showView(const QString& id) {
    if (find(id) == nullptr) {
        return false;
    }
    if (id != current_) {
        current_ = id;
        chooser_->setCurrentIndex(chooser_->findData(id));
        draw();
    }
    return true;
}

bool DiagramBrowser::showControlFlowAt(const source::Location& location) {
    const View* found = project_ != nullptr ? diagram::controlFlowAt(*project_, views_, location) : nullptr;
    return found != nullptr && showView(found->id);
}

bool DiagramBrowser::showsControlFlow() const {
    const View* chosen = find(current_);
    return chosen != nullptr && chosen->kind == View::Kind::ControlFlow;
}

bool DiagramBrowser::isBusy() const {
    return isStale_ || job_.isRunning() || view_->isLayingOut();
}

void DiagramBrowser::showEvent(QShowEvent* /*event*/) {
    if (isStale_) {
        draw();
    }
}

void DiagramBrowser::draw() {
    const View* chosen = find(current_);
    isStale_ = chosen != nullptr && !isVisible();
    if (chosen == nullptr || isStale_) {
        return;
    }
    job_.start([project = project_, chosen = *chosen, family = view_->canvas()->fontFamily()](
                   const std::stop_token&) { return diagram::diagramOf(*project, chosen, family); },
               [this, id = current_](diagram::Diagram diagram) { present(id, std::move(diagram)); });
}

void DiagramBrowser::present(const QString& id, diagram::Diagram diagram) {
    if (id != shown_) {
        shown_ = id;
        view_->clear();
        view_->setPlaces(diagram::loadPlaces(folder_, id));
    } else if (diagram.nodes.empty() && showsControlFlow() && !view_->diagram().nodes.empty()) {
        // Halfway through an edit, the last good graph is of more use than none.
        view_->warn(tr("%1. This is its last version that did.").arg(diagram.remark));
        return;
    }
    view_->showDiagram(std::move(diagram));
}

void DiagramBrowser::savePlaces() {
    if (folder_.isEmpty() || shown_.isEmpty()) {
        return;
    }
    const QString problem = diagram::savePlaces(folder_, shown_, diagram::placesOf(view_->diagram()));
    if (!problem.isEmpty()) {
        view_->warn(tr("The places of the boxes could not be saved: %1").arg(problem));
    }
}

} // namespace towtank::ui
