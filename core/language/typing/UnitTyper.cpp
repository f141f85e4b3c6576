#include "core/language/typing/UnitTyper.h"

#include "core/language/syntax/JalParser.h"
#include "core/language/syntax/SoilParser.h"
#include "core/language/typing/JalStatementTyper.h"
#include "core/language/typing/Protocols.h"
#include "core/language/typing/SoilTyper.h"
#include "core/language/typing/ValueInvariants.h"

namespace towtank::language {

using bytecode::Builtin;
using bytecode::Op;
using model::Language;

void UnitTyper::begin(const model::Classifier* context, bool hasSelf, const model::Code& code) {
    t_.begin(context, diagnostics_);
    const bool isOcl = code.language != Language::Jal;
    t_.onUndefined = isOcl ? OclTyper(t_, code.language).onUndefined() : bytecode::OnUndefined::Fail;
    if (context == nullptr) {
        return;
    }
    const Scope::Id self = t_.scope.declare(hasSelf ? "self" : "", &context->type, code.range);
    if (hasSelf) {
        t_.self = self;
        t_.scope.implicit.push_back(self);
        t_.scope.alias(code.selfName, self);
    }
}

void UnitTyper::declareParameters(const model::Operation& operation, const model::Code& code) {
    for (std::size_t i = 0; i < operation.parameters.size(); ++i) {
        const model::Parameter& parameter = operation.parameters[i];
        t_.scope.declare(i < code.names.size() ? code.names[i] : parameter.name, parameter.type, code.range);
    }
}

const Syntax* UnitTyper::parse(const model::Code& code, bool isExpression) {
    const Syntax* parsed = nullptr;
    const bool isJal = code.language == Language::Jal;
    cursor_.open(code.range, isJal ? Lexicon::Jal : Lexicon::Ocl);
    const bool isWhole = attempt(diagnostics_, [&] {
        parsed = isJal ? (isExpression ? JalExpressionParser(cursor_).expression() : JalParser(cursor_).body())
                 : code.language == Language::Soil ? SoilParser(cursor_).block()
                                                   : OclParser(cursor_, code.language).expression();
        cursor_.accept(";");
        cursor_.expectEnd();
    });
    return isWhole ? parsed : nullptr;
}

Unit UnitTyper::finish(const Node* body) {
    return {t_.scope.variables(), t_.finish(body)};
}

Unit UnitTyper::body(const model::Operation& operation) {
    const model::Code none;
    const model::Code& code = operation.body ? *operation.body : none;
    begin(operation.owner, !operation.isStatic, code);
    declareParameters(operation, code);
    if (operation.isConstructor) {
        return finish(constructor(operation));
    }
    if (!operation.body) {
        const model::Property& stored = *operation.derives;
        return finish(t_.unary(Op::Get, stored.type, stored.range, t_.read(0, stored.range), stored.id));
    }
    const Syntax* syntax = parse(code);
    return finish(syntax == nullptr                 ? nullptr
                  : code.language == Language::Jal  ? JalStatementTyper(t_, &operation).body(*syntax)
                  : code.language == Language::Soil ? SoilTyper(t_).body(*syntax, operation)
                                                    : query(*syntax, operation));
}

const Node* UnitTyper::constructor(const model::Operation& operation) {
    std::vector<const Node*> parts;
    for (const model::Property* part : operation.owner->layout) {
        const std::optional<Scope::Id> given = t_.scope.find(part->name);
        parts.push_back(given ? t_.read(*given, operation.range) : t_.null(operation.range));
    }
    Node* value = t_.apply(Op::NewRecord, operation.result, operation.range, parts);
    value->tested = value->type;
    return parts.size() > bytecode::mostOperands ? nullptr : value;
}

const Node* UnitTyper::query(const Syntax& syntax, const model::Operation& operation) {
    OclTyper ocl(t_, operation.body->language);
    // UML's body condition may be written like a postcondition.
    const bool definesResult = syntax.form == Form::Binary && syntax.text == "=" && syntax.part(0)->isSimpleName() &&
                               syntax.part(0)->text == "result" && !t_.scope.find("result") &&
                               !operation.owner->findProperty("result");
    const Node* value = ocl.value(definesResult ? *syntax.part(1) : syntax);
    const model::Type* wanted = operation.result;
    if (wanted != nullptr && wanted->isCollection() && operation.derives != nullptr &&
        operation.derives->association != nullptr) {
        // Links have no kind of their own, so any collection of the right objects will do.
        const Builtin conversion = isOrdered(wanted->collection)
                                       ? (isUnique(wanted->collection) ? Builtin::AsOrderedSet : Builtin::AsSequence)
                                       : (isUnique(wanted->collection) ? Builtin::AsSet : Builtin::AsBag);
        value = t_.asCollection(value);
        value = value->isErroneous() ? value
                                     : t_.builtin(conversion, t_.collectionOf(wanted->collection, value->type->element),
                                                  value->range, {value});
    }
    value = wanted ? t_.conforming(value, wanted) : value;
    return t_.make(Kind::Statement, value->type, syntax.range, {value});
}

Unit UnitTyper::constraint(const model::Constraint& constraint) {
    const model::Code& code = constraint.code;
    const model::Operation* operation = constraint.operation;
    const bool isPostcondition = constraint.kind == model::ConstraintKind::Postcondition;
    begin(constraint.context,
          operation == nullptr || !operation->isStatic || (operation->isConstructor && isPostcondition), code);
    if (operation != nullptr) {
        declareParameters(*operation, code);
        if (isPostcondition && operation->result != nullptr) {
            t_.scope.declare("result", operation->result, code.range);
        }
    }
    if (constraint.machine != nullptr) {
        return finish(
            typeProtocol(t_, constraint, [&](const model::Code& part) { return condition(part, isPostcondition); }));
    }
    return finish(operation ? condition(code, isPostcondition) : invariant(constraint));
}

const Node* UnitTyper::condition(const model::Code& code, bool isPostcondition) {
    const Syntax* syntax = parse(code, true);
    return syntax == nullptr ? t_.erroneous(code.range)
           : code.language == Language::Jal
               ? JalTyper(t_, false).value(*syntax, types::boolean)
               : OclTyper(t_, code.language, isPostcondition).value(*syntax, types::boolean);
}

/// `context a, b : C` checks each `a` against every `b`.
const Node* UnitTyper::invariant(const model::Constraint& constraint) {
    const source::Range range = constraint.code.range;
    const model::Type* context = &constraint.context->type;
    std::vector<Scope::Id> quantified;
    for (const std::string& name : constraint.code.names) {
        if (&name == constraint.code.names.data()) {
            t_.scope.alias(name, 0);
        } else {
            quantified.push_back(t_.scope.declare(name, context, range));
        }
    }
    const Node* holds = condition(constraint.code, false);
    if (!context->isObject()) {
        return forEveryValue(t_, holds);
    }
    if (constraint.isExistential) {
        quantified.insert(quantified.begin(), 0);
    }
    const Node* all = t_.extent(*constraint.context, {});
    holds = quantified.empty() ? holds : t_.unary(Op::IsTrue, types::boolean, range, holds);
    for (auto variable = quantified.rbegin(); variable != quantified.rend(); ++variable) {
        holds = t_.make(constraint.isExistential ? Kind::Exists : Kind::ForAll, types::boolean, range, {all, holds},
                        *variable);
    }
    return holds;
}

Unit UnitTyper::initialValue(const model::Classifier& owner, const model::InitialValue& initial) {
    const model::Property& property = *initial.property;
    begin(&owner, !property.isStatic, initial.code);
    const Syntax* syntax = parse(initial.code, true);
    if (syntax == nullptr) {
        return finish(nullptr);
    }
    const Node* value = nullptr;
    if (initial.code.language == Language::Jal) {
        value = JalTyper(t_, false).value(*syntax, property.type);
    } else {
        value = OclTyper(t_, initial.code.language).value(*syntax);
        // A default value is one of the values, however many the property may have.
        const bool isOneOfMany = property.type->isCollection() && !model::conforms(value->type, property.type) &&
                                 model::conforms(value->type, property.type->element);
        value = isOneOfMany ? t_.make(Kind::Collection, property.type, value->range, {value})
                            : t_.conforming(value, property.type);
    }
    return finish(Actions(t_, false).set(t_.read(0, syntax->range), property, value, syntax->range));
}

Unit UnitTyper::computedEnd(const model::Property& end) {
    begin(end.owner, true, {.language = end.association->followsUse ? Language::UseOcl : Language::Ocl});
    return finish(t_.asCollection(t_.get(t_.read(0, end.range), end, end.range)));
}

Unit UnitTyper::test(source::Range block) {
    const model::Code code = {.range = block, .language = Language::Jal};
    begin(nullptr, false, code);
    const Syntax* syntax = parse(code);
    return finish(syntax ? JalStatementTyper(t_, nullptr).test(*syntax) : nullptr);
}

} // namespace towtank::language
