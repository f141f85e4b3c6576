#include "core/language/Messages.h"
#include "core/language/typing/JalTyper.h"

namespace towtank::language {

using bytecode::Builtin;
using bytecode::FailureKind;

const Node* JalTyper::effect(const Syntax& syntax) {
    if (syntax.form == Form::Assign || syntax.form == Form::Increment) {
        return assignment(syntax, false);
    }
    const Node* action = valueOrAction(syntax);
    const bool isCall = syntax.form == Form::New || (syntax.form == Form::Member && syntax.part(Arguments));
    return isCall || action->isErroneous() ? action : t_.error(diag::NotAStatement, syntax.range);
}

const Node* JalTyper::initialValue(const Syntax& declaration, const Type* declared) {
    const Override wish(nameWish_, isTest_ ? declaration.text : "");
    return declared ? value(*declaration.part(1), declared) : value(*declaration.part(1));
}

/// A place with the error type has been reported.
JalTyper::Place JalTyper::place(const Syntax& syntax) {
    const bool isAccessor = syntax.text.starts_with("_get_") || syntax.text.starts_with("_set_");
    if (syntax.form != Form::Member || (syntax.part(Arguments) && !isAccessor) || syntax.text == "this") {
        t_.error(syntax.form == Form::Index ? diag::NotInJal : diag::NotAssignable, syntax.range,
                 {"arrays that can be changed"});
        return {};
    }
    if (const std::optional<Scope::Id> variable = syntax.isSimpleName() ? t_.scope.find(syntax.text) : std::nullopt) {
        return {.variable = variable, .type = t_.scope[*variable].type, .range = syntax.range};
    }
    const Syntax* source = syntax.part(Source) ? syntax.part(Source) : syntax.part(Qualifier);
    const model::Classifier* owner = source ? classNamedBy(*source) : t_.context();
    const Node* object = source ? (owner ? nullptr : target(*source)) : t_.self ? t_.read(*t_.self, {}) : nullptr;
    owner = object ? object->type->classifier : owner;
    if (owner == nullptr || (syntax.isSimpleName() && owner->findProperty(syntax.text) == nullptr)) {
        t_.unknownMember(source ? object->type : nullptr, syntax);
        return {};
    }
    const model::Property* property = propertyNamedBy(*owner, syntax);
    if (property == nullptr || (object == nullptr && !property->isStatic)) {
        property ? t_.error(diag::NeedsObject, syntax.textRange, {property->name}) : t_.erroneous(syntax.range);
        return {};
    }
    return {
        .property = property, .owner = object, .ownerSyntax = source, .type = property->type, .range = syntax.range};
}

const Node* JalTyper::load(const Place& from) {
    return from.variable   ? t_.readNamed(*from.variable, from.range, ifUnassigned_)
           : from.property ? get(from.owner, *from.property, from.range)
                           : t_.erroneous(from.range);
}

const Node* JalTyper::store(const Place& into, const Node* value, Range range) {
    if (into.variable) {
        Node* assigned = t_.assign(*into.variable, value, range);
        assigned->type = into.type;
        assigned->assigns = true;
        return assigned;
    }
    if (into.property == nullptr) {
        return t_.erroneous(range);
    }
    const Node* changed = actions_.set(into.owner, *into.property, value, range);
    if (into.property->isStatic || into.owner->type->isObject() || changed->isErroneous()) {
        return changed;
    }
    // A data value has no identity: whatever holds it gets a changed copy.
    if (into.ownerSyntax == nullptr || into.ownerSyntax->text == "this") {
        return t_.error(diag::ValueIsImmutable, range, {into.owner->type->name()});
    }
    return store(place(*into.ownerSyntax), changed, range);
}

const Node* JalTyper::assignment(const Syntax& syntax, bool isUsed) {
    const Range range = syntax.range;
    Place into = place(*syntax.part(0));
    std::vector<const Node*> steps;
    const auto keep = [&](const Node* value) {
        const Scope::Id kept = t_.scope.temporary(value->type);
        steps.push_back(t_.assign(kept, value, range));
        return t_.read(kept, value->range);
    };
    const bool isPlain = syntax.text == "=";
    if ((!isPlain || isUsed) && into.owner != nullptr && into.owner->kind != Kind::Local &&
        into.owner->type->isObject()) {
        into.owner = keep(into.owner);
    }
    const Node* result = nullptr;
    const Node* assigned = nullptr;
    if (isPlain) {
        // `o.x = v` is short for `o._set_x(v)`, so `v` is an argument.
        const Override kind(ifUnassigned_, into.property ? FailureKind::UninitializedArgument : ifUnassigned_);
        const Override wish(nameWish_, isTest_ && into.variable ? syntax.part(0)->text : "");
        assigned = value(*syntax.part(1), into.type);
    } else {
        const bool isStep = syntax.form == Form::Increment;
        const Node* before = load(into);
        before = result = isStep && isUsed && !syntax.isPrefix ? keep(before) : before;
        const std::string_view symbol = syntax.text.substr(0, syntax.text.size() - 1);
        assigned = isStep && into.type == types::string
                       ? t_.error(diag::BadOperands, syntax.textRange, {syntax.text, "String"})
                       : operate(symbol, before, isStep ? t_.integer(1, range) : value(*syntax.part(1)), syntax);
        assigned = assigned->type == into.type ? assigned : cast(assigned, into.type, range);
        result = isStep && !syntax.isPrefix ? result : nullptr;
    }
    if (isUsed && result == nullptr) {
        result = assigned = keep(assigned);
    }
    steps.push_back(store(into, assigned, range));
    if (isUsed) {
        steps.push_back(result);
    }
    return steps.size() == 1 ? steps[0] : t_.make(Kind::Block, isUsed ? into.type : nullptr, range, steps);
}

const Node* JalTyper::setter(const Syntax& syntax) {
    const Place into = place(syntax);
    if (syntax.items(Arguments).size() != 1) {
        return t_.error(diag::BadArguments, syntax.textRange, {syntax.text, typesOf(arguments(syntax))});
    }
    return t_.block(syntax.range, {store(into, converted(arguments(syntax)[0], into.type), syntax.range)});
}

/// `add`, `remove` and `clear` give the variable or property a changed collection.
const Node* JalTyper::collectionChange(const Syntax& syntax) {
    const Range range = syntax.range;
    const Place into = place(*syntax.part(Source));
    const std::vector<const Node*> given = arguments(syntax);
    if (!into.type->isCollection()) {
        return t_.erroneous(range);
    }
    if (given.size() != (syntax.text == "clear" ? 0 : 1)) {
        return t_.error(diag::BadArguments, syntax.textRange, {syntax.text, typesOf(given)});
    }
    if (given.empty()) {
        return t_.block(range, {store(into, t_.make(Kind::Collection, into.type, range), range)});
    }
    const Node* before = t_.require(load(into), bytecode::Requirement::Defined, FailureKind::MissingTarget);
    const Builtin change = syntax.text == "add" ? Builtin::Including : Builtin::Excluding;
    return t_.block(
        range,
        {store(into, t_.builtin(change, into.type, range, {before, converted(given[0], into.type->element)}), range)});
}

} // namespace towtank::language
