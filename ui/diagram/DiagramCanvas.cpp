#include "ui/diagram/DiagramCanvas.h"

#include "core/diagram/Picking.h"
#include "ui/common/Texts.h"
#include "ui/common/Theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QSet>
#include <QToolTip>

namespace towtank::ui {
namespace {

using diagram::Part;

constexpr double handleRadius = 7;

QPointF handleOf(const diagram::Node& node) {
    return {node.box.right(), node.box.center().y()};
}

diagram::Colours coloursOf(const QPalette& palette) {
    return {palette.color(QPalette::Active, QPalette::Base),
            colourOf(Tone::Plain, palette),
            colourOf(Tone::Muted, palette),
            colourOf(Tone::Accent, palette),
            colourOf(Tone::Success, palette),
            colourOf(Tone::Warning, palette),
            colourOf(Tone::Error, palette)};
}

/// Where the line from the middle of `box` to `point` leaves the box.
QPointF borderTowards(const QRectF& box, QPointF point) {
    const QPointF way = point - box.center();
    const double reach = std::max({2 * std::abs(way.x()) / box.width(), 2 * std::abs(way.y()) / box.height(), 1.0});
    return box.center() + way / reach;
}

} // namespace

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

void DiagramCanvas::paintGesture(QPainter& painter, const diagram::Colours& colours) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours.accent, 1.5));
    painter.setBrush(colours.paper);
    if (gesture_ == Gesture::Linking) {
        if (canLink(hovered_)) {
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(diagram_.nodes[hovered_.index].box.adjusted(-3, -3, 3, 3));
        }
        painter.setPen(QPen(colours.accent, 2, Qt::DashLine));
        painter.drawLine(borderTowards(diagram_.nodes[pressed_.index].box, toPlane(pointer_)), toPlane(pointer_));
    } else if (gesture_ == Gesture::None && canLink(hovered_)) {
        const QPointF handle = handleOf(diagram_.nodes[hovered_.index]);
        painter.drawEllipse(handle, handleRadius, handleRadius);
        painter.drawPolyline(QPolygonF({{-1, -3}, {2.5, 0}, {-1, 3}}).translated(handle));
    } else if (isInGutter(hovered_, pointer_)) {
        painter.setPen(QPen(colours.offending, 1.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(diagram::gutterOf(diagram_.nodes[hovered_.index]), 6, 6);
    }
}

Part DiagramCanvas::partAt(QPointF pixel) const {
    constexpr double tolerance = 4;
    return diagram::partAt(diagram_, toPlane(pixel), tolerance / toViewport().m11());
}

bool DiagramCanvas::canLink(const Part& part) const {
    return dragsLinks_ && part.isOfNode() && !diagram_.nodes[part.index].isGhost &&
           diagram_.nodes[part.index].change != diagram::Change::Destroyed;
}

bool DiagramCanvas::isOnHandle(QPointF pixel) const {
    return canLink(hovered_) &&
           QLineF(handleOf(diagram_.nodes[hovered_.index]), toPlane(pixel)).length() <= handleRadius + 2;
}

bool DiagramCanvas::isInGutter(const Part& part, QPointF pixel) const {
    return part.isOfNode() && diagram_.nodes[part.index].isStep &&
           toPlane(pixel).x() <= diagram::gutterOf(diagram_.nodes[part.index]).x() + diagram::pitch;
}

void DiagramCanvas::hover(QPointF pixel) {
    const Part before = hovered_;
    hovered_ = isOnHandle(pixel) ? hovered_ : partAt(pixel);
    const diagram::Line* line = diagram::lineOf(diagram_, hovered_);
    const bool isButton =
        isInGutter(hovered_, pixel) || (line != nullptr && line->style == diagram::Line::Style::Action);
    const Qt::CursorShape shape = isOnHandle(pixel) ? Qt::CrossCursor
                                  : isButton        ? Qt::PointingHandCursor
                                                    : Qt::ArrowCursor;
    if ((dragsLinks_ && hovered_ != before) || shape != viewport()->cursor().shape()) {
        viewport()->setCursor(shape);
        viewport()->update();
    }
}

void DiagramCanvas::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = pointer_ = event->position();
    hover(pointer_);
    pressed_ = hovered_;
    if (event->button() == Qt::MiddleButton) {
        gesture_ = Gesture::Panning;
    } else if (event->button() == Qt::LeftButton) {
        gesture_ = Gesture::Pressed;
        highlights_.selected = pressed_;
        viewport()->update();
    }
}

void DiagramCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixel = event->position();
    if (gesture_ == Gesture::Pressed) {
        if ((pixel - pressedAt_).manhattanLength() < QApplication::startDragDistance()) {
            return;
        }
        if (isOnHandle(pressedAt_) || (canLink(pressed_) && event->modifiers().testFlag(Qt::ShiftModifier))) {
            gesture_ = Gesture::Linking;
        } else if (pressed_.isOfNode() && !diagram_.isFixed) {
            gesture_ = Gesture::Moving;
            grip_ = toPlane(pressedAt_) - diagram_.nodes[pressed_.index].box.topLeft();
        } else {
            gesture_ = Gesture::Panning;
        }
    }
    if (gesture_ == Gesture::Panning) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        panBy(pixel - pointer_);
    } else if (gesture_ == Gesture::Moving) {
        moveNode(pressed_.index, toPlane(pixel) - grip_ - diagram_.nodes[pressed_.index].box.topLeft());
    } else {
        hover(pixel);
    }
    pointer_ = pixel;
    if (gesture_ == Gesture::Linking) {
        viewport()->update();
    }
}

/// Its lines are rubber bands until it is dropped.
void DiagramCanvas::moveNode(std::size_t node, QPointF offset) {
    holdStill();
    diagram_.moveNode(node, (offset / diagram::pitch).toPoint() * diagram::pitch);
    const auto moves = [&](const diagram::EdgeEnd& end) {
        return end.node == node || diagram_.isInside(end.node, node);
    };
    for (diagram::Edge& edge : diagram_.edges) {
        if (moves(edge.from) || moves(edge.to)) {
            const QRectF& from = diagram_.nodes[edge.from.node].box;
            const QRectF& to = diagram_.nodes[edge.to.node].box;
            edge.route = {borderTowards(from, to.center()), borderTowards(to, from.center())};
            for (diagram::Label* label : diagram::labelsOf(edge)) {
                *label = {};
            }
        }
    }
    viewport()->update();
}

void DiagramCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    const Part part = pressed_;
    const Part target = partAt(event->position());
    hover(event->position());
    viewport()->update();
    if (ended == Gesture::Moving) {
        emit nodeMoved(part.index);
    } else if (ended == Gesture::Linking && canLink(target)) {
        emit linkDragged(part.index, target.index);
    } else if (ended == Gesture::Pressed && isInGutter(part, pressedAt_)) {
        emit gutterClicked(part.index);
    } else if (ended == Gesture::Pressed) {
        emit clicked(part);
    }
}

void DiagramCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        emit doubleClicked(partAt(event->position()));
    }
}

void DiagramCanvas::contextMenuEvent(QContextMenuEvent* event) {
    QPoint where = event->globalPos();
    if (event->reason() == QContextMenuEvent::Mouse) {
        highlights_.selected = partAt(event->pos());
        viewport()->update();
    } else if (highlights_.selected.kind != Part::Kind::None) {
        where = viewport()->mapToGlobal(toViewport().map(boundsOf(diagram_, highlights_.selected).center()).toPoint());
    }
    emit menuRequested(Part(highlights_.selected), where);
}

void DiagramCanvas::pressArrow(QPoint way, Qt::KeyboardModifiers modifiers) {
    const Part selected = highlights_.selected;
    if (diagram_.nodes.empty()) {
        return;
    }
    if (modifiers.testFlag(Qt::ControlModifier)) {
        panBy(-way * 4 * diagram::pitch);
    } else if (!selected.isOfNode()) {
        select(selected.kind == Part::Kind::Edge ? Part{Part::Kind::Node, diagram_.edges[selected.index].from.node}
                                                 : Part{Part::Kind::Node, selected.index});
    } else if (modifiers.testFlag(Qt::ShiftModifier) && !diagram_.isFixed) {
        moveNode(selected.index, way * 2 * diagram::pitch);
        emit nodeMoved(selected.index);
    } else if (const auto next = diagram::nodeTowards(diagram_, selected.index, way)) {
        select({Part::Kind::Node, *next});
    }
}

void DiagramCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Part selected = highlights_.selected;
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        pressArrow(std::array<QPoint, 4>{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}}[key - Qt::Key_Left], event->modifiers());
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    } else if (key == Qt::Key_0) {
        fit();
    } else if (key == Qt::Key_Slash || event->matches(QKeySequence::Find)) {
        emit searchRequested();
    } else if (key == Qt::Key_Period || key == Qt::Key_Comma) {
        select(diagram::nextDetail(diagram_, selected, key == Qt::Key_Period ? 1 : -1));
    } else if (key == Qt::Key_Space) {
        emit clicked(selected);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit doubleClicked(selected);
    } else if (key == Qt::Key_B && selected.isOfNode() && diagram_.nodes[selected.index].isStep) {
        emit gutterClicked(selected.index);
    } else if (key == Qt::Key_Escape && selected.kind != Part::Kind::None) {
        select({});
    } else {
        DiagramViewport::keyPressEvent(event);
    }
}

bool DiagramCanvas::event(QEvent* event) {
    // While the canvas has the focus, Find is for the diagram and not for the window's editor.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Find)) {
        event->accept();
        return true;
    }
    return DiagramViewport::event(event);
}

bool DiagramCanvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Part part = partAt(help->pos());
        const QString text = part.kind == Part::Kind::Edge ? diagram_.edges[part.index].toolTip : QString();
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
        return true;
    }
    if (event->type() == QEvent::Leave) {
        hovered_ = {};
        viewport()->update();
    }
    return DiagramViewport::viewportEvent(event);
}

} // namespace towtank::ui
