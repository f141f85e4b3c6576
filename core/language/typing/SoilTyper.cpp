#include "core/language/typing/SoilTyper.h"

#include "core/language/Messages.h"
#include "core/source/Spelling.h"

namespace towtank::language {

const Node* SoilTyper::body(const Syntax& block, const model::Operation& operation) {
    if (operation.result == nullptr) {
        return statement(block);
    }
    const Scope::Id result = t_.scope.declare("result", operation.result, block.range);
    const source::Range end = {block.range.file, block.range.end, block.range.end};
    return t_.block(block.range, {t_.assign(result, t_.null(block.range), block.range), statement(block),
                                  t_.make(Kind::Return, nullptr, end, {t_.read(result, end)})});
}

const Node* SoilTyper::statement(const Syntax& syntax) {
    const Override dialect(t_.onUndefined, ocl_.onUndefined());
    if (syntax.form == Form::Block) {
        return block(syntax);
    }
    if (syntax.form == Form::While) {
        const Node* condition = ocl_.value(*syntax.part(0), types::boolean);
        return t_.make(Kind::Loop, nullptr, syntax.range, {condition, statement(*syntax.part(1))});
    }
    return t_.statement(syntax.range, action(syntax));
}

const Node* SoilTyper::action(const Syntax& syntax) {
    switch (syntax.form) {
    case Form::Declare:
        return declare(syntax);
    case Form::Assign:
        return assign(syntax);
    case Form::If:
        return t_.make(Kind::Conditional, nullptr, syntax.range,
                       {ocl_.value(*syntax.part(0), types::boolean), statement(*syntax.part(1)),
                        syntax.part(2) ? statement(*syntax.part(2)) : nullptr});
    case Form::ForEach:
        return forEach(syntax);
    case Form::Destroy:
        return destroy(syntax);
    case Form::Insert:
    case Form::Delete:
        return changeLink(syntax);
    default: {
        const Syntax& evaluated = *syntax.part(0);
        if (evaluated.form == Form::New) {
            return create(evaluated);
        }
        const Node* call = ocl_.valueOrCall(evaluated);
        const bool isCall = call->is(bytecode::Op::Invoke) || call->is(bytecode::Op::Call) || call->isErroneous();
        return isCall ? call : t_.error(diag::NotAStatement, syntax.range);
    }
    }
}

const Node* SoilTyper::block(const Syntax& syntax) {
    if (syntax.parts.size() == 1 && syntax.parts[0]->form != Form::Declare) {
        return statement(*syntax.parts[0]);
    }
    const Scope::Block scope(t_.scope, syntax.range);
    std::vector<const Node*> statements;
    statements.reserve(syntax.parts.size());
    for (const Syntax* part : syntax.parts) {
        statements.push_back(statement(*part));
    }
    return t_.block(syntax.range, statements);
}

const Node* SoilTyper::declare(const Syntax& syntax) {
    std::vector<const Node*> assignments;
    for (const Syntax* declaration : syntax.parts) {
        const model::Type* declared = declaration->part(0) ? ocl_.type(*declaration->part(0)) : nullptr;
        const Node* initial = declaration->part(1) ? value(*declaration->part(1)) : t_.null(declaration->range);
        initial = declared ? t_.conforming(initial, declared) : initial;
        declared = declared ? declared : initial->type;
        // Only the shell's `let` has an initial value, and its variable outlives the command.
        const Scope::Id variable = declaration->part(1) && t_.scope.outer()
                                       ? t_.scope.declareOuter(declaration->text, declared)
                                       : t_.scope.declare(declaration->text, declared, declaration->range);
        assignments.push_back(t_.assign(variable, initial, declaration->range));
    }
    return t_.block(syntax.range, assignments);
}

const Node* SoilTyper::assign(const Syntax& syntax) {
    const Syntax& target = *syntax.part(0);
    if (target.isSimpleName()) {
        return assignVariable(target, value(*syntax.part(1)));
    }
    if (target.form != Form::Member || target.isArrow || target.parts.size() != 1) {
        return t_.error(diag::NotAssignable, target.range);
    }
    const Node* owner = ocl_.value(*target.part(Source));
    const model::Property* property =
        owner->type->isObject() ? t_.findProperty(*owner->type->classifier, target.text, target.textRange) : nullptr;
    if (property == nullptr) {
        const bool isValue = !owner->type->isObject() && !owner->isErroneous();
        return isValue ? t_.error(diag::TypeMismatch, owner->range, {"an object", owner->type->name()})
                       : t_.unknownMember(owner->type, target);
    }
    return actions_.set(owner, *property, t_.conforming(value(*syntax.part(1)), property->type), syntax.range);
}

const Node* SoilTyper::assignVariable(const Syntax& target, const Node* value) {
    const std::optional<Scope::Id> known = t_.scope.find(target.text);
    if (known && !t_.scope[*known].isOuter) {
        return t_.assign(*known, t_.conforming(value, t_.scope[*known].type), target.range);
    }
    if (t_.scope.outer() == nullptr) {
        return t_.error(diag::UndeclaredVariable, target.range, {target.text},
                        source::nearestName(target.text, t_.scope.visibleNames()));
    }
    const bool keepsType = known && model::conforms(value->type, t_.scope[*known].type);
    return t_.assign(keepsType ? *known : t_.scope.declareOuter(target.text, value->type), value, target.range);
}

const Node* SoilTyper::forEach(const Syntax& syntax) {
    const Node* source = ocl_.value(*syntax.part(1));
    if (!source->type->isCollection()) {
        return source->isErroneous() ? source
                                     : t_.error(diag::NotACollection, source->range, {"for", source->type->name()});
    }
    const Scope::Block scope(t_.scope, syntax.range);
    const Scope::Id variable = t_.scope.declare(syntax.part(0)->text, source->type->element, syntax.part(0)->range);
    return t_.make(Kind::ForEach, nullptr, syntax.range, {source, statement(*syntax.part(2))}, variable);
}

const Node* SoilTyper::destroy(const Syntax& syntax) {
    std::vector<const Node*> steps;
    for (const Syntax* part : syntax.parts) {
        const Node* doomed = ocl_.value(*part);
        if (doomed->type->isCollection()) {
            const Scope::Id each = t_.scope.temporary(doomed->type->element);
            const Node* distinct = t_.builtin(bytecode::Builtin::AsSet, doomed->type, part->range, {doomed});
            steps.push_back(t_.make(Kind::ForEach, nullptr, part->range,
                                    {distinct, actions_.destroy(t_.read(each, part->range), syntax.range)}, each));
        } else {
            steps.push_back(actions_.destroy(doomed, syntax.range));
        }
    }
    return t_.block(syntax.range, steps);
}

const Node* SoilTyper::create(const Syntax& syntax) {
    const model::Classifier* classifier = t_.typeNames(model::Language::Soil).resolveClassifier(*syntax.part(0));
    const Node* name = syntax.part(1) ? ocl_.value(*syntax.part(1), types::string) : nullptr;
    if (classifier == nullptr) {
        return t_.erroneous(syntax.range);
    }
    if (!classifier->hasIdentity()) {
        return t_.error(diag::NotInstantiable, syntax.range, {classifier->name, "a type of values"});
    }
    if (syntax.part(2) == nullptr) {
        return actions_.create(*classifier, name, syntax.range);
    }
    return classifier->association
               ? actions_.link(*classifier->association, linkKey(*syntax.part(2)), name, syntax.range)
               : t_.error(diag::UnknownAssociation, syntax.part(0)->range, {classifier->name});
}

const Node* SoilTyper::changeLink(const Syntax& syntax) {
    const std::vector<const Node*> key = linkKey(*syntax.part(0));
    const model::Association* association = actions_.findAssociation(syntax.text, key, syntax.textRange);
    if (association == nullptr) {
        return t_.erroneous(syntax.range);
    }
    return syntax.form == Form::Insert ? actions_.link(*association, key, nullptr, syntax.range)
                                       : actions_.unlink(*association, key, syntax.range);
}

const Node* SoilTyper::value(const Syntax& syntax) {
    return syntax.form == Form::New ? create(syntax) : ocl_.value(syntax);
}

/// The values written after one object select the object at the other end, so they count in the opposite order.
std::vector<const Node*> SoilTyper::linkKey(const Syntax& participants) {
    std::vector<const Node*> key;
    key.reserve(participants.parts.size());
    for (const Syntax* participant : participants.parts) {
        key.push_back(value(participant->form == Form::Participant ? *participant->part(0) : *participant));
    }
    for (auto participant = participants.parts.rbegin(); participant != participants.parts.rend(); ++participant) {
        for (const Syntax* qualifier :
             (*participant)->form == Form::Participant ? (*participant)->items(1) : std::span<const Syntax* const>()) {
            key.push_back(value(*qualifier));
        }
    }
    return key;
}

} // namespace towtank::language
