#include "core/diagram/views/ActivityDiagram.h"

#include "core/diagram/views/Wording.h"
#include "core/model/behaviour/Activity.h"

namespace towtank::diagram {
namespace {

using model::ActivityNode;
using model::NodeKind;

/// By `NodeKind`.
constexpr std::array shapes = {Shape::Dot, Shape::Final,   Shape::FlowFinal, Shape::Diamond, Shape::Diamond,
                               Shape::Bar, Shape::Bar,     Shape::Box,       Shape::Box,     Shape::Box,
                               Shape::Box, Shape::Rounded, Shape::Rounded};

class ActivityDrawer {
public:
    ActivityDrawer(const model::Activity& activity, const source::SourceSet& sources)
        : activity_(activity), sources_(sources), nodes_(activity.nodes.size()), isStarted_(activity.nodes.size()) {}

    Diagram draw() {
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            nodeOf(i);
        }
        for (const model::ActivityEdge& edge : activity_.edges) {
            diagram_.edges.push_back({.from = endAt(edge.source, Tip::None, Tip::Pin),
                                      .to = endAt(edge.target, Tip::Arrow, Tip::ArrowToPin),
                                      .name = labelOf({enclosed("[", edge.guard ? edge.guard->label : "", "]")}),
                                      .flow = Edge::Flow::Down,
                                      .weight = edge.isObjectFlow ? 1 : 2,
                                      .toolTip = QString::fromStdString(edge.name),
                                      .location = sources_.locate(edge.range)});
        }
        if (diagram_.nodes.empty()) {
            diagram_.remark = Words::tr("The activity has no actions");
        }
        makeKeysUnique(diagram_);
        return std::move(diagram_);
    }

private:
    [[nodiscard]] bool isPin(std::size_t index) const {
        const ActivityNode& node = activity_.nodes[index];
        return (node.kind == NodeKind::InputPin || node.kind == NodeKind::OutputPin) && node.owner;
    }

    EdgeEnd endAt(std::size_t index, Tip plain, Tip atPin) {
        const ActivityNode& node = activity_.nodes[index];
        if (!isPin(index)) {
            return {*nodeOf(index), plain};
        }
        // Some tools name a pin after its action, as in `Read.result`.
        const std::string prefix = activity_.nodes[*node.owner].name + ".";
        return {*nodeOf(index), atPin, labelOf({node.name.substr(node.name.starts_with(prefix) ? prefix.size() : 0)})};
    }

    /// A group is added before what it holds. Nothing, for one that turns out to be inside itself.
    std::optional<std::size_t> nodeOf(std::size_t index) {
        if (isStarted_[index]) {
            return nodes_[index];
        }
        isStarted_[index] = true;
        const ActivityNode& node = activity_.nodes[index];
        const std::optional<std::size_t> owner = node.owner ? nodeOf(*node.owner) : std::nullopt;
        if (isPin(index) && owner) {
            return nodes_[index] = owner;
        }
        diagram_.nodes.push_back(describe(node));
        diagram_.nodes.back().parent = owner;
        return nodes_[index] = diagram_.nodes.size() - 1;
    }

    [[nodiscard]] Node describe(const ActivityNode& node) const {
        Node drawn = {.key = QString::fromStdString(node.metaclass + ":" + node.name),
                      .shape = node.metaclass == "SendSignalAction"    ? Shape::Send
                               : node.metaclass == "AcceptEventAction" ? Shape::Accept
                                                                       : shapes.at(static_cast<std::size_t>(node.kind)),
                      .location = sources_.locate(node.range),
                      .isDashed = node.kind == NodeKind::Group};
        if (drawn.holdsText()) {
            drawn.compartments = {linesOf(node)};
        } else if (node.kind == NodeKind::Decision && !node.name.starts_with("Decision")) {
            // A name that the tool has made up says nothing.
            drawn.caption = labelOf({node.name});
        }
        return drawn;
    }

    [[nodiscard]] std::vector<Line> linesOf(const ActivityNode& node) const {
        std::vector<Line> lines;
        if (!node.partition.empty()) {
            lines.push_back({QString::fromStdString("(" + node.partition + ")"), Line::Style::Faint});
        }
        if (node.kind == NodeKind::Group || node.metaclass == "DataStoreNode") {
            lines.push_back(keywordLine(node.kind == NodeKind::Group ? "structured" : "datastore"));
        }
        const std::string code = node.code && node.code->range.isKnown() ? sources_.excerpt(node.code->range) : "";
        if (node.kind != NodeKind::Action) {
            const bool repeats = node.name == node.subject;
            lines.push_back({labelOf({node.name, repeats ? "" : enclosed(": ", node.subject)}).text});
        } else if (!node.name.empty()) {
            lines.push_back(plainLine(node.name));
        } else {
            lines.push_back({labelOf({code.empty() ? node.metaclass : code, node.subject}).text});
        }
        return lines;
    }

    const model::Activity& activity_;
    const source::SourceSet& sources_;
    /// By node of the activity. A pin has its action's.
    std::vector<std::optional<std::size_t>> nodes_;
    std::vector<bool> isStarted_;
    Diagram diagram_ = {.rowGap = 6 * pitch};
};

} // namespace

Diagram activityDiagram(const model::Activity& activity, const source::SourceSet& sources) {
    return ActivityDrawer(activity, sources).draw();
}

} // namespace towtank::diagram
