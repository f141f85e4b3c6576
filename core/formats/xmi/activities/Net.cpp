#include "core/formats/xmi/activities/Net.h"

#include "core/formats/xmi/activities/Values.h"
#include "core/formats/xmi/readers/Behaviours.h"
#include "core/formats/xmi/readers/Types.h"

namespace towtank::formats::xmi {

using model::NodeKind;
using model::Type;

Net::Net(Script& script, const Element& activity) : script_(script), activity_(activity) {
    std::vector<const Element*> edges;
    gather(activity, edges);
    for (const Element* edge : edges) {
        connect(*edge);
    }
    // Types only ever widen, so this ends.
    while (spreadTypes()) {
    }
}

void Net::gather(const Element& holder, std::vector<const Element*>& edges) {
    for (const Element* child : holder.children) {
        if (const std::optional<NodeKind> kind = nodeKindOf(*child)) {
            indexes_[child] = nodes.size();
            nodes.push_back({child, *kind});
        } else if (child->isAny({"ControlFlow", "ObjectFlow"})) {
            edges.push_back(child);
        } else if (child->isAny({"ActivityPartition", "Region", "InterruptibleActivityRegion"})) {
            gather(*child, edges);
        }
    }
}

NetNode* Net::nodeAround(const Element* element) {
    while (element != nullptr && !indexes_.contains(element)) {
        element = element->parent;
    }
    return element ? &nodes[indexes_[element]] : nullptr;
}

void Net::connect(const Element& edge) {
    const Element* source = edge.one("source");
    const Element* target = edge.one("target");
    const NetNode* from = nodeAround(source);
    NetNode* to = nodeAround(target);
    if (from == nullptr || to == nullptr || (from == to && to->kind == NodeKind::Group)) {
        return;
    }
    source = from->kind == NodeKind::Group ? from->element : source;
    target = to->kind == NodeKind::Group ? to->element : target;
    // An action or a join waits for each of its edges; a pin or another node takes tokens from any.
    const bool waitsForEach = to->kind == NodeKind::Join || to->kind == NodeKind::Group ||
                              (to->kind == NodeKind::Action && target == to->element);
    const Element* only = waitsForEach || target->one("decisionInputFlow") == &edge ? &edge : nullptr;
    const auto shared = std::ranges::find_if(
        to->inputs, [&](const Place* place) { return place->target == target && place->edge == only; });
    Place* place = shared != to->inputs.end()
                       ? *shared
                       : to->inputs.emplace_back(&places.emplace_back(Place{places.size() + 1, target, only}));
    flows_[source].push_back({&edge, place});
}

std::span<const Flow> Net::flowsFrom(const Element* source) const {
    const auto found = flows_.find(source);
    return found == flows_.end() ? std::span<const Flow>() : found->second;
}

const Place* Net::placeOf(const NetNode& node, const Element* pin) {
    const auto found = std::ranges::find(node.inputs, pin, &Place::target);
    return found == node.inputs.end() ? nullptr : *found;
}

const Place* Net::valuePlaceOf(const NetNode& node) {
    const auto found = std::ranges::find_if(node.inputs, [&node](const Place* place) {
        return place->type != nullptr && (node.kind == NodeKind::Join || place->edge == nullptr);
    });
    return found == node.inputs.end() || node.kind == NodeKind::Action ? nullptr : *found;
}

const Type* Net::typeLeaving(const NetNode& node, const Element& pin) const {
    return outputType(script_, pin, [&](const Element* input) -> const Type* {
        const Place* place = placeOf(node, input);
        const Element* value = input ? input->child("value") : nullptr;
        return place ? place->type : value ? typeOfValue(script_, *value) : nullptr;
    });
}

std::optional<std::size_t> Net::parameterOf(const Element& node) const {
    std::vector<Element*> parameters = activity_.childrenOf({"Parameter"});
    // A hidden operation has its activity's one output as its result.
    std::erase_if(parameters, [this](const Element* parameter) {
        return script_.operation.isDefinition ? isOutput(*parameter) : isResult(*parameter);
    });
    const Element* parameter = node.one("parameter");
    const std::vector<model::Parameter>& declared = script_.operation.parameters;
    auto index = static_cast<std::size_t>(std::ranges::find(parameters, parameter) - parameters.begin());
    if (index == parameters.size()) {
        // Some tools point at the operation's own parameter, or only give the node its name.
        index = std::ranges::find(declared, parameter ? parameter->name : node.name, &model::Parameter::name) -
                declared.begin();
    }
    return index < declared.size() ? std::optional(index) : std::nullopt;
}

bool Net::spreadTypes() {
    bool hasChanged = false;
    const auto spread = [&](const Element* source, const Type* type) {
        for (const Flow& flow : type ? flowsFrom(source) : std::span<const Flow>()) {
            const Type* before = flow.place->type;
            flow.place->type = before ? script_.import.reading.model.types().common(before, type) : type;
            hasChanged = hasChanged || flow.place->type != before;
        }
    };
    for (const NetNode& node : nodes) {
        if (node.kind == NodeKind::Action) {
            for (const Element* pin : node.element->childrenOf({"OutputPin"})) {
                spread(pin, typeLeaving(node, *pin));
            }
        } else if (node.kind == NodeKind::Parameter && node.inputs.empty()) {
            const std::optional<std::size_t> index = parameterOf(*node.element);
            spread(node.element, index ? script_.operation.parameters[*index].type : nullptr);
        } else if (const Place* passed = valuePlaceOf(node)) {
            spread(node.element, passed->type);
        }
    }
    return hasChanged;
}

} // namespace towtank::formats::xmi
