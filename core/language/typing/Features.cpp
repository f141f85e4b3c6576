// Typer's part that finds properties and operations in the model, and makes the nodes that use them.
#include "core/language/Messages.h"
#include "core/language/typing/Typer.h"
#include "core/source/Spelling.h"

namespace towtank::language {
namespace {

using bytecode::Builtin;
using bytecode::Flag;
using bytecode::Op;
using model::Classifier;
using model::Operation;
using model::Property;

/// Whether its name was made from a class's, and so may be written like the class's too.
bool isNamedAfterClass(const Property& property) {
    return property.association != nullptr && (property.end == nullptr || property.end->hasImplicitRole);
}

/// What the modeller named, and drew as navigable, comes before what is only implied.
int rankOf(const Property& property) {
    return (isNamedAfterClass(property) ? 0 : 2) + (property.end && !property.end->isNavigable ? 0 : 1);
}

std::string describeRoute(const Property* property) {
    if (property->association == nullptr) {
        return property->qualifiedName();
    }
    return property->name + (property->origin ? "[" + property->origin->role + "]" : "") + " of " +
           property->association->displayName();
}

} // namespace

const Property& storageOf(const Property& property) {
    return property.redefined && !property.derivation ? storageOf(*property.redefined) : property;
}

const Property* Typer::findProperty(const Classifier& owner, std::string_view name, Range range,
                                    std::string_view origin) {
    const Property* best = nullptr;
    const Property* rival = nullptr;
    for (const Classifier* ancestor : owner.ancestors) {
        for (const Property* property : ancestor->properties) {
            const bool isNamed = property->name.size() == name.size() &&
                                 (property->name == name ||
                                  (isNamedAfterClass(*property) && property->name == source::withLowerInitial(name)));
            if (!isNamed || (!origin.empty() && (property->origin == nullptr || property->origin->role != origin))) {
                continue;
            }
            if (best == nullptr || rankOf(*property) > rankOf(*best)) {
                best = property;
                rival = nullptr;
            } else if (rankOf(*property) == rankOf(*best) && property->owner == best->owner && property->association &&
                       best->association) {
                rival = property;
            }
        }
    }
    if (rival != nullptr) {
        error(diag::AmbiguousName, range, {name, describeRoute(best) + " or " + describeRoute(rival)});
    }
    return best;
}

const Node* Typer::get(const Node* target, const Property& property, Range range, bool atPre) {
    if (property.type->is(model::TypeKind::Error)) {
        return erroneous(range);
    }
    const Property& stored = storageOf(property);
    if (stored.derivation != nullptr) {
        Node* derived = call(target, *stored.derivation, {}, range)->with(Flag::AtPre, atPre);
        derived->type = property.type;
        derived->isDerivation = true;
        return derived;
    }
    if (stored.isComputed()) {
        return getByOpposite(target, stored, range, atPre);
    }
    if (std::ranges::any_of(stored.contributors, &Property::isComputed)) {
        return getWithComputedParts(target, stored, range, atPre);
    }
    return unary(Op::Get, property.type, range, stored.isStatic ? null(range) : target, stored.id)
        ->with(Flag::AtPre, atPre);
}

/// The store knows the links that contribute to a union, but not those that rules derive.
const Node* Typer::getWithComputedParts(const Node* target, const Property& property, Range range, bool atPre) {
    const Scope::Id owner = scope.temporary(target->type);
    const Node* all = unary(Op::Get, property.manyType, range, read(owner, range), property.id)
                          ->with(Flag::AtPre, atPre)
                          ->with(Flag::Many);
    for (const Property* part : property.contributors) {
        if (part->isComputed()) {
            const Node* applies = typeTest(Op::IsKindOf, read(owner, range), &part->owner->type, range);
            const Node* more =
                builtin(Builtin::ToSet, part->manyType, range, {get(read(owner, range), *part, range, atPre)});
            const Node* some = make(Kind::Conditional, part->manyType, range,
                                    {applies, more, make(Kind::Collection, part->manyType, range)});
            all = builtin(Builtin::IncludingAll, property.manyType, range, {all, some});
        }
    }
    return let(owner, target, property.type->isCollection() ? all : firstOrNull(all, range), range);
}

const Node* Typer::firstOrNull(const Node* collection, Range range) {
    const Override noneIsNull(onUndefined, bytecode::OnUndefined::Null);
    return builtin(Builtin::First, collection->type->element, range, {collection});
}

/// The other side of an end that the model derives: all the objects whose derived end has the target.
const Node* Typer::getByOpposite(const Node* target, const Property& property, Range range, bool atPre) {
    const Scope::Id owner = scope.temporary(target->type);
    const Scope::Id candidate = scope.temporary(property.manyType->element);
    const Node* reached = asCollection(get(read(candidate, range), *property.opposite, range, atPre));
    const Node* all = extent(*property.end->type, range)->with(Flag::AtPre, atPre);
    const Node* leadsBack = unary(Op::IsTrue, types::boolean, range,
                                  builtin(Builtin::Includes, types::boolean, range, {reached, read(owner, range)}));
    const Node* found = make(Kind::Filter, property.manyType, range, {all, leadsBack}, candidate);
    return let(owner, target, property.type->isCollection() ? found : firstOrNull(found, range), range);
}

const Node* Typer::asCollection(const Node* value, model::CollectionKind kind) {
    if (value->type->isCollection() || value->isErroneous()) {
        return value;
    }
    // A single-valued end that is put together from several objects
    if (value->kind == Kind::Block && value->operands.size() == 2 && value->operands[1]->is(Builtin::First) &&
        value->operands[1]->range == value->range) {
        return make(Kind::Block, value->operands[1]->operands[0]->type, value->range,
                    {value->operands[0], value->operands[1]->operands[0]});
    }
    if (value->is(Op::Get) && model_.properties()[value->number].manyType != nullptr) {
        Node* all = copy(*value)->with(Flag::Many);
        all->type = model_.properties()[value->number].manyType;
        return all;
    }
    const Builtin wrap = kind == model::CollectionKind::Bag ? Builtin::ToBag : Builtin::ToSet;
    return builtin(wrap, collectionOf(kind, value->type), value->range, {value});
}

Node* Typer::extent(const Classifier& classifier, Range range) {
    return unary(Op::Extent, collectionOf(model::CollectionKind::Set, &classifier.type), range, nullptr, classifier.id);
}

const Node* Typer::unknownMember(const Type* owner, const Syntax& member) {
    const bool isCall = member.part(Arguments) != nullptr;
    std::vector<std::string_view> known;
    if (owner == nullptr && !isCall) {
        known = scope.visibleNames();
    }
    const auto gather = [&](const Type* type) {
        for (const model::TuplePart& part : type->parts) {
            known.push_back(part.name);
        }
        bool isDamaged = type->is(model::TypeKind::Error);
        for (const Classifier* ancestor :
             type->classifier ? type->classifier->ancestors : std::vector<const Classifier*>()) {
            isDamaged = isDamaged || ancestor->isDamaged;
            if (isCall) {
                std::ranges::transform(ancestor->operations, std::back_inserter(known), &Operation::name);
            } else {
                std::ranges::transform(ancestor->properties, std::back_inserter(known), &Property::name);
            }
        }
        return isDamaged;
    };
    if (owner ? gather(owner)
              : std::ranges::any_of(scope.implicit, [&](Scope::Id id) { return gather(scope[id].type); })) {
        return erroneous(member.range);
    }
    const std::string_view meant = source::nearestName(member.text, known);
    if (owner == nullptr) {
        return error(isCall ? diag::UnknownFunction : diag::UnknownName, member.textRange, {member.text}, meant);
    }
    return error(isCall ? diag::UnknownOperation : diag::UnknownProperty, member.textRange,
                 {owner->name(), member.text}, meant);
}

const Operation* Typer::chooseOverload(std::span<const Operation* const> candidates, Nodes arguments,
                                       const Syntax& call, bool (*fits)(const Node*, const Type*)) {
    const auto parameterType = &model::Parameter::type;
    const Operation* best = nullptr;
    for (const Operation* candidate : candidates) {
        if (std::ranges::equal(arguments, candidate->parameters, fits, {}, parameterType) &&
            (best == nullptr || std::ranges::equal(candidate->parameters, best->parameters, model::conforms,
                                                   parameterType, parameterType))) {
            best = candidate;
        }
    }
    if (best == nullptr && !anyErroneous(arguments)) {
        source::Diagnostic& report =
            diagnostics_->error(diag::BadArguments, call.textRange, {call.text, typesOf(arguments)});
        for (const Operation* candidate : candidates) {
            report.note(diag::Candidate, candidate->range, {candidate->signature()});
        }
    }
    return best;
}

Node* Typer::call(const Node* target, const Operation& operation, Nodes arguments, Range range) {
    const auto isBroken = [](const Type* type) { return type != nullptr && type->is(model::TypeKind::Error); };
    if (isBroken(operation.result) || std::ranges::any_of(operation.parameters, isBroken, &model::Parameter::type)) {
        return erroneous(range);
    }
    if (arguments.size() > bytecode::mostOperands) {
        return error(diag::TooMany, range, {std::to_string(bytecode::mostOperands)});
    }
    std::vector<const Node*> operands = {operation.isStatic ? null(range) : target};
    operands.insert(operands.end(), arguments.begin(), arguments.end());
    return apply(operation.isStatic ? Op::Call : Op::Invoke, operation.result, range, operands, operation.id);
}

} // namespace towtank::language
