#pragma once

#include "core/formats/xmi/activities/Script.h"
#include "core/model/behaviour/Activity.h"

namespace towtank::formats::xmi {

/// Where tokens wait for a node: a counter of control tokens, or a queue of values.
struct Place {
    std::size_t number = 0;
    /// The node or the pin that they are for.
    const Element* target = nullptr;
    /// The edge, if they must come by that one.
    const Element* edge = nullptr;
    /// Null for control tokens.
    const model::Type* type = nullptr;
};

struct Flow {
    const Element* edge = nullptr;
    Place* place = nullptr;
};

struct NetNode {
    const Element* element = nullptr;
    model::NodeKind kind = model::NodeKind::Action;
    /// It fires when each of these has a token.
    std::vector<Place*> inputs;
};

/// The outermost nodes of an activity, and the places between them.
class Net {
public:
    Net(Script& script, const Element& activity);

    std::vector<NetNode> nodes;
    std::deque<Place> places;

    /// Those that leave a node or an output pin.
    [[nodiscard]] std::span<const Flow> flowsFrom(const Element* source) const;
    /// The place of an input pin; null if nothing flows into it.
    [[nodiscard]] static const Place* placeOf(const NetNode& node, const Element* pin);
    /// The place whose value a control node passes on; null if it passes control.
    [[nodiscard]] static const Place* valuePlaceOf(const NetNode& node);
    /// The type of what leaves an output pin.
    [[nodiscard]] const model::Type* typeLeaving(const NetNode& node, const Element& pin) const;
    /// The position among the operation's parameters of a parameter node's; nothing for the result's.
    [[nodiscard]] std::optional<std::size_t> parameterOf(const Element& node) const;

private:
    void gather(const Element& holder, std::vector<const Element*>& edges);
    void connect(const Element& edge);
    [[nodiscard]] NetNode* nodeAround(const Element* element);
    /// Whether it changed any.
    bool spreadTypes();

    Script& script_;
    const Element& activity_;
    absl::flat_hash_map<const Element*, std::size_t> indexes_;
    absl::flat_hash_map<const Element*, std::vector<Flow>> flows_;
};

} // namespace towtank::formats::xmi
