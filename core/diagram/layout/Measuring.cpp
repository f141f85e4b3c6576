#include "core/diagram/layout/Measuring.h"

#include <QSet>

namespace towtank::diagram {
namespace {

constexpr double widestLine = 460;
constexpr double compartmentPadding = 4;

QSizeF sizeOfSymbol(Shape shape) {
    switch (shape) {
    case Shape::Diamond:
        return {4 * pitch, 2 * pitch};
    case Shape::Bar:
        return {10 * pitch, pitch};
    default:
        return {2 * pitch, 2 * pitch};
    }
}

/// Each end of a line needs a stretch of its box's outline, as long as its labels are wide.
void widenCrowdedBoxes(Diagram& diagram) {
    struct Crowd {
        int ends = 0;
        double width = 0;
    };
    std::vector<Crowd> crowds(diagram.nodes.size());
    QSet<QString> trunks;
    for (const Edge& edge : diagram.edges) {
        for (const EdgeEnd* end : {&edge.from, &edge.to}) {
            if (end != &edge.upper() || !trunks.contains(edge.bundle)) {
                ++crowds[end->node].ends;
                const double labels = end->role.box.width() + end->multiplicity.box.width();
                crowds[end->node].width += 2 * pitch + std::max(labels, edge.name.box.width() / 2);
            }
        }
        if (!edge.bundle.isEmpty()) {
            trunks.insert(edge.bundle);
        }
    }
    for (std::size_t i = 0; i < crowds.size(); ++i) {
        Node& node = diagram.nodes[i];
        const Crowd& crowd = crowds[i];
        if (crowd.ends > 0 && (node.holdsText() || node.shape == Shape::Bar)) {
            const double onSides = 2 * std::floor(node.box.height() / (5 * pitch));
            const double needed =
                node.shape == Shape::Bar ? crowd.ends * 4 * pitch : crowd.width * (1 - onSides / crowd.ends) / 2;
            node.box.setWidth(std::max<double>(node.box.width(), roundUp(std::min(needed, 800.0), 2 * pitch)));
        }
    }
}

} // namespace

void measure(Label& label, const Typeface& typeface, double widest) {
    if (!label.isEmpty()) {
        label.rows = typeface.wrap(label.text, widest);
        label.box = QRectF(0, 0, roundUp(typeface.widest(label.rows) + 2 * Label::inset, pitch),
                           roundUp(static_cast<double>(label.rows.size() * rowHeight), pitch));
    }
}

void measure(Node& node, const Typeface& typeface) {
    measure(node.caption, typeface);
    node.dividers.clear();
    if (!node.holdsText()) {
        node.box = {{}, sizeOfSymbol(node.shape)};
        return;
    }
    double width = 6 * pitch;
    double textHeight = 0;
    for (std::size_t i = 0; i < node.compartments.size(); ++i) {
        for (Line& line : node.compartments[i]) {
            line.rows = typeface.wrap(line.text, widestLine, line);
            for (std::size_t row = 1; row < line.rows.size() && !node.centres(i); ++row) {
                // Indented, or it would look like another entry.
                line.rows[row].prepend(QString(4, QChar::Nbsp));
            }
            line.width = typeface.widest(line.rows, line);
            width = std::max(width, line.width + 2 * node.textInset(i));
            textHeight += static_cast<double>(line.rows.size() * rowHeight);
        }
    }
    // A line can meet the middle of a side only if that is on the grid.
    const int unit = node.shape == Shape::Box || node.shape == Shape::Frame ? pitch : 2 * pitch;
    const auto paddings = static_cast<double>(2 * node.compartments.size());
    const int height = roundUp(textHeight + paddings * compartmentPadding, unit);
    node.box = QRectF(0, 0, roundUp(width, 2 * pitch), height);

    double y = 0;
    for (std::vector<Line>& compartment : node.compartments) {
        const double padding = (height - textHeight) / paddings;
        y += padding;
        for (Line& line : compartment) {
            line.top = y;
            y += static_cast<double>(line.rows.size() * rowHeight);
        }
        y += padding;
        node.dividers.push_back(std::round(y));
    }
}

void measure(Diagram& diagram, const Typeface& typeface) {
    for (Node& node : diagram.nodes) {
        measure(node, typeface);
    }
    for (Edge& edge : diagram.edges) {
        edge.route.clear();
        for (Label* label : labelsOf(edge)) {
            measure(*label, typeface);
        }
    }
    if (!diagram.isChanging) {
        widenCrowdedBoxes(diagram);
    }
}

} // namespace towtank::diagram
