#include "core/diagram/Diagram.h"

#include <QStringList>

#include <cmath>

namespace towtank::diagram {

int roundUp(double length, int unit) {
    return static_cast<int>(std::ceil(length / unit)) * unit;
}

QString Node::title() const {
    QStringList texts;
    if (!compartments.empty()) {
        for (const Line& line : compartments.front()) {
            texts.push_back(line.text);
        }
    }
    return texts.join(u' ');
}

QRectF Node::boxOf(const Line& line) const {
    return {box.left(), box.top() + line.top, box.width(), static_cast<double>(line.rows.size() * rowHeight)};
}

bool Node::centres(std::size_t compartment) const {
    return compartment == 0 && shape != Shape::Region && shape != Shape::Frame;
}

double Node::textInset(std::size_t compartment) const {
    const bool hasMarks = isStep || (takesBadges && compartment == 0);
    return (hasMarks ? 24 : 12) + (isPointed() ? 6 : 0);
}

std::vector<QRectF> Node::textBoxes() const {
    std::vector<QRectF> boxes;
    for (std::size_t i = 0; i < compartments.size(); ++i) {
        for (const Line& line : compartments[i]) {
            QRectF text = boxOf(line);
            text.setLeft(text.left() + (centres(i) ? (text.width() - line.width) / 2 : textInset(i)));
            text.setWidth(line.width);
            boxes.push_back(text);
        }
    }
    return boxes;
}

QRectF Edge::bounds() const {
    QRectF all;
    for (const QPointF corner : route) {
        all |= QRectF(corner, corner).adjusted(-pitch, -pitch, pitch, pitch);
    }
    for (const Label* label : labelsOf(*this)) {
        all |= label->box;
    }
    return all;
}

QRectF Diagram::bounds() const {
    QRectF all;
    for (const Node& node : nodes) {
        all |= node.box | node.caption.box;
    }
    for (const Edge& edge : edges) {
        all |= edge.bounds();
    }
    return all;
}

bool Diagram::isInside(std::size_t node, std::size_t container) const {
    std::optional<std::size_t> outer = nodes[node].parent;
    while (outer && *outer != container) {
        outer = nodes[*outer].parent;
    }
    return outer.has_value();
}

std::vector<bool> Diagram::containers() const {
    std::vector<bool> holdsOthers(nodes.size());
    for (const Node& node : nodes) {
        if (node.parent && !node.isOnBorder) {
            holdsOthers[*node.parent] = true;
        }
    }
    return holdsOthers;
}

void Diagram::moveNode(std::size_t node, QPointF offset) {
    for (std::size_t i = node; i < nodes.size(); ++i) {
        if (i == node || isInside(i, node)) {
            nodes[i].box.translate(offset);
            nodes[i].caption.box.translate(offset);
        }
    }
}

} // namespace towtank::diagram
