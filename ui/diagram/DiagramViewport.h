#pragma once

#include <QAbstractScrollArea>

namespace towtank::ui {

/// A window on a plane that can be zoomed and scrolled. It keeps the content in view until the user takes over.
class DiagramViewport : public QAbstractScrollArea {
    Q_OBJECT

public:
    static constexpr double zoomStep = 1.25;
    static constexpr double legibleZoom = 0.7;

    explicit DiagramViewport(QWidget* parent = nullptr);

    /// 1 if the diagram's text is as large as the widget's.
    [[nodiscard]] double zoom() const { return zoom_; }
    void zoomBy(double factor);
    void fit();
    /// Scrolls as little as brings `area` into view.
    void reveal(const QRectF& area);

    [[nodiscard]] QTransform toViewport() const;
    [[nodiscard]] QPointF toPlane(QPointF point) const { return toViewport().inverted().map(point); }
    [[nodiscard]] QRectF visibleArea() const;

protected:
    /// Content that goes on from the last stays still, as long as it is all in view.
    void setContent(const QRectF& bounds);
    /// If it does not fit at `leastZoom`, its top left corner is shown.
    void setNewContent(const QRectF& bounds, double leastZoom);
    void panBy(QPointF pixels);
    /// The user is at work here, so from now on only they move the view.
    void holdStill() { isFraming_ = false; }

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    [[nodiscard]] double fontScale() const;
    void zoomAround(double factor, QPointF pixel);
    void frame();
    void refresh();

    QRectF content_;
    double zoom_ = 1;
    double leastZoom_ = 0;
    /// Where the plane's origin is in the viewport.
    QPointF origin_;
    bool isFraming_ = true;
    bool isSettingBars_ = false;
};

} // namespace towtank::ui
