#include "ui/diagram/DiagramView.h"

#include "core/diagram/Picking.h"
#include "core/diagram/painting/Export.h"
#include "core/diagram/views/ObjectDiagram.h"
#include "core/diagram/views/sequence/SequenceDiagram.h"
#include "ui/common/Banner.h"
#include "ui/diagram/DiagramCanvas.h"
#include "ui/diagram/DiagramTools.h"

#include <QFileDialog>
#include <QMenu>
#include <QTimer>
#include <QVBoxLayout>

namespace towtank::ui {

using diagram::Part;

DiagramView::DiagramView(QWidget* parent)
    : QWidget(parent),
      canvas_(new DiagramCanvas),
      tools_(new DiagramTools(canvas_)),
      banner_(new Banner(this)),
      patience_(new QTimer(this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banner_);
    column->addWidget(canvas_, 1);
    column->addWidget(tools_);
    setFocusProxy(canvas_);

    patience_->setSingleShot(true);
    patience_->setInterval(std::chrono::milliseconds(700));
    connect(patience_, &QTimer::timeout, this, [this] {
        banner_->say(Tone::Accent, tr("Laying out the diagram…"));
        banner_->offer(tr("Stop"), [this] { job_.stop(); });
    });
    connect(tools_, &DiagramTools::tidyRequested, this, &DiagramView::tidy);
    connect(tools_, &DiagramTools::exportRequested, this, &DiagramView::askToExport);
    connectCanvas();
}

void DiagramView::connectCanvas() {
    connect(canvas_, &DiagramCanvas::clicked, this, [this](const Part& part) { click(part, false); });
    connect(canvas_, &DiagramCanvas::doubleClicked, this, [this](const Part& part) { click(part, true); });
    connect(canvas_, &DiagramCanvas::menuRequested, this, &DiagramView::openMenu);
    connect(canvas_, &DiagramCanvas::gutterClicked, this,
            [this](std::size_t node) { emit breakpointToggled(source::Location(diagram().nodes[node].location)); });
    connect(canvas_, &DiagramCanvas::linkDragged, this, [this](std::size_t from, std::size_t to) {
        if (!shownSnapshot_.objects.empty()) {
            emit linkDragged(shownSnapshot_.objects[from].id, shownSnapshot_.objects[to].id);
        }
    });
    connect(canvas_, &DiagramCanvas::nodeMoved, this, [this](std::size_t node) {
        places_.insert(diagram::placesOf(diagram()));
        isRearranging_ = true;
        arrange(diagram().nodes[node].key);
    });
}

void DiagramView::showSnapshot(const testing::Snapshot& snapshot) {
    wanted_ = diagram::objectDiagram(snapshot);
    wantedSnapshot_ = snapshot;
    arrange();
}

void DiagramView::showDiagram(diagram::Diagram diagram) {
    wanted_ = std::move(diagram);
    wantedSnapshot_ = {};
    arrange();
}

void DiagramView::showInteraction(const model::Interaction& interaction, const source::SourceSet& sources) {
    showDiagram(diagram::sequenceDiagram(interaction, sources, canvas_->fontFamily()));
}

/// In a sequence diagram, the messages come after the lifelines.
std::size_t DiagramView::firstMessage() const {
    const std::vector<diagram::Edge>& edges = diagram().edges;
    return diagram().isFixed ? std::ranges::count_if(edges, &diagram::Edge::isFaint) : edges.size();
}

void DiagramView::selectMessage(std::size_t message) {
    if (message < diagram().edges.size() - firstMessage()) {
        canvas_->select({Part::Kind::Edge, firstMessage() + message});
    }
}

void DiagramView::clear(const QString& placeholder) {
    setPlaces({});
    showDiagram({.remark = placeholder});
}

void DiagramView::tidy() {
    places_.clear();
    isRearranging_ = true;
    arrange();
}

void DiagramView::arrange(const QString& movedKey) {

    diagram::ArrangementRequest request = {wanted_, canvas_->fontFamily(), places_, movedKey, {}, program_};

    // After a drag, lines that went round the box should straighten out, if there is time to redo them all.
    constexpr std::size_t mostRedone = 25;
    const auto isKnown = [this](const diagram::Node& node) { return places_.contains(node.key); };
    if (!diagram().isFixed && (movedKey.isEmpty() || wanted_.edges.size() > mostRedone) &&
        std::ranges::any_of(wanted_.nodes, isKnown)) {
        request.previous = diagram();
    }
    if (request.isQuick()) {
        job_.cancel();
        present(diagram::arrange(std::move(request)));
        return;
    }
    patience_->start();
    canvas_->setPlaceholder({});
    job_.start(
        [request = std::move(request)](const std::stop_token& stop) {
            diagram::ArrangementRequest own = request;
            own.stop = stop;
            return diagram::arrange(std::move(own));
        },
        [this](diagram::Arrangement arrangement) { present(std::move(arrangement)); });
}

void DiagramView::present(diagram::Arrangement arrangement) {
    patience_->stop();
    if (arrangement.problem.isEmpty()) {
        banner_->hide();
    } else {
        warn(tr("The diagram is drawn plainly, because %1.").arg(arrangement.problem));
        banner_->offer(tr("Try Again"), [this] { tidy(); });
    }
    const bool startsAfresh = places_.isEmpty();
    if (!arrangement.diagram.isFixed) {
        places_.insert(diagram::placesOf(arrangement.diagram));
    }
    shownSnapshot_ = wantedSnapshot_;
    canvas_->setPlaceholder(arrangement.diagram.remark);
    canvas_->setDiagram(std::move(arrangement.diagram));
    if (startsAfresh && !diagram().isFixed) {
        canvas_->frameAfresh();
    }
    tools_->refresh();
    markSource();
    if (const auto wanted = std::exchange(objectToSelect_, std::nullopt)) {
        selectObject(*wanted);
    }
    if (std::exchange(isRearranging_, false)) {
        emit placesChanged();
    }
    emit layoutFinished();
}

void DiagramView::selectObject(std::uint32_t id) {
    objectToSelect_ = isLayingOut() ? std::optional(id) : std::nullopt;
    for (std::size_t i = 0; i < shownSnapshot_.objects.size(); ++i) {
        if (shownSnapshot_.objects[i].id == id && !shownSnapshot_.objects[i].isGhost) {
            canvas_->select({Part::Kind::Node, i});
        }
    }
}

void DiagramView::setLinkDraggingEnabled(bool enabled) {
    canvas_->setLinkDraggingEnabled(enabled);
}

void DiagramView::setCurrentLocation(const source::Location& location) {
    current_ = location;
    markSource();
}

void DiagramView::setBreakpoints(std::vector<source::Location> breakpoints) {
    breakpoints_ = std::move(breakpoints);
    markSource();
}

void DiagramView::markSource() {
    std::vector<std::size_t> marked;
    for (const source::Location& breakpoint : breakpoints_) {
        if (const auto step = diagram::stepAt(diagram(), {breakpoint.file, breakpoint.line})) {
            marked.push_back(*step);
        }
    }
    canvas_->setSteps(diagram::stepAt(diagram(), current_), std::move(marked));
}

void DiagramView::setPlaces(diagram::Places places) {
    places_ = std::move(places);
    isRearranging_ = false;
}

void DiagramView::setLayoutProgram(diagram::LayoutProgram program) {
    program_ = std::move(program);
}

SnapshotPart DiagramView::snapshotPart(const Part& part) const {
    using Kind = SnapshotPart::Kind;
    const testing::Snapshot& shown = shownSnapshot_;
    if (shown.objects.empty() || part.kind == Part::Kind::None) {
        return {};
    }
    if (part.kind == Part::Kind::Edge) {
        const testing::Snapshot::Link& link = shown.links[part.index];
        return link.isMissing
                   ? SnapshotPart()
                   : SnapshotPart{Kind::Link, shown.objects[link.from].id, {}, shown.objects[link.to].id, link};
    }
    const testing::Snapshot::Object& object = shown.objects[part.index];
    if (part.kind == Part::Kind::Line && part.line < object.attributes.size()) {
        return {Kind::Slot, object.id, object.attributes[part.line].name};
    }
    return object.isGhost ? SnapshotPart() : SnapshotPart{Kind::Object, object.id};
}

/// A receiver may show another diagram, so all is read before anything is sent.
void DiagramView::click(const Part& part, bool isDouble) {
    const SnapshotPart pointed = snapshotPart(part);
    const source::Location location = diagram::locationOf(diagram(), part);
    const diagram::Line* line = diagram::lineOf(diagram(), part);
    if (line != nullptr && line->style == diagram::Line::Style::Action) {
        emit expandRequested(pointed.object);
    } else if (part.kind == Part::Kind::Edge && part.index >= firstMessage()) {
        emit messageClicked(part.index - firstMessage());
        if (!location.file.empty()) {
            emit locationClicked(location);
        }
    } else if (!location.file.empty()) {
        emit locationClicked(location);
    } else if (isDouble) {
        emit partDoubleClicked(pointed);
    } else {
        emit partClicked(pointed);
    }
}

void DiagramView::openMenu(const Part& part, QPoint globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const SnapshotPart pointed = snapshotPart(part);
    const source::Location location = diagram::locationOf(diagram(), part);
    const bool isStep = part.isOfNode() && diagram().nodes[part.index].isStep;
    const bool hidesLinks = pointed.kind != SnapshotPart::Kind::Background && part.isOfNode() &&
                            shownSnapshot_.objects[part.index].hiddenLinks > 0;
    emit contextMenuRequested(pointed, menu);
    if (hidesLinks) {
        menu->addAction(tr("Show Linked Objects"), this, [this, pointed] { emit expandRequested(pointed.object); });
    }
    if (!location.file.empty()) {
        menu->addAction(tr("Go to Source"), this, [this, location] { emit locationClicked(location); });
    }
    if (isStep) {
        menu->addAction(tr("Toggle Breakpoint"), this, [this, location] { emit breakpointToggled(location); });
    }
    menu->addSeparator();
    menu->addActions(tools_->actions());
    menu->popup(globalPosition);
}

void DiagramView::askToExport() {
    auto* dialog = new QFileDialog(this, tr("Export Picture"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const QStringList filters = {tr("SVG drawing (*.svg)"), tr("PNG image (*.png)"), tr("PDF document (*.pdf)")};
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix("svg");
    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, filters](const QString& filter) {
        dialog->setDefaultSuffix(QStringList{"svg", "png", "pdf"}.value(filters.indexOf(filter)));
    });
    connect(dialog, &QFileDialog::fileSelected, this, &DiagramView::exportTo);
    dialog->open();
}

void DiagramView::exportTo(const QString& path) {
    exportJob_.start([drawn = diagram(), path](const std::stop_token&) { return diagram::exportDiagram(drawn, path); },
                     [this, path](const QString& problem) {
                         if (!problem.isEmpty()) {
                             banner_->say(Tone::Error, tr("%1 was not written: %2").arg(path, problem));
                         }
                         emit exportFinished(problem.isEmpty());
                     });
}

void DiagramView::warn(const QString& text) {
    banner_->say(Tone::Warning, text);
}

const diagram::Diagram& DiagramView::diagram() const {
    return canvas_->diagram();
}

const diagram::Node* DiagramView::objectNamed(const QString& name) const {
    const std::vector<testing::Snapshot::Object>& objects = shownSnapshot_.objects;
    const auto found = std::ranges::find(objects, name.toStdString(), &testing::Snapshot::Object::name);
    return found == objects.end() ? nullptr : &diagram().nodes[found - objects.begin()];
}

QString DiagramView::notice() const {
    return banner_->text();
}

QWidget* DiagramView::viewport() const {
    return canvas_->viewport();
}

QPoint DiagramView::toViewport(QPointF point) const {
    return canvas_->toViewport().map(point).toPoint();
}

} // namespace towtank::ui
