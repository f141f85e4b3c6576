#include "Geometry.h"

#include "core/diagram/Typeface.h"

namespace towtank::tests {
namespace {

using namespace diagram;

bool runsThrough(const Edge& edge, const QRectF& box) {
    const auto cuts = [&](QPointF from, QPointF to) {
        return QRectF(from, to).normalized().adjusted(-0.1, -0.1, 0.1, 0.1).intersects(box.adjusted(1, 1, -1, -1));
    };
    return std::ranges::adjacent_find(edge.route, cuts) != edge.route.end();
}

bool isOnOutline(QPointF point, const QRectF& box) {
    return box.adjusted(-1, -1, 1, 1).contains(point) && !box.adjusted(1, 1, -1, -1).contains(point);
}

class Inspector {
public:
    explicit Inspector(const Diagram& diagram)
        : diagram_(diagram), typeface_(diagram.fontFamily), containers_(diagram.containers()) {}

    QStringList inspect() {
        for (std::size_t i = 0; i < diagram_.nodes.size(); ++i) {
            inspectNode(i);
            inspectLabel(diagram_.nodes[i].caption);
        }
        for (const Edge& edge : diagram_.edges) {
            inspectEdge(edge);
            for (const Label* label : labelsOf(edge)) {
                inspectLabel(*label);
            }
        }
        return flaws_;
    }

private:
    void expect(bool holds, const char* flaw, const QString& first, const QString& second = {}) {
        if (!holds) {
            flaws_.push_back(QString("%1: %2 %3").arg(flaw, first, second));
        }
    }

    [[nodiscard]] bool isSolid(std::size_t node) const {
        const Shape shape = diagram_.nodes[node].shape;
        return !containers_[node] && shape != Shape::Region && shape != Shape::Frame &&
               (!diagram_.isFixed || (shape != Shape::Activation && shape != Shape::Cross));
    }

    void inspectNode(std::size_t index) {
        const Node& node = diagram_.nodes[index];
        for (const std::vector<Line>& compartment : node.compartments) {
            for (const Line& line : compartment) {
                expect(!line.rows.empty() && typeface_.widest(line.rows, line) + 8 <= node.box.width() &&
                           node.box.contains(node.boxOf(line)),
                       "text sticks out", line.text);
            }
        }
        if (node.parent && !node.isOnBorder) {
            expect(diagram_.nodes[*node.parent].box.contains(node.box), "outside its container", node.key);
        }
        for (std::size_t i = 0; i < index; ++i) {
            const Node& other = diagram_.nodes[i];
            const bool mayOverlap = diagram_.isFixed ? !isSolid(i) || !isSolid(index) : diagram_.isInside(index, i);
            expect(mayOverlap || !other.box.intersects(node.box), "boxes overlap", node.key, other.key);
        }
    }

    void inspectEdge(const Edge& edge) {
        const QString name = diagram_.nodes[edge.from.node].key + " - " + diagram_.nodes[edge.to.node].key;
        expect(edge.route.size() >= 2, "no line", name);
        if (diagram_.isFixed || edge.route.size() < 2) {
            return;
        }
        const auto meets = [&](QPointF point, const EdgeEnd& end) {
            return isOnOutline(point, diagram_.nodes[end.node].box) || isOnOutline(point, end.qualifier.box);
        };
        expect(meets(edge.route.front(), edge.from) && (edge.toEdge || meets(edge.route.back(), edge.to)), "loose end",
               name);
        for (std::size_t i = 0; i < diagram_.nodes.size(); ++i) {
            expect(!isSolid(i) || !runsThrough(edge, diagram_.nodes[i].box), "line through a box", name);
        }
    }

    void inspectLabel(const Label& label) {
        if (label.isEmpty()) {
            return;
        }
        expect(typeface_.widest(label.rows) <= label.box.width() &&
                   static_cast<double>(label.rows.size() * rowHeight) <= label.box.height(),
               "text sticks out", label.text);
        for (const Label* other : labels_) {
            expect(!other->box.intersects(label.box), "labels overlap", label.text, other->text);
        }
        labels_.push_back(&label);
        for (std::size_t i = 0; i < diagram_.nodes.size(); ++i) {
            const Node& node = diagram_.nodes[i];
            for (const QRectF& box : isSolid(i) ? std::vector{node.box} : node.textBoxes()) {
                expect(!box.intersects(label.box), "label on a box", label.text, node.key);
            }
        }
        for (const Edge& edge : diagram_.edges) {
            expect(edge.isFaint || !runsThrough(edge, label.box), "line through a label", label.text);
        }
    }

    const Diagram& diagram_;
    Typeface typeface_;
    std::vector<bool> containers_;
    std::vector<const Label*> labels_;
    QStringList flaws_;
};

} // namespace

QStringList flawsOf(const diagram::Diagram& diagram) {
    return Inspector(diagram).inspect();
}

} // namespace towtank::tests
