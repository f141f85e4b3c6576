#include "core/language/Messages.h"
#include "core/language/typing/JalTyper.h"
#include "core/language/typing/Signatures.h"
#include "core/source/Spelling.h"

#include <limits>
#include <numbers>

namespace towtank::language {
namespace {

using bytecode::Builtin;
using bytecode::FailureKind;
using bytecode::Op;
using bytecode::Requirement;
using model::Classifier;
using model::Operation;

bool isJavaClass(std::string_view name) {
    return name == "Math" || name == "Integer" || name == "Long" || name == "Double" || name == "Boolean" ||
           name == "Character" || name == "String";
}

/// Only OCL can give invalid, which an action cannot work with.
bool mayGiveInvalid(const Operation& operation) {
    const auto isOcl = [](const Operation* one) { return one->body && one->body->language == model::Language::Ocl; };
    return isOcl(&operation) || std::ranges::any_of(operation.overriders, isOcl);
}

} // namespace

const Node* JalTyper::member(const Syntax& syntax) {
    const Syntax* source = syntax.part(Source);
    if (syntax.text.starts_with("_set_") && syntax.part(Arguments)) {
        return setter(syntax);
    }
    if (syntax.part(Qualifier) && syntax.text.starts_with("_create_object_") && syntax.part(Arguments)) {
        return primitiveAction(syntax);
    }
    if (const Syntax* qualifier = syntax.part(Qualifier)) {
        const Classifier* owner = t_.typeNames(model::Language::Jal).resolveClassifier(*qualifier);
        return owner ? modelMember(nullptr, *owner, syntax) : t_.erroneous(syntax.range);
    }
    if (source == nullptr) {
        return name(syntax);
    }
    if (const Classifier* owner = classNamedBy(*source)) {
        return modelMember(nullptr, *owner, syntax);
    }
    if (source->isSimpleName() && isJavaClass(source->text) && !t_.scope.find(source->text)) {
        return javaStatic(syntax);
    }
    if (source->isSimpleName() && source->text == "super" && t_.self) {
        for (const Classifier* general : t_.context()->generals) {
            if (const std::vector<const Operation*> inherited = general->findOperations(syntax.text);
                !inherited.empty()) {
                return call(t_.read(*t_.self, source->range), inherited, syntax);
            }
        }
        return t_.error(diag::UnknownOperation, syntax.textRange,
                        {"the superclass of " + t_.context()->name, syntax.text});
    }
    const Node* owner = target(*source);
    return owner->isErroneous() ? owner : memberOfValue(owner, syntax);
}

const Node* JalTyper::target(const Syntax& syntax) {
    const Override kind(ifUnassigned_, FailureKind::MissingTarget);
    const Override noWish(nameWish_, {});
    return value(syntax);
}

const Classifier* JalTyper::classNamedBy(const Syntax& syntax) {
    const bool isHidden = syntax.isSimpleName() &&
                          (t_.scope.find(syntax.text) || (t_.context() && t_.context()->findProperty(syntax.text)));
    return syntax.isPath() && !isHidden ? t_.typeNames(model::Language::Jal).findClassifier(syntax) : nullptr;
}

const Node* JalTyper::name(const Syntax& syntax) {
    const bool isCall = syntax.part(Arguments) != nullptr;
    if (const std::optional<Scope::Id> variable = isCall ? std::nullopt : t_.scope.find(syntax.text)) {
        return t_.readNamed(*variable, syntax.range, ifUnassigned_);
    }
    if (!isCall && (syntax.text == "this" || syntax.text == "self")) {
        return t_.self ? t_.read(*t_.self, syntax.range) : t_.error(diag::NoSelf, syntax.range, {syntax.text});
    }
    if (const Node* action = isCall ? primitiveAction(syntax) : nullptr) {
        return action;
    }
    const Classifier* owner = t_.context();
    if (owner && (isCall ? syntax.text.starts_with("_get_") || !owner->findOperations(syntax.text).empty()
                         : owner->findProperty(syntax.text) != nullptr)) {
        return modelMember(t_.self ? t_.read(*t_.self, {}) : nullptr, *owner, syntax);
    }
    if (!isCall && classNamedBy(syntax) != nullptr) {
        return t_.error(diag::TypeAsValue, syntax.range, {syntax.text});
    }
    const Node* literal = isCall ? nullptr : t_.findLiteral(syntax.text, syntax.range);
    return literal ? literal : t_.unknownMember(nullptr, syntax);
}

const model::Property* JalTyper::propertyNamedBy(const Classifier& owner, const Syntax& syntax) {
    const bool isAccessor = syntax.part(Arguments) != nullptr;
    const std::string_view wanted = isAccessor ? syntax.text.substr(std::string_view("_get_").size()) : syntax.text;
    if (const model::Property* exact = t_.findProperty(owner, wanted, syntax.textRange)) {
        return exact;
    }
    std::vector<const model::Property*> alike =
        isAccessor ? owner.allProperties() : std::vector<const model::Property*>();
    std::erase_if(alike, [wanted](const model::Property* property) {
        return !source::equalIgnoringCase(property->name, wanted);
    });
    if (alike.empty()) {
        t_.unknownMember(&owner.type, {.range = syntax.range, .textRange = syntax.textRange, .text = wanted});
    } else if (std::ranges::any_of(alike,
                                   [&](const model::Property* other) { return other->name != alike[0]->name; })) {
        t_.error(diag::AmbiguousName, syntax.textRange,
                 {wanted, source::join(alike, " or ", [](const model::Property* p) { return p->name; })});
    }
    return alike.empty() ? nullptr : alike[0];
}

/// `target` is null for a static member.
const Node* JalTyper::modelMember(const Node* target, const Classifier& owner, const Syntax& syntax) {
    const bool isCall = syntax.part(Arguments) != nullptr;
    if (!isCall && target == nullptr && owner.kind == model::ClassifierKind::Enumeration) {
        return t_.literalOf(owner, syntax);
    }
    if (isCall && !(syntax.text.starts_with("_get_") && syntax.items(Arguments).empty())) {
        const std::vector<const Operation*> candidates = owner.findOperations(syntax.text);
        const Node* common = candidates.empty() && target ? method(target, syntax) : nullptr;
        return common               ? common
               : candidates.empty() ? t_.unknownMember(&owner.type, syntax)
                                    : call(target, candidates, syntax);
    }
    const model::Property* property = propertyNamedBy(owner, syntax);
    if (property == nullptr || (target == nullptr && !property->isStatic)) {
        return property ? t_.error(diag::NeedsObject, syntax.textRange, {property->name}) : t_.erroneous(syntax.range);
    }
    return get(target, *property, syntax.range);
}

const Node* JalTyper::get(const Node* target, const model::Property& property, Range range) {
    const Node* read = t_.get(target, property, range);
    const Operation* derivation = storageOf(property).derivation;
    return derivation && mayGiveInvalid(*derivation) ? t_.require(read, Requirement::Valid, FailureKind::Runtime)
                                                     : read;
}

const Node* JalTyper::memberOfValue(const Node* target, const Syntax& syntax) {
    const Classifier* owner = target->type->classifier;
    const bool isCall = syntax.part(Arguments) != nullptr;
    if (isCall && (syntax.text == "getTotal" || syntax.text == "getAt")) {
        const Node* read = target->kind == Kind::Require ? target->operands[0] : target;
        const model::Property* property = read->is(Op::Get)      ? &t_.model().properties()[read->number]
                                          : read->is(Op::Invoke) ? t_.model().operations()[read->number].derives
                                                                 : nullptr;
        const bool hasOwn = owner != nullptr && !owner->findOperations(syntax.text).empty();
        if (property != nullptr && (property->association != nullptr || !hasOwn)) {
            if (hasOwn) {
                t_.diagnostics().warning(diag::EndHidesOperation, syntax.textRange,
                                         {syntax.text, owner->name + "::" + std::string(syntax.text)});
            }
            return method(t_.asCollection(target), syntax);
        }
    }
    if (owner != nullptr) {
        return modelMember(target, *owner, syntax);
    }
    const std::vector<model::TuplePart>& parts = target->type->parts;
    if (const auto part = std::ranges::find(parts, syntax.text, &model::TuplePart::name); part != parts.end()) {
        return t_.unary(Op::GetPart, part->type, syntax.range, target,
                        static_cast<std::uint32_t>(part - parts.begin()));
    }
    if (target->type->isCollection() && isCall &&
        (syntax.text == "add" || syntax.text == "remove" || syntax.text == "clear")) {
        return collectionChange(syntax);
    }
    if (const Node* called =
            isCall || (target->type->isCollection() && syntax.text == "length") ? method(target, syntax) : nullptr) {
        return called;
    }
    const std::string_view meant = source::nearestName(syntax.text, namesFor(javaLibrary(), target->type));
    return t_.error(isCall ? diag::UnknownOperation : diag::UnknownProperty, syntax.textRange,
                    {target->type->name(), syntax.text}, meant);
}

/// Java's own methods. Null if the target has none of that name.
const Node* JalTyper::method(const Node* target, const Syntax& syntax) {
    const std::string_view wanted = syntax.text;
    const Range range = syntax.range;
    const bool isLiteral =
        target->type->classifier && target->type->classifier->kind == model::ClassifierKind::Enumeration;
    const Node* receiver = target->is(Op::Get) && target->type->isCollection()
                               ? target
                               : t_.require(target, Requirement::Defined, FailureKind::MissingTarget);
    std::vector<const Node*> operands = arguments(syntax);
    if (anyErroneous(operands)) {
        return t_.erroneous(range);
    }
    if (operands.size() == 1 && wanted == "equals") {
        return t_.binary(Op::Equal, types::boolean, range, receiver,
                         converted(operands[0], receiver->type == types::string ? types::any : operands[0]->type));
    }
    if (operands.empty() && (wanted == "toString" || (isLiteral && wanted == "name"))) {
        return text(receiver);
    }
    if (operands.empty() && isLiteral && wanted == "ordinal") {
        return t_.builtin(Builtin::Ordinal, types::integer, range, {receiver});
    }
    if (operands.empty() && target->type == types::string && (wanted == "isEmpty" || wanted == "isBlank")) {
        receiver = wanted == "isBlank" ? t_.builtin(Builtin::Strip, types::string, range, {receiver}) : receiver;
        return t_.binary(Op::Equal, types::boolean, range,
                         t_.builtin(Builtin::Length, types::integer, range, {receiver}), t_.integer(0, range));
    }
    operands.insert(operands.begin(), receiver);
    const std::string_view function = target->type->isCollection() && wanted == "length" ? "size" : wanted;
    if (const Node* called = callLibrary(t_, javaLibrary(), function, operands, range)) {
        return called;
    }
    const bool isKnown = std::ranges::count(namesFor(javaLibrary(), target->type), wanted) > 0;
    return isKnown ? t_.error(diag::BadArguments, syntax.textRange, {wanted, typesOf(Nodes(operands).subspan(1))})
                   : nullptr;
}

const Node* JalTyper::javaStatic(const Syntax& syntax) {
    const std::string_view owner = syntax.part(Source)->text;
    const std::string full = std::string(owner) + "." + std::string(syntax.text);
    const Range range = syntax.range;
    if (full == "Math.PI" || full == "Math.E") {
        return t_.real(full == "Math.PI" ? std::numbers::pi : std::numbers::e, range);
    }
    if (syntax.text == "MAX_VALUE" || syntax.text == "MIN_VALUE") {
        const bool isMax = syntax.text == "MAX_VALUE";
        if (owner == "Integer" || owner == "Long") {
            const std::int64_t largest = owner == "Long" ? INT64_MAX : INT32_MAX;
            return t_.integer(isMax ? largest : -largest - 1, range);
        }
        if (owner == "Double") {
            return t_.real(isMax ? std::numeric_limits<double>::max() : std::numeric_limits<double>::denorm_min(),
                           range);
        }
    }
    const std::vector<const Node*> operands = arguments(syntax);
    if (anyErroneous(operands)) {
        return t_.erroneous(range);
    }
    if (operands.size() == 1 && (full == "String.valueOf" || syntax.text == "toString")) {
        return text(operands[0]);
    }
    if (operands.size() == 1 && full == "Boolean.parseBoolean") {
        return t_.builtin(Builtin::EqualsIgnoreCase, types::boolean, range,
                          {text(converted(operands[0], types::string)), t_.string("true", range)});
    }
    if (const Node* called = callLibrary(t_, javaLibrary(), full, operands, range)) {
        return called;
    }
    const bool isKnown = std::ranges::count(javaLibrary(), full, &Signature::name) > 0;
    return isKnown ? t_.error(diag::BadArguments, syntax.textRange, {full, typesOf(operands)})
                   : t_.error(diag::UnknownOperation, syntax.textRange, {owner, syntax.text});
}

std::vector<const Node*> JalTyper::arguments(const Syntax& syntax, std::size_t part) {
    const Override kind(ifUnassigned_, FailureKind::UninitializedArgument);
    const Override noWish(nameWish_, {});
    std::vector<const Node*> typed;
    for (const Syntax* argument : syntax.items(part)) {
        typed.push_back(value(*argument));
    }
    return typed;
}

const Node* JalTyper::call(const Node* target, std::span<const Operation* const> candidates, const Syntax& syntax) {
    std::vector<const Node*> given =
        arguments(syntax, syntax.form == Form::New ? std::size_t{1} : std::size_t{Arguments});
    const Operation* chosen = t_.chooseOverload(candidates, given, syntax, isPassable);
    if (chosen == nullptr || (target == nullptr && !chosen->isStatic)) {
        return chosen ? t_.error(diag::NeedsObject, syntax.textRange, {syntax.text}) : t_.erroneous(syntax.range);
    }
    for (std::size_t i = 0; i < given.size(); ++i) {
        given[i] = converted(given[i], chosen->parameters[i].type);
    }
    Node* made = t_.call(target, *chosen, given, syntax.range);
    made->isEvent = isTest_;
    if (const Syntax* source = syntax.part(Source);
        source && source->isSimpleName() && source->text == "super" && made->is(Op::Invoke)) {
        made->op = Op::Call;
    }
    return mayGiveInvalid(*chosen) && made->type ? t_.require(made, Requirement::Valid, FailureKind::Runtime) : made;
}

} // namespace towtank::language
