#include "core/formats/xmi/activities/Translation.h"

#include "core/formats/JalWriter.h"
#include "core/formats/xmi/activities/Actions.h"
#include "core/formats/xmi/activities/Net.h"
#include "core/formats/xmi/activities/Values.h"
#include "core/formats/xmi/readers/Types.h"
#include "core/source/Spelling.h"

#include <fmt/core.h>

namespace towtank::formats::xmi {
namespace {

using model::basicType;
using model::NodeKind;
using model::Type;
using model::TypeKind;

// A place numbered 3 is the counter `_tokens3`, or the queue `_values3` of which `_taken3` have gone.

std::string readiness(const Place* place) {
    return fmt::format(fmt::runtime(place->type ? "_taken{0} < _values{0}.size()" : "_tokens{0} > 0"), place->number);
}

std::string valueName(const Place& place) {
    return fmt::format("_value{}", place.number);
}

class Translator {
public:
    Translator(Import& import, const Element& activity, const model::Operation& operation)
        : script_(import, operation, activity), activity_(activity), net_(script_, activity) {}

    std::optional<model::Code> translate() {
        if (net_.nodes.empty()) {
            return std::nullopt;
        }
        declareVariables();
        std::ranges::stable_partition(net_.nodes,
                                      [](const NetNode& node) { return node.kind != NodeKind::ActivityFinal; });
        script_.line(activity_, "_activity: while (true) {");
        putChoice();
        script_.line(activity_, "switch (_node) {");
        // In the order of the flow, so that an action's variables are declared before a later guard looks for them.
        for (const std::size_t index : inFlowOrder()) {
            const NetNode& node = net_.nodes[index];
            script_.line(*node.element, fmt::format("case {} -> {{", index + 1));
            putFiring(node);
            script_.line(*node.element, "}");
        }
        script_.line(activity_, "default -> { break _activity; }\n}\n}");
        script_.line(activity_, script_.operation.result ? "return result;" : "");
        return script_.finish();
    }

private:
    void declareVariables() {
        Import& import = script_.import;
        const auto startOf = [](const Type* type) { return type->isCollection() ? "{}" : ""; };
        if (const Type* result = script_.operation.result) {
            script_.declare(activity_, result, "result", startOf(result));
        }
        for (const Element* each : activity_.childrenOf({"Variable", "Parameter"})) {
            each->isRead = true;
            if (each->is("Variable")) {
                const Type* type = typeOf(import, *each, multiplicityOf(import, *each));
                script_.declare(*each, type, std::string(each->name), startOf(type));
            }
        }
        for (NetNode& node : net_.nodes) {
            // What waits for nothing starts when the activity does.
            const bool starts = node.kind == NodeKind::Initial || node.kind == NodeKind::Action ||
                                node.kind == NodeKind::Group ||
                                (node.kind == NodeKind::Parameter && net_.parameterOf(*node.element) &&
                                 !net_.flowsFrom(node.element).empty());
            if (node.inputs.empty() && starts) {
                node.inputs.push_back(&net_.places.emplace_back(Place{net_.places.size() + 1, node.element}));
                script_.declare(*node.element, basicType(TypeKind::Integer),
                                fmt::format("_tokens{}", net_.places.size()), "1");
                starts_.push_back(node.element);
            }
        }
        for (const Place& place : net_.places) {
            script_.declare(*place.target, basicType(TypeKind::Integer),
                            fmt::format("{}{}", place.type ? "_taken" : "_tokens", place.number), "0");
            if (place.type != nullptr) {
                script_.declare(*place.target,
                                import.reading.model.types().collection(model::CollectionKind::Sequence, place.type),
                                fmt::format("_values{}", place.number), "{}");
            }
        }
    }

    [[nodiscard]] bool isStart(const NetNode& node) const { return std::ranges::count(starts_, node.element) > 0; }

    [[nodiscard]] std::vector<std::size_t> inFlowOrder() const {
        std::vector<std::size_t> order;
        std::map<const Place*, std::size_t> consumers;
        std::vector<bool> isListed(net_.nodes.size());
        const auto list = [&](std::size_t index) {
            order.insert(order.end(), isListed[index] ? 0 : 1, index);
            isListed[index] = true;
        };
        for (std::size_t i = 0; i < net_.nodes.size(); ++i) {
            for (const Place* place : net_.nodes[i].inputs) {
                consumers[place] = i;
            }
            if (isStart(net_.nodes[i])) {
                list(i);
            }
        }
        for (std::size_t next = 0; next < order.size();) {
            const Element* node = net_.nodes[order[next++]].element;
            std::vector<Element*> pins = node->childrenOf({"OutputPin"});
            std::vector<const Element*> sources(pins.begin(), pins.end());
            sources.push_back(node);
            for (const Element* source : sources) {
                for (const Flow& flow : net_.flowsFrom(source)) {
                    list(consumers[flow.place]);
                }
            }
        }
        return order;
    }

    /// One statement for many nodes, so that a debugger does not stop at each.
    void putChoice() {
        constexpr std::size_t mostInOne = 100;
        script_.put(activity_, "int _node = ");
        for (std::size_t i = 0; i < net_.nodes.size(); ++i) {
            script_.put(activity_, i > 0 && i % mostInOne == 0 ? "0;\nif (_node == 0) _node = " : "");
            if (!net_.nodes[i].inputs.empty()) {
                script_.put(activity_,
                            fmt::format("{} ? {} : ", source::join(net_.nodes[i].inputs, " && ", readiness), i + 1));
            }
        }
        script_.line(activity_, "0;");
    }

    void putFiring(const NetNode& node) {
        const Element& element = *node.element;
        for (const Place* place : node.inputs) {
            script_.line(element, place->type ? fmt::format("var {1} = _values{0}.get(_taken{0}++);", place->number,
                                                            valueName(*place))
                                              : fmt::format("_tokens{}--;", place->number));
        }
        const Place* passed = Net::valuePlaceOf(node);
        const std::string value = passed ? valueName(*passed) : "";
        if (node.kind == NodeKind::Action || node.kind == NodeKind::Group) {
            putActionNode(node);
        } else if (node.kind == NodeKind::ActivityFinal) {
            script_.line(element, "break _activity;");
        } else if (node.kind == NodeKind::Decision) {
            putDecision(node, value);
        } else if (node.kind == NodeKind::Parameter && isStart(node)) {
            putOffers(element, jalName(script_.parameterName(*net_.parameterOf(element))));
        } else if (node.kind == NodeKind::Parameter && net_.parameterOf(element)) {
            script_.putUnavailable(element, "writes to an out parameter, which Towtank cannot run");
            script_.line(element, ";");
        } else if (node.kind == NodeKind::Parameter && passed != nullptr) {
            putAction(script_, element, std::vector<PinValue>{{&element, value, passed->type}});
        } else if (element.is("DataStoreNode")) {
            script_.putUnavailable(element, "is a DataStoreNode, a kind of node that Towtank cannot run");
            script_.line(element, ";");
        } else {
            putOffers(element, value);
        }
    }

    void putActionNode(const NetNode& node) {
        const Element& action = *node.element;
        std::vector<PinValue> pins;
        for (const Element* pin : node.kind == NodeKind::Action
                                      ? action.childrenOf({"InputPin", "ValuePin", "OutputPin"})
                                      : std::vector<Element*>()) {
            const Place* place = Net::placeOf(node, pin);
            const Element* value = pin->is("ValuePin") ? pin->child("value") : nullptr;
            const std::string name = fmt::format("_pin{}", pins.size() + 1);
            if (place != nullptr && place->type != nullptr) {
                pins.push_back({pin, valueName(*place), place->type});
            } else if (pin->is("OutputPin") || value != nullptr) {
                const Type* type = value ? typeOfValue(script_, *value) : net_.typeLeaving(node, *pin);
                pins.push_back({pin, name, type ? type : valueTypeOf(script_.import, *pin)});
                script_.put(*pin, jalType(pins.back().type) + " " + name + " = ");
                value ? putValue(script_, *value, pins.back().type) : script_.put(*pin, "null");
                script_.line(*pin, ";");
            }
        }
        putAction(script_, action, pins);
        for (const PinValue& pin : pins) {
            putOffers(*pin.pin, pin.name);
        }
        putOffers(action, {});
    }

    void putToken(const Flow& flow, const std::string& value) {
        script_.line(*flow.edge, flow.place->type ? fmt::format("_values{}.add({});", flow.place->number,
                                                                value.empty() ? "null" : value)
                                                  : fmt::format("_tokens{}++;", flow.place->number));
    }

    /// `decisive` is the place of the value that a decision looks at, if any. False if the edge has no guard to test.
    bool putGuard(const Element& edge, const Place* decisive, std::string_view keyword) {
        const Element* guard = edge.child("guard");
        const std::optional<Text> text =
            guard ? readText(script_.import, *guard, Purpose::ExpressionInAction) : std::nullopt;
        const bool isTruth = text && isAnyOf(text->label, {"true", "false"});
        const Type* type = !decisive || !text ? nullptr
                           : isTruth          ? basicType(TypeKind::Boolean)
                                              : typeOfValue(script_, *guard);
        const bool isComparison =
            type != nullptr && (model::conforms(type, decisive->type) || model::conforms(decisive->type, type));
        if (!isComparison && (!text || text->label == "true")) {
            return false;
        }
        script_.put(edge, std::string(keyword) + " (");
        if (isComparison) {
            script_.put(edge, valueName(*decisive) + " == ");
            isTruth ? script_.put(edge, text->label) : putValue(script_, *guard, type);
        } else {
            script_.putExpression(edge, *text, basicType(TypeKind::Boolean));
        }
        script_.put(edge, ") ");
        return true;
    }

    void putOffers(const Element& source, const std::string& value) {
        for (const Flow& flow : net_.flowsFrom(&source)) {
            putGuard(*flow.edge, nullptr, "if");
            putToken(flow, value);
        }
    }

    /// The first edge whose guard holds takes the token; `else` and an edge without a guard come last.
    void putDecision(const NetNode& node, const std::string& value) {
        const Element& decision = *node.element;
        if (!decision.links("decisionInput").empty()) {
            script_.putUnavailable(decision, "decides by a behaviour, which Towtank cannot run");
            script_.line(decision, ";");
            return;
        }
        const auto given =
            std::ranges::find_if(node.inputs, [](const Place* place) { return place->edge && place->type; });
        const Place* decisive = given != node.inputs.end() ? *given : Net::valuePlaceOf(node);
        const Flow* otherwise = nullptr;
        bool isFirst = true;
        for (const Flow& flow : net_.flowsFrom(&decision)) {
            const auto condition =
                readCondition(script_.import, flow.edge->child("guard"), Purpose::ExpressionInAction);
            if ((condition && !condition->code) || !putGuard(*flow.edge, decisive, isFirst ? "if" : "else if")) {
                otherwise = otherwise && condition ? otherwise : &flow;
            } else {
                isFirst = false;
                putToken(flow, value);
            }
        }
        if (otherwise != nullptr) {
            script_.put(*otherwise->edge, isFirst ? "" : "else ");
            putToken(*otherwise, value);
        }
    }

    Script script_;
    const Element& activity_;
    Net net_;
    std::vector<const Element*> starts_;
};

} // namespace

std::optional<model::Code> translateActivity(Import& import, const Element& activity,
                                             const model::Operation& operation) {
    return Translator(import, activity, operation).translate();
}

} // namespace towtank::formats::xmi
