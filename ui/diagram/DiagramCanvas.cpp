#include "ui/diagram/DiagramCanvas.h"

#include "core/diagram/Picking.h"
#include "ui/common/Theme.h"

#include <QPainter>
#include <QSet>

namespace towtank::ui {
namespace {

diagram::Colours coloursOf(const QPalette& palette) {
    return {palette.color(QPalette::Active, QPalette::Base),
            colourOf(Tone::Plain, palette),
            colourOf(Tone::Muted, palette),
            colourOf(Tone::Accent, palette),
            colourOf(Tone::Success, palette),
            colourOf(Tone::Warning, palette),
            colourOf(Tone::Error, palette)};
}

} // namespace

using diagram::Part;

DiagramCanvas::DiagramCanvas(QWidget* parent) : DiagramViewport(parent) {
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Diagram"));
}

void DiagramCanvas::setDiagram(diagram::Diagram diagram) {
    QSet<QString> oldKeys;
    for (const diagram::Node& node : diagram_.nodes) {
        oldKeys.insert(node.key);
    }
    const QString selected = highlights_.selected.isOfNode() ? diagram_.nodes[highlights_.selected.index].key : "";
    diagram_ = std::move(diagram);
    highlights_ = {};
    hovered_ = pressed_ = {};
    gesture_ = gesture_ == Gesture::Panning ? gesture_ : Gesture::None;
    bool isNew = true;
    for (std::size_t i = 0; i < diagram_.nodes.size(); ++i) {
        isNew = isNew && !oldKeys.contains(diagram_.nodes[i].key);
        if (!selected.isEmpty() && diagram_.nodes[i].key == selected) {
            highlights_.selected = {Part::Kind::Node, i};
        }
    }
    if (isNew) {
        frameAfresh();
    } else {
        setContent(diagram_.bounds());
    }
}

void DiagramCanvas::frameAfresh() {
    const bool isReadDownwards = diagram_.isFixed || std::ranges::any_of(diagram_.nodes, &diagram::Node::isStep);
    setNewContent(diagram_.bounds(), isReadDownwards ? legibleZoom : 0);
}

void DiagramCanvas::setPlaceholder(const QString& text) {
    placeholder_ = text;
    viewport()->update();
}

void DiagramCanvas::select(const Part& part) {
    highlights_.selected = part;
    if (part.kind != Part::Kind::None) {
        reveal(diagram::boundsOf(diagram_, part));
    }
    setAccessibleDescription(part.isOfNode() ? diagram_.nodes[part.index].title() : QString());
    viewport()->update();
}

void DiagramCanvas::setMatches(std::vector<Part> matches) {
    highlights_.matches = std::move(matches);
    viewport()->update();
}

void DiagramCanvas::setSteps(std::optional<std::size_t> current, std::vector<std::size_t> breakpoints) {
    if (current && current != highlights_.current) {
        reveal(diagram_.nodes[*current].box);
    }
    highlights_.current = current;
    highlights_.breakpoints = std::move(breakpoints);
    viewport()->update();
}

void DiagramCanvas::paintEvent(QPaintEvent* /*event*/) {
    const diagram::Colours colours = coloursOf(palette());
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colours.paper);
    if (diagram_.nodes.empty()) {
        painter.setPen(colours.faint);
        painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
        return;
    }
    if (!typeface_ || typeface_->font().family() != diagram_.fontFamily) {
        typeface_.emplace(diagram_.fontFamily);
    }
    painter.setTransform(toViewport());
    diagram::paint(painter, diagram_, visibleArea(), *typeface_, colours, highlights_);
    paintGesture(painter, colours);
}

} // namespace towtank::ui
