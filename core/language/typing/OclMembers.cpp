#include "core/language/Messages.h"
#include "core/language/typing/OclTyper.h"
#include "core/language/typing/Protocols.h"
#include "core/language/typing/Signatures.h"
#include "core/source/Spelling.h"

namespace towtank::language {
namespace {

using bytecode::Builtin;
using bytecode::Flag;
using bytecode::Op;
using model::Classifier;

std::optional<Op> typeTestNamed(std::string_view name) {
    return name == "oclIsKindOf"   ? Op::IsKindOf
           : name == "oclIsTypeOf" ? Op::IsTypeOf
           : name == "oclAsType"   ? std::optional(Op::Cast)
                                   : std::nullopt;
}

bool asksWhetherDefined(std::string_view name) {
    return name == "oclIsUndefined" || name == "oclIsInvalid" || name == "isDefined" || name == "isUndefined";
}

bool isCollectionOperation(const model::Type* type, const Syntax& syntax) {
    return isIteratorName(syntax.text) || std::ranges::count(namesFor(oclCollectionLibrary(), type), syntax.text) > 0;
}

} // namespace

const Node* OclTyper::member(const Syntax& syntax) {
    if (syntax.isAtPre && !isPostcondition_) {
        return t_.error(diag::OnlyInPostconditions, syntax.textRange, {"@pre"});
    }
    const Syntax* source = syntax.part(Source);
    if (source == nullptr) {
        return name(syntax);
    }
    if (const Classifier* owner = classNamedBy(*source)) {
        return staticMember(*owner, syntax);
    }
    if (const Type* links =
            source->isSimpleName() && syntax.text == "allInstances" ? linkTypeNamed(source->text) : nullptr) {
        return allLinks(links, syntax.range);
    }
    const Node* typed = value(*source);
    return typed->isErroneous() ? typed : ofSource(typed, syntax);
}

/// A variable or a property hides a class of the same name.
const Classifier* OclTyper::classNamedBy(const Syntax& syntax) {
    if (!syntax.isPath() || (syntax.isSimpleName() && t_.scope.find(syntax.text))) {
        return nullptr;
    }
    const auto hasIt = [&](Scope::Id implicit) {
        const Classifier* owner = t_.scope[implicit].type->classifier;
        return owner != nullptr && owner->findProperty(syntax.text) != nullptr;
    };
    return syntax.isSimpleName() && std::ranges::any_of(t_.scope.implicit, hasIt)
               ? nullptr
               : t_.typeNames(language_).findClassifier(syntax);
}

const Node* OclTyper::name(const Syntax& syntax) {
    if (const Syntax* qualifier = syntax.part(Qualifier)) {
        if (t_.typeNames(language_).findClassifier(*qualifier) == nullptr &&
            t_.typeNames(language_).findClassifier(syntax) != nullptr) {
            return staticMember(*t_.typeNames(language_).findClassifier(syntax), syntax);
        }
        const Classifier* owner = t_.typeNames(language_).resolveClassifier(*qualifier);
        return owner ? staticMember(*owner, syntax) : t_.erroneous(syntax.range);
    }
    if (syntax.parts.empty()) {
        if (const std::optional<Scope::Id> variable = t_.scope.find(syntax.text)) {
            const Node* held = t_.readNamed(*variable, syntax.range, bytecode::FailureKind::Runtime);
            return held->type == types::character
                       ? t_.builtin(Builtin::CharToString, types::string, syntax.range, {held})
                       : held;
        }
    }
    const std::vector<Scope::Id> implicit(t_.scope.implicit.rbegin(), t_.scope.implicit.rend());
    for (const Scope::Id variable : implicit) {
        if (t_.scope[variable].type->isCollection() && syntax.part(Arguments) &&
            isCollectionOperation(t_.scope[variable].type, syntax)) {
            return ofCollection(t_.read(variable, {}), syntax);
        }
        if (hasFeature(t_.scope[variable].type, syntax)) {
            return ofValue(t_.read(variable, {}), syntax);
        }
    }
    if (t_.context() != nullptr && !t_.self && hasFeature(&t_.context()->type, syntax)) {
        return staticMember(*t_.context(), syntax);
    }
    const Syntax bare = {.form = Form::Member, .range = syntax.textRange, .text = syntax.text};
    if (const Classifier* named = t_.typeNames(language_).findClassifier(bare)) {
        return syntax.part(Arguments) ? staticMember(*named, syntax)
                                      : t_.error(diag::TypeAsValue, syntax.range, {syntax.text});
    }
    const Node* literal = syntax.parts.empty() && !isUse_ ? t_.findLiteral(syntax.text, syntax.range) : nullptr;
    if (literal == nullptr && syntax.parts.empty() && t_.typeNames(language_).findBasic(syntax.text) != nullptr) {
        return t_.error(diag::TypeAsValue, syntax.range, {syntax.text});
    }
    return literal ? literal : t_.unknownMember(nullptr, syntax);
}

bool OclTyper::hasFeature(const Type* type, const Syntax& syntax) {
    const std::string_view wanted = syntax.text;
    const bool isCall = syntax.part(Arguments) != nullptr;
    if (!isCall && std::ranges::count(type->parts, wanted, &model::TuplePart::name) > 0) {
        return true;
    }
    if (const Classifier* owner = type->classifier) {
        const auto isOrdinary = [](const model::Operation* found) { return !found->isConstructor; };
        if (isCall ? std::ranges::any_of(owner->findOperations(wanted), isOrdinary)
                   : owner->findProperty(wanted) || (!isUse_ && owner->findProperty(source::withLowerInitial(wanted)) &&
                                                     t_.findProperty(*owner, wanted, syntax.textRange))) {
            return true;
        }
    }
    if (!isCall && !isUse_) {
        return false;
    }
    const auto isIn = [&](Library library) { return std::ranges::count(namesFor(library, type), wanted) > 0; };
    return wanted.starts_with("ocl") || wanted == "isDefined" || isIn(oclValueLibrary()) || isIn(useValueLibrary()) ||
           (type == types::integer && (wanted == "mod" || wanted == "div"));
}

const Node* OclTyper::staticMember(const Classifier& owner, const Syntax& syntax) {
    const bool isEnumeration = owner.kind == model::ClassifierKind::Enumeration;
    if (syntax.text == "allInstances" && syntax.items(Arguments).empty() && (isEnumeration || owner.hasIdentity())) {
        const Type* all = t_.collectionOf(model::CollectionKind::Set, &owner.type);
        std::vector<const Node*> literals;
        literals.reserve(owner.literals.size());
        for (std::size_t i = 0; i < owner.literals.size(); ++i) {
            literals.push_back(t_.literal(owner, i, syntax.range));
        }
        return isEnumeration ? t_.make(Kind::Collection, all, syntax.range, literals)
                             : t_.extent(owner, syntax.range)->with(Flag::AtPre, syntax.isAtPre);
    }
    if (isUse_ && syntax.text == "byUseId" && syntax.items(Arguments).size() == 1) {
        return objectById(owner, syntax);
    }
    if (isEnumeration && syntax.part(Arguments) == nullptr) {
        return t_.literalOf(owner, syntax);
    }
    // `General::feature` in a subclass means self's.
    const bool isOwn = t_.self && syntax.part(Source) == nullptr && t_.context()->isKindOf(owner);
    const Node* target = isOwn ? t_.read(*t_.self, {}) : nullptr;
    const Node* found = syntax.part(Arguments) ? nullptr : property(target, owner, syntax);
    const std::vector<const model::Operation*> candidates = owner.findOperations(syntax.text);
    return found                ? found
           : candidates.empty() ? t_.unknownMember(&owner.type, syntax)
                                : operation(target, candidates, syntax);
}

const Node* OclTyper::ofSource(const Node* source, const Syntax& syntax) {
    const bool isAboutItself = asksWhetherDefined(syntax.text) || typeTestNamed(syntax.text);
    if (!syntax.isArrow) {
        const bool isMany = source->type->isCollection() && (isUse_ || !asksWhetherDefined(syntax.text));
        return isMany ? ofEach(source, syntax) : ofValue(source, syntax);
    }
    if (isAboutItself) {
        return ofValue(source, syntax);
    }
    if (isUse_ && !source->type->isCollection()) {
        return ofSingleInUse(source, syntax);
    }
    return ofCollection(t_.asCollection(source), syntax);
}

const Node* OclTyper::ofEach(const Node* source, const Syntax& syntax) {
    const Type* element = source->type->element;
    const bool meansArrow = isCollectionOperation(source->type, syntax);
    if (isUse_ && isIteratorName(syntax.text) && syntax.part(Arguments)) {
        return ofCollection(source, syntax);
    }
    if (meansArrow && !element->isCollection() && !hasFeature(element, syntax) && syntax.part(Arguments)) {
        return t_.error(diag::UnknownOperation, syntax.textRange, {element->name(), syntax.text},
                        "->" + std::string(syntax.text));
    }
    const Scope::Id variable = t_.scope.temporary(element);
    const Node* each = t_.read(variable, {});
    const Node* body = !element->isCollection() ? ofValue(each, syntax)
                       : isUse_ && meansArrow   ? ofCollection(each, syntax)
                                                : ofEach(each, syntax);
    return collect(source, variable, t_.valueOf(body, syntax), syntax.range, true);
}

const Node* OclTyper::ofValue(const Node* source, const Syntax& syntax) {
    if (typeTestNamed(syntax.text)) {
        return typeTest(source, syntax);
    }
    if ((syntax.text == "oclIsInState" || syntax.text == "oclInState") && syntax.items(Arguments).size() == 1) {
        return isInState(t_, source, *syntax.items(Arguments)[0], syntax);
    }
    const Node* found = feature(source, syntax);
    return found ? found : libraryCall(source, syntax, false);
}

const Node* OclTyper::ofCollection(const Node* source, const Syntax& syntax) {
    if (syntax.text == "selectByKind" || syntax.text == "selectByType") {
        return selectByType(source, syntax);
    }
    return isIteratorName(syntax.text) ? iterator(source, syntax) : libraryCall(source, syntax, true);
}

const Node* OclTyper::feature(const Node* source, const Syntax& syntax) {
    const bool isCall = syntax.part(Arguments) != nullptr;
    const std::vector<model::TuplePart>& parts = source->type->parts;
    if (const auto part = std::ranges::find(parts, syntax.text, &model::TuplePart::name);
        !isCall && part != parts.end()) {
        return t_.unary(Op::GetPart, part->type, syntax.range, source,
                        static_cast<std::uint32_t>(part - parts.begin()));
    }
    const Classifier* owner = source->type->classifier;
    if (const Syntax* qualifier = syntax.part(Qualifier)) {
        owner = t_.typeNames(language_).resolveClassifier(*qualifier);
        if (owner == nullptr || t_.conforming(source, &owner->type)->isErroneous()) {
            return t_.erroneous(syntax.range);
        }
    }
    if (owner == nullptr) {
        return nullptr;
    }
    if (const Node* found = isCall ? nullptr : property(source, *owner, syntax)) {
        return found;
    }
    const std::vector<const model::Operation*> candidates = owner->findOperations(syntax.text);
    return candidates.empty() || (!isCall && !isUse_) ? nullptr : operation(source, candidates, syntax);
}

/// In brackets stands the role to start from, or the qualifier values, or the one and then the others.
const Node* OclTyper::property(const Node* source, const Classifier& owner, const Syntax& syntax) {
    std::span<const Syntax* const> selectors = syntax.items(Selectors);
    const model::Property* found = nullptr;
    if (selectors.size() == 1 && selectors[0]->isSimpleName()) {
        found = t_.findProperty(owner, syntax.text, syntax.textRange, selectors[0]->text);
        selectors = found ? syntax.items(MoreSelectors) : selectors;
    }
    // The OMG names an association class's role from the far side, USE from the near one.
    if (found && !isUse_ && found->end == nullptr && found->association->ends.size() == 2) {
        const model::Property* fromOtherEnd = found->origin->property->origin->toLinks;
        found = owner.isKindOf(*fromOtherEnd->owner) ? fromOtherEnd : found;
    }
    found = found ? found : t_.findProperty(owner, syntax.text, syntax.textRange);
    if (found == nullptr || (source == nullptr && !found->isStatic)) {
        return found ? t_.error(diag::NeedsObject, syntax.textRange, {syntax.text}) : nullptr;
    }
    if (selectors.empty()) {
        return t_.get(source, *found, syntax.range, syntax.isAtPre);
    }
    const model::AssociationEnd* qualified = !found->origin ? nullptr
                                             : found->end   ? found->end
                                                            : found->origin->property->origin;
    if (qualified == nullptr || qualified->qualifiers.size() != selectors.size()) {
        return t_.error(diag::BadSelector, syntax.textRange, {syntax.text});
    }
    std::vector<const Node*> operands = {source};
    for (std::size_t i = 0; i < selectors.size(); ++i) {
        operands.push_back(value(*selectors[i], qualified->qualifiers[i].type));
    }
    const Type* many =
        t_.collectionOf(model::collectionKind(qualified->isOrdered, qualified->isUnique), found->manyType->element);
    const Node* selected =
        t_.apply(Op::Select, many, syntax.range, operands, found->id)->with(Flag::AtPre, syntax.isAtPre);
    return qualified->multiplicity.upper() > 1 ? selected : t_.firstOrNull(selected, syntax.range);
}

const Node* OclTyper::operation(const Node* source, std::span<const model::Operation* const> candidates,
                                const Syntax& syntax) {
    std::vector<const Node*> arguments;
    for (const Syntax* argument : syntax.items(Arguments)) {
        arguments.push_back(value(*argument));
    }
    const auto fits = [](const Node* argument, const Type* type) { return model::conforms(argument->type, type); };
    const model::Operation* chosen = t_.chooseOverload(candidates, arguments, syntax, fits);
    if (chosen == nullptr || (source == nullptr && !chosen->isStatic)) {
        return chosen ? t_.error(diag::NeedsObject, syntax.textRange, {syntax.text}) : t_.erroneous(syntax.range);
    }
    Node* call = t_.call(source, *chosen, arguments, syntax.range)->with(Flag::AtPre, syntax.isAtPre);
    if (language_ == model::Language::Soil && !chosen->isQuery) {
        call->onUndefined = bytecode::OnUndefined::Fail;
    }
    return call;
}

const Node* OclTyper::typeTest(const Node* source, const Syntax& syntax) {
    if (syntax.items(Arguments).size() != 1) {
        return t_.error(diag::BadIterator, syntax.textRange, {syntax.text, "one type"});
    }
    const Op op = *typeTestNamed(syntax.text);
    const Type* tested = type(*syntax.items(Arguments)[0]);
    if (op != Op::Cast && tested->links != nullptr && source->type->links != nullptr) {
        return t_.boolean(source->type == tested ||
                              (op == Op::IsKindOf && source->type->links->refines(*tested->links)),
                          syntax.range);
    }
    const bool areRelated = model::conforms(tested, source->type) || model::conforms(source->type, tested) ||
                            (tested->isObject() && source->type->isObject()) ||
                            (tested->isCollection() && source->type->isCollection());
    if (op == Op::Cast && !areRelated) {
        return t_.error(diag::ImpossibleCast, syntax.textRange, {source->type->name(), tested->name()});
    }
    return t_.typeTest(op, source, tested, syntax.range);
}

} // namespace towtank::language
