#include "core/formats/xmi/Spellings.h"
#include "core/formats/xmi/readers/Behaviours.h"
#include "core/formats/xmi/readers/Libraries.h"
#include "core/formats/xmi/readers/Texts.h"

namespace towtank::formats::xmi {
namespace {

using model::NodeKind;

std::string subjectOf(const Element& node) {
    if (node.find("subject") != nullptr) {
        return std::string(node.value("subject"));
    }
    for (const std::string_view feature :
         {"operation", "behavior", "classifier", "structuralFeature", "variable", "signal", "parameter", "type"}) {
        if (const std::vector<Link> links = node.links(feature); !links.empty()) {
            return std::string(links[0].target ? links[0].target->name : nameInLibrary(links[0]));
        }
    }
    const Element* data = node.child("endData");
    const Element* end = data ? data->one("end") : nullptr;
    const Element* association = end ? end->one("association") : nullptr;
    return std::string(association ? association->name : "");
}

class ActivityReader {
public:
    ActivityReader(Import& import, const BehaviourIndexes& indexes, const Element& element)
        : import_(import),
          indexes_(indexes),
          made_({.name = std::string(element.name),
                 .range = element.range(),
                 .context = contextOf(import, element),
                 .operation = import.operations.of(element.one("specification"))}) {
        readInside(element, std::nullopt);
        for (const Element* edge : edges_) {
            readEdge(*edge);
        }
        for (const Element* partition : partitions_) {
            for (const std::string_view feature : {"node", "containedNode", "contents"}) {
                for (const Element* node : partition->all(feature)) {
                    if (const std::optional<std::size_t> index = nodes_.of(node)) {
                        made_.nodes[*index].partition = partition->name;
                    }
                }
            }
        }
        findJoins();
    }

    [[nodiscard]] model::Activity take() { return std::move(made_); }

private:
    void readInside(const Element& holder, std::optional<std::size_t> owner) {
        for (const Element* child : holder.children) {
            if (const std::optional<NodeKind> kind = nodeKindOf(*child)) {
                readNode(*child, *kind, owner);
            } else if (child->isAny({"ControlFlow", "ObjectFlow"})) {
                edges_.push_back(child);
            } else if (child->isAny({"ActivityPartition", "Region", "InterruptibleActivityRegion"})) {
                child->isRead = true;
                partitions_.insert(partitions_.end(), child->is("ActivityPartition") ? 1 : 0, child);
                readInside(*child, owner);
            }
        }
    }

    void readNode(const Element& element, NodeKind kind, std::optional<std::size_t> owner) {
        const Element* value = element.child("value");
        const bool hasValue = value != nullptr && !nodeKindOf(*value);
        const std::optional<Text> text = hasValue ? readText(import_, *value, Purpose::ExpressionInAction)
                                                  : readText(import_, element, Purpose::Statements);
        if (hasValue) {
            value->isRead = true;
        }
        const Element* called = element.one("behavior");
        const Element* partition = element.one("inPartition");
        const bool isPin = kind == NodeKind::InputPin || kind == NodeKind::OutputPin;
        const auto place = static_cast<std::size_t>(kind);
        const std::size_t index = made_.nodes.size();
        nodes_.add(element, index);
        made_.nodes.push_back(
            {.kind = kind,
             .metaclass = std::string(place < nodeMetaclasses.size() ? nodeMetaclasses.at(place) : element.kind),
             .name = std::string(element.name),
             .range = element.range(),
             .owner = owner,
             .role = std::string(isPin ? element.feature : ""),
             .code = text ? std::optional(text->code) : std::nullopt,
             .subject = subjectOf(element),
             .partition = std::string(partition ? partition->name : ""),
             .activity = indexes_.activities.of(called),
             .interaction = indexes_.interactions.of(called)});
        readInside(element, index);
    }

    void readEdge(const Element& element) {
        const std::optional<std::size_t> from = nodes_.of(element.one("source"));
        const std::optional<std::size_t> to = nodes_.of(element.one("target"));
        if (!from || !to) {
            element.ignore("it does not join two nodes of its activity");
            return;
        }
        element.isRead = true;
        made_.edges.push_back({element.is("ObjectFlow"), std::string(element.name), element.range(), *from, *to,
                               readCondition(import_, element.child("guard"), Purpose::ExpressionInAction)});
    }

    /// Some tools have one symbol for a fork and a join.
    void findJoins() {
        std::vector<int> arriving(made_.nodes.size());
        std::vector<int> leaving(made_.nodes.size());
        for (const model::ActivityEdge& edge : made_.edges) {
            ++leaving[edge.source];
            ++arriving[edge.target];
        }
        for (std::size_t i = 0; i < made_.nodes.size(); ++i) {
            model::ActivityNode& node = made_.nodes[i];
            if (leaving[i] == 1 && arriving[i] > 1 && node.kind == NodeKind::Fork) {
                node.kind = NodeKind::Join;
                node.metaclass = "JoinNode";
            }
        }
    }

    Import& import_;
    const BehaviourIndexes& indexes_;
    model::Activity made_;
    Indexes nodes_;
    std::vector<const Element*> edges_;
    std::vector<const Element*> partitions_;
};

} // namespace

std::optional<NodeKind> nodeKindOf(const Element& element) {
    if (!element.address.empty() || element.isToolData) {
        return std::nullopt;
    }
    if (const auto known = std::ranges::find(nodeMetaclasses, element.kind); known != nodeMetaclasses.end()) {
        return static_cast<NodeKind>(known - nodeMetaclasses.begin());
    }
    if (element.is("Pseudostate")) {
        const std::string_view kind = element.value("kind");
        return kind == "initial" ? NodeKind::Initial
               : kind == "final" ? NodeKind::ActivityFinal
               : kind == "fork"  ? NodeKind::Fork
               : kind == "join"  ? NodeKind::Join
                                 : NodeKind::Decision;
    }
    if (element.kind.ends_with("Pin")) {
        return element.is("OutputPin") ? NodeKind::OutputPin : NodeKind::InputPin;
    }
    if (element.isAny({"CentralBufferNode", "DataStoreNode", "ExpansionNode", "ObjectNode"})) {
        return NodeKind::Object;
    }
    if (element.isAny({"StructuredActivityNode", "LoopNode", "ConditionalNode", "SequenceNode", "ExpansionRegion"})) {
        return NodeKind::Group;
    }
    // In UML 1 an action state holds its action as its entry.
    return element.kind.ends_with("Action") && !isAnyOf(element.feature, {"entry", "effect"})
               ? std::optional(NodeKind::Action)
               : std::nullopt;
}

model::Activity readActivity(Import& import, const BehaviourIndexes& indexes, const Element& element) {
    return ActivityReader(import, indexes, element).take();
}

} // namespace towtank::formats::xmi
