#include "ui/diagram/DiagramViewport.h"

#include "core/diagram/Typeface.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace towtank::ui {
namespace {

constexpr double smallestZoom = 0.01;
constexpr double largestZoom = 8;
constexpr double margin = 16;

} // namespace

DiagramViewport::DiagramViewport(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
}

double DiagramViewport::fontScale() const {
    return fontInfo().pixelSize() / static_cast<double>(diagram::Typeface::pixelSize);
}

QTransform DiagramViewport::toViewport() const {
    const double scale = zoom_ * fontScale();
    return {scale, 0, 0, scale, origin_.x(), origin_.y()};
}

QRectF DiagramViewport::visibleArea() const {
    return toViewport().inverted().mapRect(QRectF(viewport()->rect()));
}

void DiagramViewport::setContent(const QRectF& bounds) {
    content_ = bounds;
    if (isFraming_ && !visibleArea().contains(bounds) && zoom_ > leastZoom_) {
        frame();
    }
    refresh();
}

void DiagramViewport::setNewContent(const QRectF& bounds, double leastZoom) {
    content_ = bounds;
    isFraming_ = true;
    leastZoom_ = leastZoom;
    frame();
    refresh();
}

void DiagramViewport::fit() {
    setNewContent(content_, 0);
}

void DiagramViewport::frame() {
    const QSizeF room = QSizeF(maximumViewportSize()) - QSizeF(2 * margin + 2, 2 * margin + 2);
    if (content_.isEmpty() || room.isEmpty()) {
        return;
    }
    const double fitting = std::min(room.width() / content_.width(), room.height() / content_.height()) / fontScale();
    zoom_ = std::clamp(fitting, std::max(leastZoom_, smallestZoom), 1.0);
    const double scale = zoom_ * fontScale();
    const QSizeF spare = (room - content_.size() * scale).expandedTo({0, 0});
    origin_ = (QPointF(margin + spare.width() / 2, margin + spare.height() / 2) - content_.topLeft() * scale).toPoint();
}

void DiagramViewport::zoomBy(double factor) {
    zoomAround(factor, QRectF(viewport()->rect()).center());
}

void DiagramViewport::zoomAround(double factor, QPointF pixel) {
    const QPointF fixed = toPlane(pixel);
    zoom_ = std::clamp(zoom_ * factor, smallestZoom, largestZoom);
    panBy(pixel - toViewport().map(fixed));
}

void DiagramViewport::panBy(QPointF pixels) {
    origin_ += pixels;
    isFraming_ = false;
    refresh();
}

void DiagramViewport::reveal(const QRectF& area) {
    const QRectF shown = toViewport().mapRect(area);
    const QRectF room = viewport()->rect();
    const auto shift = [](double low, double high, double size) {
        return low < 0 ? 2 * margin - low : high > size ? std::max(size - 2 * margin - high, margin - low) : 0;
    };
    const QPointF way(shift(shown.left(), shown.right(), room.width()),
                      shift(shown.top(), shown.bottom(), room.height()));
    // As a pan, so that the scroll bar that appears next does not frame the top again.
    if (!way.isNull()) {
        panBy(way);
    }
}

/// The bars span the content and wherever the user has panned to.
void DiagramViewport::refresh() {
    const QScopedValueRollback guard(isSettingBars_, true);
    const QRectF drawn = content_.isEmpty() ? QRectF(viewport()->rect()) : toViewport().mapRect(content_);
    const auto span = [](QScrollBar& bar, double low, double high, int size) {
        const int before = low < 0 ? qRound(margin - low) : 0;
        const int after = high > size ? qRound(high + margin - size) : 0;
        bar.setRange(0, before + after);
        bar.setValue(before);
        bar.setPageStep(size);
        bar.setSingleStep(static_cast<int>(2 * margin));
    };
    span(*horizontalScrollBar(), drawn.left(), drawn.right(), viewport()->width());
    span(*verticalScrollBar(), drawn.top(), drawn.bottom(), viewport()->height());
    viewport()->update();
}

void DiagramViewport::scrollContentsBy(int dx, int dy) {
    if (!isSettingBars_) {
        origin_ += QPointF(dx, dy);
        isFraming_ = false;
        viewport()->update();
    }
}

void DiagramViewport::resizeEvent(QResizeEvent* /*event*/) {
    if (isFraming_) {
        frame();
    }
    refresh();
}

void DiagramViewport::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        constexpr double anglePerDoubling = 480;
        zoomAround(std::exp2(event->angleDelta().y() / anglePerDoubling), event->position());
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void DiagramViewport::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        setNewContent(content_, leastZoom_);
    }
    QAbstractScrollArea::changeEvent(event);
}

} // namespace towtank::ui
