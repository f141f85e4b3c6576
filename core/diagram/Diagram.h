#pragma once

#include "core/source/SourceSet.h"

#include <QRectF>
#include <QString>

#include <array>
#include <optional>
#include <vector>

namespace towtank::diagram {

/// Boxes, lines and labels all lie on a grid of this pitch, which is what keeps them apart.
inline constexpr int pitch = 10;
inline constexpr int rowHeight = 17;

[[nodiscard]] int roundUp(double length, int unit);

enum class Change { None, Created, Changed, Destroyed };

/// One entry of a compartment.
struct Line {
    enum class Style { Plain, Name, Faint, Action };

    /// Always plain text. It is wrapped into `rows` when measured.
    QString text;
    Style style = Style::Plain;
    bool isItalic = false;
    bool isUnderlined = false;
    bool isChanged = false;
    source::Location location;

    std::vector<QString> rows;
    /// From the top of its node.
    double top = 0;
    double width = 0;
};

/// Text that stands beside a line or a small shape.
struct Label {
    QString text;
    bool isUnderlined = false;

    std::vector<QString> rows;
    QRectF box;
    Qt::AlignmentFlag alignment = Qt::AlignHCenter;
    /// If there was no room next to what it names: the point that a thin line ties it to.
    std::optional<QPointF> leader;

    /// Between its text and the sides of its box: room for the arrowhead of the line beside it.
    static constexpr int inset = 7;

    [[nodiscard]] bool isEmpty() const { return text.isEmpty(); }
};

enum class Shape {
    Box,
    Rounded,
    /// A decision with its condition inside.
    Hexagon,
    Send,
    Accept,
    /// One of the parts that dashed lines divide a state or a fragment into.
    Region,
    /// An outline with its title in a tab.
    Frame,
    Activation,
    // The rest hold no text.
    Diamond,
    Bar,
    Dot,
    Final,
    FlowFinal,
    Circle,
    History,
    DeepHistory,
    Cross
};

struct Node {
    /// The same thing has the same key in every version of a diagram.
    QString key;
    Shape shape = Shape::Box;
    std::vector<std::vector<Line>> compartments;
    Label caption;
    /// The node that it is drawn in, which comes before it.
    std::optional<std::size_t> parent;
    bool isOnBorder = false;
    source::Location location;
    /// It is a step of a run, so it can be the current one and have a breakpoint.
    bool isStep = false;
    /// Its title leaves room for the badges of `change` and `isOffending`.
    bool takesBadges = false;
    Change change = Change::None;
    bool isOffending = false;
    bool isGhost = false;
    bool isDashed = false;

    QRectF box;
    /// Where each compartment ends, from the top of the box.
    std::vector<double> dividers;

    [[nodiscard]] bool holdsText() const { return shape < Shape::Diamond; }
    [[nodiscard]] bool isPointed() const { return shape >= Shape::Hexagon && shape <= Shape::Accept; }
    /// The text of its first compartment.
    [[nodiscard]] QString title() const;
    /// From one side of the node to the other.
    [[nodiscard]] QRectF boxOf(const Line& line) const;
    /// Whether the lines of a compartment are centred, rather than set from the left.
    [[nodiscard]] bool centres(std::size_t compartment) const;
    /// Between its side and the text of a compartment.
    [[nodiscard]] double textInset(std::size_t compartment) const;
    /// Just what the text of each line covers.
    [[nodiscard]] std::vector<QRectF> textBoxes() const;
    /// The middle of its top, which stays where it is when the box grows.
    [[nodiscard]] QPoint place() const { return QPointF(box.center().x(), box.top()).toPoint(); }
};

enum class Tip { None, Arrow, FilledArrow, Triangle, Diamond, FilledDiamond, Dot, ArrowToDot, Pin, ArrowToPin };

struct EdgeEnd {
    std::size_t node = 0;
    Tip tip = Tip::None;
    Label role;
    Label multiplicity;
    /// Drawn in a small box between the node and the line.
    Label qualifier;
};

struct Edge {
    /// Which way it should run from `from` to `to`. `Loose` is downwards too, but may use any side of a box.
    enum class Flow { Loose, Down, Up };

    EdgeEnd from;
    EdgeEnd to;
    Label name;
    Flow flow = Flow::Loose;
    bool isDashed = false;
    bool isFaint = false;
    /// Edges with the same bundle, if it is not empty, share one trunk at their upper end.
    QString bundle;
    /// It ends on this earlier edge instead of at `to`, as the line of an association class does.
    std::optional<std::size_t> toEdge;
    /// How much it matters that it is short and straight.
    int weight = 1;
    QString toolTip;
    source::Location location;
    Change change = Change::None;
    bool isOffending = false;
    bool isMissing = false;

    /// Its corners, from `from` to `to`.
    std::vector<QPointF> route;

    [[nodiscard]] bool isQualifier(const Label& label) const {
        return &label == &from.qualifier || &label == &to.qualifier;
    }
    /// With its tips and labels.
    [[nodiscard]] QRectF bounds() const;
    [[nodiscard]] const EdgeEnd& upper() const { return flow == Flow::Up ? to : from; }
    [[nodiscard]] const EdgeEnd& lower() const { return flow == Flow::Up ? from : to; }
};

/// The labels of an edge, const or not, including the empty ones.
template <typename AnyEdge>
[[nodiscard]] auto labelsOf(AnyEdge& edge) {
    return std::array{
        &edge.from.qualifier, &edge.to.qualifier, &edge.from.multiplicity, &edge.to.multiplicity, &edge.from.role,
        &edge.to.role,        &edge.name};
}

/// Any kind of diagram, as shapes, lines and text. Views make one, `arrange` fills in its geometry, and one painter
/// draws it on screen and into files. It refers to nothing else, so it can be handed between threads.
struct Diagram {
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    /// What the reader should know, such as how much is left out.
    QString remark;
    /// The one that its text was measured in.
    QString fontFamily;
    /// Its view has placed everything, and nothing can be dragged.
    bool isFixed = false;
    /// Its lines come and go, so a box is not widened to suit them: that would push its neighbours about.
    bool isChanging = false;
    /// The least room between one row of boxes and the next.
    int rowGap = 8 * pitch;

    [[nodiscard]] QRectF bounds() const;
    [[nodiscard]] bool isInside(std::size_t node, std::size_t container) const;
    /// For each node, whether others are drawn in it, and not just on its border.
    [[nodiscard]] std::vector<bool> containers() const;
    /// With all that is inside it.
    void moveNode(std::size_t node, QPointF offset);
};

/// A node, one of its lines, an edge, or nothing.
struct Part {
    enum class Kind { None, Node, Line, Edge };

    Kind kind = Kind::None;
    std::size_t index = 0;
    std::size_t compartment = 0;
    std::size_t line = 0;

    [[nodiscard]] bool isOfNode() const { return kind == Kind::Node || kind == Kind::Line; }
    bool operator==(const Part&) const = default;
};

} // namespace towtank::diagram
