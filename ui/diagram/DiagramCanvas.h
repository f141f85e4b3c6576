#pragma once

#include "core/diagram/painting/Painting.h"
#include "ui/diagram/DiagramViewport.h"

namespace towtank::ui {

/// Paints an arranged diagram, and turns the mouse and the keyboard into what they mean for its parts.
class DiagramCanvas : public DiagramViewport {
    Q_OBJECT

public:
    explicit DiagramCanvas(QWidget* parent = nullptr);

    [[nodiscard]] const diagram::Diagram& diagram() const { return diagram_; }
    /// The selected node stays so if it is still there. Other highlights go.
    void setDiagram(diagram::Diagram diagram);
    /// Frames the diagram as if it had just been opened.
    void frameAfresh();
    /// Shown while there is nothing to draw.
    void setPlaceholder(const QString& text);
    void setLinkDraggingEnabled(bool enabled) { dragsLinks_ = enabled; }
    [[nodiscard]] QString fontFamily() const { return fontInfo().family(); }

    [[nodiscard]] const diagram::Highlights& highlights() const { return highlights_; }
    /// Also scrolls to it.
    void select(const diagram::Part& part);
    void setMatches(std::vector<diagram::Part> matches);
    void setSteps(std::optional<std::size_t> current, std::vector<std::size_t> breakpoints);

signals:
    void clicked(const towtank::diagram::Part& part);
    void doubleClicked(const towtank::diagram::Part& part);
    void menuRequested(const towtank::diagram::Part& part, QPoint globalPosition);
    void gutterClicked(std::size_t node);
    /// `diagram()` has the node where it was dropped, with its lines still to be found.
    void nodeMoved(std::size_t node);
    void linkDragged(std::size_t from, std::size_t to);
    void searchRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    enum class Gesture { None, Pressed, Panning, Moving, Linking };

    [[nodiscard]] diagram::Part partAt(QPointF pixel) const;
    [[nodiscard]] bool canLink(const diagram::Part& part) const;
    [[nodiscard]] bool isOnHandle(QPointF pixel) const;
    [[nodiscard]] bool isInGutter(const diagram::Part& part, QPointF pixel) const;
    void hover(QPointF pixel);
    void moveNode(std::size_t node, QPointF offset);
    void pressArrow(QPoint way, Qt::KeyboardModifiers modifiers);
    void paintGesture(QPainter& painter, const diagram::Colours& colours) const;

    diagram::Diagram diagram_;
    diagram::Highlights highlights_;
    std::optional<diagram::Typeface> typeface_;
    QString placeholder_;
    bool dragsLinks_ = false;

    Gesture gesture_ = Gesture::None;
    diagram::Part pressed_;
    diagram::Part hovered_;
    QPointF pressedAt_;
    QPointF pointer_;
    /// From the top left corner of the node being moved to the pointer.
    QPointF grip_;
};

} // namespace towtank::ui
