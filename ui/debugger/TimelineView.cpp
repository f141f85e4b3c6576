#include "ui/debugger/TimelineView.h"

#include "ui/common/Icons.h"
#include "ui/common/Texts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace towtank::ui {

using Mark = debug::Timeline::Mark;

TimelineView::TimelineView() {
    setOrientation(Qt::Horizontal);
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setTimeline({});
}

void TimelineView::setTimeline(debug::Timeline timeline) {
    timeline_ = std::move(timeline);
    const QSignalBlocker quiet(this);
    setRange(0, timeline_.lastStep);
    update();
}

void TimelineView::showStep(debug::Step step) {
    if (!isSliderDown()) {
        const QSignalBlocker quiet(this);
        setValue(step);
    }
}

QSize TimelineView::sizeHint() const {
    return {200, fontMetrics().height() + 18};
}

QRect TimelineView::track() const {
    return rect().adjusted(12, 6, -12, -6);
}

int TimelineView::positionOf(debug::Step step) const {
    return track().left() + QStyle::sliderPositionFromValue(0, maximum(), step, track().width());
}

debug::Step TimelineView::stepAt(int x) const {
    const debug::Step exact = QStyle::sliderValueFromPosition(0, maximum(), x - track().left(), track().width());
    const int reach = maximum() > track().width() / 4 ? 6 : 0;
    const auto near = std::ranges::find_if(timeline_.marks, [&](const Mark& mark) {
        return mark.kind == Mark::Kind::Failure && std::abs(positionOf(mark.step) - x) < reach;
    });
    return near == timeline_.marks.end() ? exact : near->step;
}

void TimelineView::paintStatements(QPainter& painter) const {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    const std::vector<Mark>& marks = timeline_.marks;
    for (auto mark = marks.begin(); mark != marks.end() && mark->kind != Mark::Kind::Failure; ++mark) {
        const bool isLast = mark + 1 == marks.end() || mark[1].kind == Mark::Kind::Failure;
        const debug::Step end = isLast ? maximum() : mark[1].step;
        const bool isCurrent = mark->step <= value() && (value() < end || isLast);
        QRect stretch = track();
        stretch.setLeft(positionOf(mark->step));
        stretch.setRight(std::max(stretch.left(), positionOf(end) - 3));
        const Tone tone = mark->kind == Mark::Kind::Setup ? Tone::Muted : Tone::Accent;
        painter.setPen(Qt::NoPen);
        painter.setBrush(tintOf(tone, palette(), isCurrent ? 0.36F : mark->step < value() ? 0.2F : 0.1F));
        painter.drawRoundedRect(stretch, 3, 3);
        if (const QRect room = stretch.adjusted(5, 0, -3, 0); room.width() > 2 * room.height()) {
            painter.setPen(palette().color(QPalette::Text));
            painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(toQt(mark->text), Qt::ElideRight, room.width()));
        }
    }
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintStatements(painter);
    if (timeline_.marks.empty()) {
        return;
    }
    const int x = positionOf(value());
    painter.setPen(QPen(colourOf(hasFocus() ? Tone::Accent : Tone::Plain, palette()), 2));
    painter.setBrush(painter.pen().color());
    painter.drawLine(x, 2, x, height() - 3);
    painter.drawPolygon(QPolygon({{x - 4, 1}, {x + 4, 1}, {x, 5}}));
    for (const Mark& mark : timeline_.marks) {
        if (mark.kind == Mark::Kind::Failure) {
            QRect sign(0, 0, track().height() - 4, track().height() - 4);
            sign.moveCenter({positionOf(mark.step), track().center().y()});
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette().base());
            painter.drawEllipse(sign);
            icon("fail", Tone::Error).paint(&painter, sign);
        }
    }
}

bool TimelineView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractSlider::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const debug::Step step = stepAt(help->x());
    QString text;
    for (const Mark& mark : timeline_.marks) {
        if (mark.kind == Mark::Kind::Failure ? mark.step == step : mark.step <= step) {
            text = tr("Step %L1: %2").arg(step).arg(toQt(mark.text));
        }
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        setValue(stepAt(event->pos().x()));
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    const bool isForwards = event->key() == Qt::Key_PageDown;
    if (!isForwards && event->key() != Qt::Key_PageUp) {
        QAbstractSlider::keyPressEvent(event);
        return;
    }
    debug::Step target = isForwards ? maximum() : 0;
    for (const Mark& mark : timeline_.marks) {
        if (isForwards ? value() < mark.step && mark.step < target : target < mark.step && mark.step < value()) {
            target = mark.step;
        }
    }
    setValue(target);
}

} // namespace towtank::ui
