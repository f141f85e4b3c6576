// DiagramCanvas's part that follows the mouse and the keyboard.
#include "core/diagram/Picking.h"
#include "ui/common/Texts.h"
#include "ui/diagram/DiagramCanvas.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace towtank::ui {
namespace {

using diagram::Part;

constexpr double handleRadius = 7;

QPointF handleOf(const diagram::Node& node) {
    return {node.box.right(), node.box.center().y()};
}

/// Where the line from the middle of `box` to `point` leaves the box.
QPointF borderTowards(const QRectF& box, QPointF point) {
    const QPointF way = point - box.center();
    const double reach = std::max({2 * std::abs(way.x()) / box.width(), 2 * std::abs(way.y()) / box.height(), 1.0});
    return box.center() + way / reach;
}

} // namespace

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
