#pragma once

#include "core/model/behaviour/Interaction.h"

namespace towtank::model {

enum class NodeKind {
    Initial,
    ActivityFinal,
    FlowFinal,
    Decision,
    Merge,
    Fork,
    Join,
    /// Where a parameter's value enters or leaves.
    Parameter,
    /// A buffer, a data store or an expansion node.
    Object,
    InputPin,
    OutputPin,
    Action,
    /// A structured node, a loop node or an expansion region: it holds other nodes.
    Group,
};

struct ActivityNode {
    NodeKind kind = NodeKind::Action;
    /// UML's name for it, such as `CallOperationAction`.
    std::string metaclass;
    std::string name;
    source::Range range;
    /// The action of a pin, or the group that another node is in.
    std::optional<std::size_t> owner;
    /// What a pin is to its action: `target`, `argument`, `result` and so on.
    std::string role;
    /// Of an opaque action, or the value of a value pin or value action.
    std::optional<Code> code;
    /// The name of what an action calls, creates, reads or writes, or of an object node's type.
    std::string subject;
    /// The swimlane, if any.
    std::string partition;
    /// What a call of a behaviour calls: an index into `Behaviours::activities` or `Behaviours::interactions`.
    std::optional<std::size_t> activity;
    std::optional<std::size_t> interaction;
};

struct ActivityEdge {
    bool isObjectFlow = false;
    std::string name;
    source::Range range;
    std::size_t source = 0;
    std::size_t target = 0;
    /// Absent if it is just `true`.
    std::optional<Condition> guard;
};

/// Nodes and edges refer to each other by their indexes in the activity. A node comes before its pins.
struct Activity {
    std::string name;
    source::Range range;
    /// The class that owns it, and the operation whose method it is, if any.
    const Classifier* context = nullptr;
    const Operation* operation = nullptr;
    std::vector<ActivityNode> nodes;
    std::vector<ActivityEdge> edges;
};

} // namespace towtank::model
