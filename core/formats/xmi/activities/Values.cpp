#include "core/formats/xmi/activities/Values.h"

#include "core/formats/JalWriter.h"
#include "core/formats/xmi/activities/Translation.h"
#include "core/formats/xmi/readers/Types.h"
#include "core/source/Spelling.h"

namespace towtank::formats::xmi {
namespace {

using model::basicType;
using model::Type;
using model::TypeKind;

constexpr auto primitives = std::to_array<Primitive>({
    {"plus", "{0} + {1}"},
    {"minus", "{0} - {1}"},
    {"times", "{0} * {1}"},
    {"divide", "(real) {0} / {1}", TypeKind::Real},
    {"Div", "{0} / {1}"},
    {"Mod", "{0} % {1}"},
    {"Neg", "-{0}"},
    {"Abs", "Math.abs({0})"},
    {"Max", "Math.max({0}, {1})"},
    {"Min", "Math.min({0}, {1})"},
    {"lt", "{0} < {1}", TypeKind::Boolean},
    {"le", "{0} <= {1}", TypeKind::Boolean},
    {"gt", "{0} > {1}", TypeKind::Boolean},
    {"ge", "{0} >= {1}", TypeKind::Boolean},
    {"And", "{0} && {1}"},
    {"Or", "{0} || {1}"},
    {"Xor", "{0} != {1}"},
    {"Not", "!{0}"},
    {"Implies", "!{0} || {1}"},
    {"Concat", "{0} + {1}"},
    {"Size", "{0}.length()", TypeKind::Integer},
    {"ListSize", "{0}.size()", TypeKind::Integer},
});

/// Null if it has more than one output.
const model::Operation* operationFor(Script& script, const Element& activity) {
    Import& import = script.import;
    const std::vector<Element*> parameters = activity.childrenOf({"Parameter"});
    const auto [known, isNew] =
        import.calledActivities.try_emplace({&activity, script.operation.owner, script.operation.isStatic});
    if (!isNew || std::ranges::count_if(parameters, [](const Element* each) { return isOutput(*each); }) > 1) {
        return known->second;
    }
    model::Operation& helper = script.addHelper(
        activity, nullptr,
        {.range = activity.range(), .language = model::Language::Other, .obstacle = "is an empty activity"});
    helper.isQuery = false;
    for (const Element* each : parameters) {
        if (isOutput(*each)) {
            helper.result = readParameter(import, *each).type;
        } else {
            helper.parameters.push_back(readParameter(import, *each));
        }
    }
    import.reading.later(Phase::Rules, [&import, &activity, &helper] {
        helper.body = translateActivity(import, activity, helper).value_or(*helper.body);
    });
    return known->second = &helper;
}

} // namespace

const Primitive* primitiveCalledBy(const Element& action) {
    const std::vector<Link> links = action.links("behavior");
    if (links.empty() || links[0].address.find("PrimitiveBehaviors-") == std::string_view::npos) {
        return nullptr;
    }
    const auto found = std::ranges::find(primitives, afterLast(links[0].address, "-"), &Primitive::name);
    return found == primitives.end() ? nullptr : &*found;
}

const model::Property* propertyOf(const Import& import, const Element* feature) {
    const model::AssociationEnd* end = import.ends.of(feature);
    return end ? end->property : import.attributes.of(feature);
}

const model::Property* openEndOf(const Import& import, const Element& action) {
    const std::vector<Element*> ends = action.childrenAs("endData");
    const auto open = std::ranges::find_if(ends, [](const Element* data) { return data->links("value").empty(); });
    return open == ends.end() || ends.size() != 2 ? nullptr : propertyOf(import, (*open)->one("end"));
}

const model::Operation* operationCalledBy(Script& script, const Element& action) {
    const Element* behaviour =
        action.is("CallBehaviorAction") && !primitiveCalledBy(action) ? action.one("behavior") : nullptr;
    const model::Operation* called =
        script.import.operations.of(behaviour ? behaviour->one("specification") : action.one("operation"));
    return called == nullptr && behaviour != nullptr && behaviour->is("Activity") ? operationFor(script, *behaviour)
                                                                                  : called;
}

const Type* typeOfValue(Script& script, const Element& value) {
    const Element* literal = value.is("InstanceValue") ? value.one("instance") : nullptr;
    if (const model::Classifier* enumeration = literal ? script.import.classifiers.of(literal->parent) : nullptr) {
        return &enumeration->type;
    }
    const std::string_view text = source::trim(value.value("body"));
    const bool isNumber = !text.empty() && text.find_first_not_of("0123456789.") == std::string_view::npos;
    return value.is("LiteralReal") || (isNumber && text.find('.') != std::string_view::npos) ? basicType(TypeKind::Real)
           : value.isAny({"LiteralInteger", "LiteralUnlimitedNatural"}) || isNumber ? basicType(TypeKind::Integer)
           : value.is("LiteralBoolean") || isAnyOf(text, {"true", "false"})         ? basicType(TypeKind::Boolean)
           : value.is("LiteralString") || text.starts_with('"')                     ? basicType(TypeKind::String)
           : value.links("type").empty()                                            ? nullptr
                                                                                    : valueTypeOf(script.import, value);
}

void putValue(Script& script, const Element& value, const Type* type) {
    const Element* literal = value.is("InstanceValue") ? value.one("instance") : nullptr;
    const std::optional<Text> text = readText(script.import, value, Purpose::ExpressionInAction);
    if (literal != nullptr && literal->is("EnumerationLiteral")) {
        script.put(value, jalName(literal->parent->name) + "." + jalName(literal->name));
    } else if (value.is("LiteralString")) {
        script.put(value, inQuotes(value.value("value"), '"'));
    } else if (value.is("LiteralUnlimitedNatural") && value.value("value") == "*") {
        script.put(value, "-1");
    } else if (text && literal == nullptr) {
        script.putExpression(value, *text, type);
    } else {
        script.putUnavailable(value, "is no value that Towtank can make", type);
    }
}

const Type* outputType(Script& script, const Element& pin, const std::function<const Type*(const Element*)>& typeAt) {
    Import& import = script.import;
    const Element& action = *pin.parent;
    const model::Property* property = action.is("ReadLinkAction") ? openEndOf(import, action)
                                      : action.is("ReadStructuralFeatureAction")
                                          ? propertyOf(import, action.one("structuralFeature"))
                                          : nullptr;
    const model::Operation* called = operationCalledBy(script, action);
    const model::Classifier* created =
        action.is("CreateObjectAction") ? import.classifiers.of(action.one("classifier")) : nullptr;
    const Element* variable = action.is("ReadVariableAction") ? action.one("variable") : nullptr;
    if (const Primitive* primitive = primitiveCalledBy(action)) {
        return primitive->result == TypeKind::Any ? typeAt(action.child("argument")) : basicType(primitive->result);
    }
    if (action.kind.find("StructuralFeature") != std::string_view::npos && !action.kind.starts_with("Read")) {
        return typeAt(action.child("object"));
    }
    const Type* known =
        property                                                               ? property->type
        : called                                                               ? called->result
        : created                                                              ? &created->type
        : action.is("ReadSelfAction")                                          ? &script.operation.owner->type
        : action.isAny({"TestIdentityAction", "ReadIsClassifiedObjectAction"}) ? basicType(TypeKind::Boolean)
        : action.is("ValueSpecificationAction") && action.child("value") ? typeOfValue(script, *action.child("value"))
                                                                         : nullptr;
    const Element& typed = variable ? *variable : pin;
    return known ? known : typeOf(import, typed, multiplicityOf(import, typed));
}

} // namespace towtank::formats::xmi
