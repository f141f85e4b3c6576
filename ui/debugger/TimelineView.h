#pragma once

#include "core/debug/Views.h"

#include <QAbstractSlider>

namespace towtank::ui {

/// The whole run as a slider, with a stretch for each statement of the test and a sign at each failure.
///
/// The arrow keys move by a step, and Page Up and Page Down from one mark to the next.
class TimelineView : public QAbstractSlider {
    Q_OBJECT

public:
    TimelineView();

    void setTimeline(debug::Timeline timeline);
    /// Moves the handle without a signal, unless the user is holding it.
    void showStep(debug::Step step);
    /// Where a step is drawn.
    [[nodiscard]] int positionOf(debug::Step step) const;
    [[nodiscard]] QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRect track() const;
    /// Where steps are too narrow to aim at, a failure near the pointer attracts it.
    [[nodiscard]] debug::Step stepAt(int x) const;
    void paintStatements(QPainter& painter) const;

    debug::Timeline timeline_;
};

} // namespace towtank::ui
