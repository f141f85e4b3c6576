#include "core/language/Messages.h"
#include "core/language/typing/OclTyper.h"

namespace towtank::language {
namespace {

using bytecode::Builtin;
using bytecode::Op;
using model::CollectionKind;

constexpr auto names =
    std::to_array<std::string_view>({"forAll", "exists", "select", "reject", "collect", "collectNested", "one", "any",
                                     "isUnique", "sortedBy", "closure", "iterate"});

/// Whether evaluating it again costs next to nothing.
bool isCheap(const Node* node) {
    return node->kind == Kind::Local || node->is(Op::Extent) ||
           (node->is(Op::Get) && node->operands[0]->kind == Kind::Local);
}

} // namespace

std::span<const std::string_view> iteratorNames() {
    return names;
}

bool isIteratorName(std::string_view name) {
    return std::ranges::find(names, name) != names.end();
}

const Node* OclTyper::predicate(const Node* body) {
    const Node* checked = t_.conforming(body, types::boolean);
    const bool isNeverUndefined = checked->is(Op::Equal) || checked->is(Op::NotEqual);
    return isUse_ && !isNeverUndefined ? t_.unary(Op::IsTrue, types::boolean, checked->range, checked) : checked;
}

const Node* OclTyper::iterator(const Node* source, const Syntax& syntax) {
    const std::string_view wanted = syntax.text;
    const std::span<const Syntax* const> declarations = syntax.items(Variables);
    const bool isFold = wanted == "iterate";
    const bool takesSeveral = wanted == "forAll" || wanted == "exists" || (isUse_ && (isFold || wanted == "one"));
    if (syntax.items(Arguments).size() != 1 || isFold != (syntax.part(Accumulator) != nullptr) ||
        (declarations.size() > 1 && !takesSeveral)) {
        return t_.error(
            diag::BadIterator, syntax.textRange,
            {wanted, isFold ? "a variable, an accumulator and an expression: iterate(x; sum : Integer = 0 | sum + x)"
                     : takesSeveral ? "variables and one expression"
                                    : "at most one variable, and one expression"});
    }
    const Node* initial = isFold ? initialValue(*syntax.part(Accumulator)) : nullptr;
    const Syntax& written = *syntax.items(Arguments)[0];
    const Scope::Block block(t_.scope, syntax.range);
    std::vector<Scope::Id> variables;
    for (const Syntax* declaration : declarations) {
        const Type* declared = declaration->part(0) ? type(*declaration->part(0)) : source->type->element;
        if (!model::conforms(source->type->element, declared)) {
            return t_.error(diag::TypeMismatch, declaration->range, {source->type->element->name(), declared->name()});
        }
        variables.push_back(t_.scope.declare(declaration->text, declared, written.range));
    }
    if (variables.empty()) {
        variables.push_back(t_.scope.implicit.emplace_back(t_.scope.temporary(source->type->element)));
    }
    if (variables.size() > 1 && !isCheap(source)) {
        const Scope::Id kept = t_.scope.temporary(source->type);
        return t_.let(kept, source, iterate(t_.read(kept, source->range), variables, syntax, initial), syntax.range);
    }
    return iterate(source, variables, syntax, initial);
}

const Node* OclTyper::iterate(const Node* source, std::span<const Scope::Id> variables, const Syntax& syntax,
                              const Node* initial) {
    if (initial != nullptr) {
        return fold(source, variables, syntax, initial);
    }
    const Range range = syntax.range;
    const Node* body = value(*syntax.items(Arguments)[0]);
    if (syntax.text == "forAll" || syntax.text == "exists") {
        body = predicate(body);
        for (auto variable = variables.rbegin(); variable != variables.rend(); ++variable) {
            body = t_.make(syntax.text == "forAll" ? Kind::ForAll : Kind::Exists, types::boolean, range, {source, body},
                           *variable);
        }
        return body;
    }
    if (syntax.text == "one") {
        const Node* found = t_.make(Kind::Filter, source->type, range, {source, predicate(body)}, variables.back());
        for (const Scope::Id outer : variables.first(variables.size() - 1)) {
            found = collect(source, outer, found, range, true);
        }
        const Node* count = t_.builtin(Builtin::Size, types::integer, range, {found});
        return t_.builtin(Builtin::IsOne, types::boolean, range, {count});
    }
    return body->isErroneous() ? body : singleIterator(source, variables[0], body, syntax);
}

const Node* OclTyper::singleIterator(const Node* source, Scope::Id variable, const Node* body, const Syntax& syntax) {
    const std::string_view wanted = syntax.text;
    const Range range = syntax.range;
    const Type* element = source->type->element;
    if (wanted == "select" || wanted == "reject" || wanted == "any") {
        const Node* keeps = wanted == "reject" ? t_.negation(predicate(body), body->range) : predicate(body);
        const Node* kept = t_.make(Kind::Filter, source->type, range, {source, keeps}, variable);
        return wanted == "any" ? t_.builtin(Builtin::First, element, range, {kept}) : kept;
    }
    if (wanted == "isUnique") {
        return t_.builtin(Builtin::AllDistinct, types::boolean, range, {collect(source, variable, body, range, false)});
    }
    if (wanted == "sortedBy") {
        if (!model::conforms(body->type, types::real) && !model::conforms(body->type, types::string)) {
            return t_.error(diag::TypeMismatch, body->range, {"a number or a string", body->type->name()});
        }
        const Scope::Id kept = t_.scope.temporary(source->type);
        const Node* keys = collect(t_.read(kept, source->range), variable, body, range, false);
        const Type* sorted =
            t_.collectionOf(model::collectionKind(true, model::isUnique(source->type->collection)), element);
        return t_.let(kept, source, t_.builtin(Builtin::SortBy, sorted, range, {t_.read(kept, source->range), keys}),
                      range);
    }
    if (wanted == "closure") {
        const Type* declared = t_.scope[variable].type;
        if (!model::conforms(body->type->isCollection() ? body->type->element : body->type, declared)) {
            return t_.error(diag::TypeMismatch, body->range,
                            {declared->name() + " or a collection of it", body->type->name()});
        }
        const CollectionKind kind = model::collectionKind(model::isOrdered(source->type->collection), true);
        return t_.make(Kind::Closure, t_.collectionOf(kind, declared), range, {source, body}, variable);
    }
    return collect(source, variable, body, range, wanted == "collect");
}

const Node* OclTyper::collect(const Node* source, Scope::Id variable, const Node* body, Range range, bool flattens) {
    if (flattens && !isUse_ && body->type->isCollection() && body->type->element->isCollection()) {
        const Type* innermost = body->type;
        while (innermost->isCollection()) {
            innermost = innermost->element;
        }
        body = t_.builtin(Builtin::Flatten, t_.collectionOf(body->type->collection, innermost), body->range, {body});
    }
    const bool isFlattened = flattens && body->type->isCollection();
    const CollectionKind kind = model::collectionKind(model::isOrdered(source->type->collection), false);
    const Type* collected = t_.collectionOf(kind, isFlattened ? body->type->element : body->type);
    return t_.make(Kind::Collect, collected, range, {source, body}, variable)
        ->with(bytecode::Flag::Flatten, isFlattened);
}

const Node* OclTyper::fold(const Node* source, std::span<const Scope::Id> variables, const Syntax& syntax,
                           const Node* initial) {
    const Syntax& written = *syntax.items(Arguments)[0];
    const Scope::Id accumulator = t_.scope.declare(syntax.part(Accumulator)->text, initial->type, written.range);
    const Node* body = value(written, initial->type);
    for (std::size_t i = variables.size(); i-- > 0;) {
        Node* loop = t_.make(Kind::Fold, initial->type, syntax.range,
                             {source, body, i == 0 ? initial : t_.read(accumulator, {})}, variables[i]);
        loop->bits = accumulator;
        body = loop;
    }
    return body;
}

const Node* OclTyper::selectByType(const Node* source, const Syntax& syntax) {
    if (syntax.items(Arguments).size() != 1) {
        return t_.error(diag::BadIterator, syntax.textRange, {syntax.text, "one type"});
    }
    const Type* wanted = type(*syntax.items(Arguments)[0]);
    const Scope::Id variable = t_.scope.temporary(source->type->element);
    Node* test = t_.typeTest(syntax.text == "selectByKind" ? Op::IsKindOf : Op::IsTypeOf, t_.read(variable, {}), wanted,
                             syntax.range);
    // As in Java, null is of no type here.
    test->onUndefined = bytecode::OnUndefined::Fail;
    return t_.make(Kind::Filter, t_.collectionOf(source->type->collection, wanted), syntax.range, {source, test},
                   variable);
}

} // namespace towtank::language
