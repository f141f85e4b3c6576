#include "core/formats/xmi/activities/Actions.h"

#include "core/formats/JalWriter.h"
#include "core/formats/xmi/activities/Values.h"
#include "core/formats/xmi/readers/Types.h"
#include "core/source/Spelling.h"

#include <fmt/core.h>

namespace towtank::formats::xmi {
namespace {

using model::basicType;
using model::Type;
using model::TypeKind;

/// Thrown where the model leaves out what the action needs.
struct Obstacle {
    std::string text;
};

/// UML lets a value flow to where a more special one is wanted.
std::string narrowed(const PinValue& value, const Type* wanted) {
    if (wanted == nullptr || model::conforms(value.type, wanted) || value.type->isNumber()) {
        return value.name;
    }
    if (wanted->isCollection() != value.type->isCollection() && !value.type->is(TypeKind::Any)) {
        throw Obstacle{"gathers values into a collection or takes one apart, which Towtank cannot run"};
    }
    return model::conforms(wanted, value.type) ? fmt::format("(({}) {})", jalType(wanted), value.name) : value.name;
}

class ActionWriter {
public:
    ActionWriter(Script& script, const Element& action, std::span<const PinValue> pins)
        : script_(script), import_(script.import), action_(action), pins_(pins) {}

    void write() {
        if (action_.is("ActivityParameterNode")) {
            writeResult();
            return;
        }
        if (action_.isAny({"OpaqueAction", "Action"})) {
            writeOpaque(action_);
        } else if (const Element* value = action_.is("ValueSpecificationAction") ? action_.child("value") : nullptr) {
            script_.put(action_, result());
            putValue(script_, *value, pinAs("result") ? pinAs("result")->type : basicType(TypeKind::Any));
            script_.line(action_, ";");
        } else if (const Element* called = action_.is("CallBehaviorAction") && !primitiveCalledBy(action_)
                                               ? action_.one("behavior")
                                               : nullptr;
                   called != nullptr && called->is("OpaqueBehavior") && !operationCalledBy(script_, action_)) {
            writeOpaque(*called);
        } else if (const std::string computed = expression(); !computed.empty()) {
            const bool needsTarget = result().empty() && operationCalledBy(script_, action_) == nullptr;
            script_.line(action_, (needsTarget ? "var _unused = " : result()) + computed + ";");
        } else {
            script_.line(action_, statement());
        }
    }

private:
    template <typename Thing>
    const Thing& need(const Thing* thing, std::string_view what) const {
        if (thing == nullptr) {
            throw Obstacle{fmt::format("is a {} without its {}", action_.kind, what)};
        }
        return *thing;
    }

    [[nodiscard]] const PinValue* pinAs(std::string_view role) const {
        const auto found = std::ranges::find(pins_, role, [](const PinValue& each) { return each.pin->feature; });
        return found == pins_.end() ? nullptr : &*found;
    }

    [[nodiscard]] std::string result() const { return pinAs("result") ? pinAs("result")->name + " = " : ""; }

    [[nodiscard]] std::string input(std::string_view role, const Type* wanted = nullptr) const {
        return narrowed(need(pinAs(role), "pin '" + std::string(role) + "'"), wanted);
    }

    [[nodiscard]] std::string inputAt(const Element* pin, const Type* wanted) const {
        const auto found = std::ranges::find(pins_, pin, &PinValue::pin);
        return narrowed(need(found == pins_.end() ? nullptr : &*found, "input values"), wanted);
    }

    [[nodiscard]] std::vector<std::string> arguments(std::span<const model::Parameter> parameters) const {
        std::vector<std::string> given;
        for (const PinValue& each : pins_) {
            if (each.pin->feature == "argument") {
                given.push_back(
                    narrowed(each, given.size() < parameters.size() ? parameters[given.size()].type : nullptr));
            }
        }
        return given;
    }

    void writeResult() {
        const Type* wanted = &need(script_.operation.result, "operation's result");
        const bool isOneOfMany = wanted->isCollection() && !pins_[0].type->isCollection();
        script_.line(action_, isOneOfMany ? "result.add(" + narrowed(pins_[0], wanted->element) + ");"
                                          : "result = " + narrowed(pins_[0], wanted) + ";");
    }

    /// Its pins are variables of their names.
    void writeOpaque(const Element& holder) {
        const std::optional<Text> text = readText(import_, holder, Purpose::Statements);
        if (!text || text->code.language != model::Language::Jal) {
            throw Obstacle{text && !text->code.obstacle.empty() ? text->code.obstacle : "has no body in JAL"};
        }
        for (const PinValue& each : pins_) {
            if (!each.pin->name.empty()) {
                script_.declare(*each.pin, each.type, std::string(each.pin->name));
            }
            if (!each.pin->name.empty() && !each.pin->is("OutputPin")) {
                script_.line(action_, jalName(each.pin->name) + " = " + each.name + ";");
            }
        }
        holder.isRead = true;
        script_.putStatements(action_, text->code);
        for (const PinValue& each : pins_) {
            if (!each.pin->name.empty() && each.pin->is("OutputPin")) {
                script_.line(action_, each.name + " = " + jalName(each.pin->name) + ";");
            }
        }
    }

    [[nodiscard]] std::string featureOf(const model::Property& property) const {
        const std::string owner =
            property.isStatic ? jalType(&property.owner->type) : input("object", &property.owner->type);
        return owner + "." + jalName(property.name);
    }

    /// Empty unless the action's job is to give a value.
    [[nodiscard]] std::string expression() const {
        if (const Primitive* primitive = action_.is("CallBehaviorAction") ? primitiveCalledBy(action_) : nullptr) {
            std::vector<std::string> given = arguments({});
            given.resize(2, "null");
            return fmt::format(fmt::runtime(primitive->jal), given[0], given[1]);
        }
        if (action_.isAny({"CallOperationAction", "CallBehaviorAction"})) {
            if (action_.is("CallBehaviorAction") && operationCalledBy(script_, action_) == nullptr) {
                throw Obstacle{"calls a behaviour that is not in the model, or that has several outputs"};
            }
            const model::Operation& called = need(operationCalledBy(script_, action_), "operation");
            const std::string target = called.isStatic   ? jalType(&called.owner->type)
                                       : pinAs("target") ? input("target", &called.owner->type)
                                                         : "this";
            return fmt::format("{}.{}({})", target, jalName(called.name),
                               source::join(arguments(called.parameters), ", "));
        }
        if (action_.isAny({"CreateObjectAction", "ReadIsClassifiedObjectAction"})) {
            const model::Classifier& type = need(import_.classifiers.of(action_.one("classifier")), "class");
            if (action_.flag("isDirect")) {
                throw Obstacle{"asks for an object's exact class, which JAL cannot"};
            }
            return action_.is("CreateObjectAction") ? jalName("_create_object_" + type.name) + "()"
                                                    : input("object") + " instanceof " + jalType(&type.type);
        }
        if (action_.is("ReadStructuralFeatureAction")) {
            return featureOf(need(propertyOf(import_, action_.one("structuralFeature")), "property"));
        }
        if (action_.is("ReadLinkAction")) {
            const model::Property& end = need(openEndOf(import_, action_), "open end");
            return input("inputValue", &end.owner->type) + "." + jalName(end.name);
        }
        return action_.is("ReadSelfAction")       ? "this"
               : action_.is("TestIdentityAction") ? input("first") + " == " + input("second")
               : action_.is("ReadVariableAction") ? jalName(need(action_.one("variable"), "variable").name)
                                                  : "";
    }

    [[nodiscard]] std::string statement() const {
        if (action_.is("DestroyObjectAction")) {
            return "_delete_object(" + input("target") + ");";
        }
        if (action_.isAny({"CreateLinkAction", "CreateLinkObjectAction", "DestroyLinkAction"})) {
            return result() + changeLink() + ";";
        }
        if (action_.isAny({"AddVariableValueAction", "RemoveVariableValueAction", "ClearVariableAction"})) {
            const Element& variable = need(action_.one("variable"), "variable");
            return change(jalName(variable.name), typeOf(import_, variable, multiplicityOf(import_, variable)));
        }
        if (action_.isAny({"AddStructuralFeatureValueAction", "RemoveStructuralFeatureValueAction",
                           "ClearStructuralFeatureAction"})) {
            const model::Property& property = need(propertyOf(import_, action_.one("structuralFeature")), "property");
            return change(featureOf(property), property.type) +
                   (pinAs("result") ? " " + result() + input("object") + ";" : "");
        }
        throw Obstacle{fmt::format(
            "is {} {}, a kind of action that Towtank cannot run",
            std::string_view("AEIOU").find(action_.kind[0]) == std::string_view::npos ? "a" : "an", action_.kind)};
    }

    [[nodiscard]] std::string change(const std::string& place, const Type* type) const {
        const bool isMany = type->isCollection();
        std::string clear = place + (isMany ? ".clear();" : " = null;");
        if (action_.kind.starts_with("Clear")) {
            return clear;
        }
        if (pinAs("removeAt") != nullptr) {
            throw Obstacle{"removes a value by its position, which JAL cannot"};
        }
        const std::string value = input("value", isMany ? type->element : type);
        if (action_.kind.starts_with("Remove")) {
            return isMany ? fmt::format("{}.remove({});", place, value)
                          : fmt::format("if ({} == {}) {}", place, value, clear);
        }
        putPositionCheck(isMany ? pinAs("insertAt") : nullptr, place);
        return isMany ? fmt::format("{}{}.add({});", action_.flag("isReplaceAll") ? clear + " " : "", place, value)
                      : fmt::format("{} = {};", place, value);
    }

    /// JAL can only append, so any other position ends the test when it comes up.
    void putPositionCheck(const PinValue* position, const std::string& place) const {
        if (position != nullptr && !action_.flag("isReplaceAll")) {
            const std::string isLast =
                place.empty() ? "" : fmt::format(" && {} != {}.size() + 1", position->name, place);
            script_.put(action_, fmt::format("if ({} != -1{}) ", position->name, isLast));
            script_.putUnavailable(action_, "inserts a value before the last, which JAL cannot");
            script_.line(action_, ";");
        }
    }

    [[nodiscard]] std::string changeLink() const {
        std::map<const model::AssociationEnd*, std::string> values;
        const model::Association* association = nullptr;
        for (const Element* data : action_.childrenAs("endData")) {
            const model::AssociationEnd& end = need(import_.ends.of(data->one("end")), "association");
            if (data->child("qualifier") != nullptr || data->flag("isReplaceAll")) {
                throw Obstacle{"has qualifiers or replaces links, which Towtank cannot run in this kind of action"};
            }
            const auto position = std::ranges::find(pins_, data->one("insertAt"), &PinValue::pin);
            putPositionCheck(position == pins_.end() ? nullptr : &*position, {});
            association = end.property->association;
            values[&end] = inputAt(data->one("value"), &end.type->type);
            data->isRead = true;
        }
        const auto named =
            std::ranges::find(need(association, "association").ends, false, &model::AssociationEnd::hasImplicitRole);
        const std::string name =
            association->name.empty() && named != association->ends.end() ? named->role : association->displayName();
        const auto valueAt = [&values](const model::AssociationEnd& end) {
            return values.contains(&end) ? values[&end] : "null";
        };
        return fmt::format("{}({})",
                           jalName((action_.is("DestroyLinkAction") ? "_delete_link_" : "_create_link_") + name),
                           source::join(association->ends, ", ", valueAt));
    }

    Script& script_;
    Import& import_;
    const Element& action_;
    std::span<const PinValue> pins_;
};

} // namespace

void putAction(Script& script, const Element& action, std::span<const PinValue> pins) {
    try {
        ActionWriter(script, action, pins).write();
    } catch (const Obstacle& obstacle) {
        script.putUnavailable(action, obstacle.text);
        script.line(action, ";");
    }
}

} // namespace towtank::formats::xmi
