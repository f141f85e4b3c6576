#include "core/language/Messages.h"
#include "core/language/typing/OclTyper.h"

#include <limits>

namespace towtank::language {
namespace {

using bytecode::Builtin;
using bytecode::Op;
using model::conforms;

Op operatorNamed(std::string_view symbol) {
    static constexpr auto operators = std::to_array<std::pair<std::string_view, Op>>({
        {"=", Op::Equal},
        {"<>", Op::NotEqual},
        {"<", Op::Less},
        {"<=", Op::LessOrEqual},
        {">", Op::Greater},
        {">=", Op::GreaterOrEqual},
        {"+", Op::Add},
        {"-", Op::Subtract},
        {"*", Op::Multiply},
        {"/", Op::Divide},
        {"div", Op::Quotient},
        {"mod", Op::Remainder},
        {"and", Op::And},
        {"or", Op::Or},
        {"xor", Op::Xor},
        {"implies", Op::Implies},
    });
    return std::ranges::find(operators, symbol, &std::pair<std::string_view, Op>::first)->second;
}

bool bothConform(const Node* left, const Node* right, const model::Type* type) {
    return conforms(left->type, type) && conforms(right->type, type);
}

} // namespace

const model::Type* OclTyper::type(const Syntax& syntax) {
    const Type* links = syntax.isSimpleName() ? linkTypeNamed(syntax.text) : nullptr;
    return links ? links : t_.typeNames(language_).resolve(syntax);
}

const Node* OclTyper::valueOrCall(const Syntax& syntax) {
    const Override dialect(t_.onUndefined, onUndefined());
    switch (syntax.form) {
    case Form::Integer:
    case Form::Real:
        return t_.number(syntax, false);
    case Form::String:
        return t_.string(syntax.text, syntax.range);
    case Form::Boolean:
        return t_.boolean(syntax.text == "true", syntax.range);
    case Form::Null:
        return t_.constant(Op::LoadNull, syntax.part(0) ? type(*syntax.part(0)) : types::null, syntax.range);
    case Form::Invalid:
        return t_.constant(Op::LoadInvalid, types::invalid, syntax.range);
    case Form::Unlimited:
        return t_.constant(Op::LoadReal, types::integer, syntax.range,
                           std::bit_cast<std::uint64_t>(std::numeric_limits<double>::infinity()));
    case Form::HashLiteral: {
        const Node* literal = t_.findLiteral(syntax.text, syntax.range, isUse_);
        return literal ? literal : t_.error(diag::UnknownLiteral, syntax.range, {"the model", syntax.text});
    }
    case Form::ObjectName:
        return objectNamed(syntax);
    case Form::Member:
        return member(syntax);
    case Form::Collection:
        return collection(syntax);
    case Form::Tuple:
        return tuple(syntax);
    case Form::Let:
        return let(syntax);
    case Form::Conditional:
        return conditional(syntax);
    case Form::Unary:
        return unary(syntax);
    case Form::Binary:
        return binary(syntax);
    default:
        return t_.error(diag::Expected, syntax.range, {"an expression", "a type"});
    }
}

const Node* OclTyper::objectNamed(const Syntax& syntax) {
    const Type* found = t_.scope.outer() ? t_.scope.outer()->typeOfObject(syntax.text) : nullptr;
    if (found == nullptr) {
        return t_.error(diag::UnknownObject, syntax.range, {syntax.text});
    }
    return t_.read(t_.scope.declareOuter(t_.arena().copy("@" + std::string(syntax.text)), found), syntax.range);
}

const Node* OclTyper::unary(const Syntax& syntax) {
    const Syntax& inner = *syntax.part(0);
    if (syntax.text == "not") {
        return t_.negation(value(inner, types::boolean), syntax.range);
    }
    if (syntax.text == "-" && (inner.form == Form::Integer || inner.form == Form::Real)) {
        return t_.number({.form = inner.form, .range = syntax.range, .text = inner.text}, false, true);
    }
    const Node* operand = value(inner, types::real);
    return syntax.text == "+" ? operand : t_.builtin(Builtin::Negate, operand->type, syntax.range, {operand});
}

const Node* OclTyper::binary(const Syntax& syntax) {
    const Op op = operatorNamed(syntax.text);
    const Node* left = op >= Op::And ? value(*syntax.part(0), types::boolean) : value(*syntax.part(0));
    const Node* right = op >= Op::And ? value(*syntax.part(1), types::boolean) : value(*syntax.part(1));
    if (op >= Op::And || op == Op::Equal || op == Op::NotEqual) {
        return t_.binary(op, types::boolean, syntax.range, left, right);
    }
    if (left->isErroneous() || right->isErroneous()) {
        return t_.erroneous(syntax.range);
    }
    if (const Node* result = op >= Op::Less ? comparison(syntax, left, right) : arithmetic(syntax, left, right)) {
        return result;
    }
    // A class may define an operator as an operation of that name.
    if (const model::Classifier* owner = left->type->classifier; owner && !owner->findOperations(syntax.text).empty()) {
        const Syntax arguments = {.parts = syntax.parts.subspan(1)};
        const std::array<const Syntax*, 3> parts = {nullptr, nullptr, &arguments};
        return operation(left, owner->findOperations(syntax.text),
                         {.form = Form::Member,
                          .range = syntax.range,
                          .textRange = syntax.textRange,
                          .text = syntax.text,
                          .parts = parts});
    }
    return t_.error(diag::BadOperands, syntax.textRange,
                    {syntax.text, left->type->name() + " and " + right->type->name()});
}

const Node* OclTyper::arithmetic(const Syntax& syntax, const Node* left, const Node* right) {
    const Op op = operatorNamed(syntax.text);
    if (bothConform(left, right, op >= Op::Quotient ? types::integer : types::real)) {
        const bool isWhole = op != Op::Divide && bothConform(left, right, types::integer);
        return t_.binary(op, isWhole ? types::integer : types::real, syntax.range, left, right);
    }
    if (op == Op::Add && bothConform(left, right, types::string)) {
        return t_.builtin(Builtin::Concat, types::string, syntax.range, {left, right});
    }
    if (op == Op::Subtract && model::isUnique(left->type->collection) && right->type->isCollection()) {
        return t_.builtin(Builtin::ExcludingAll, left->type, syntax.range, {left, right});
    }
    return nullptr;
}

const Node* OclTyper::comparison(const Syntax& syntax, const Node* left, const Node* right) {
    const bool areComparable = bothConform(left, right, types::real) || bothConform(left, right, types::string);
    return areComparable ? t_.binary(operatorNamed(syntax.text), types::boolean, syntax.range, left, right) : nullptr;
}

const Node* OclTyper::conditional(const Syntax& syntax) {
    const Node* condition = value(*syntax.part(0), types::boolean);
    const Node* then = value(*syntax.part(1));
    const Node* otherwise = value(*syntax.part(2));
    return t_.make(Kind::Conditional, t_.model().types().common(then->type, otherwise->type), syntax.range,
                   {condition, then, otherwise});
}

const Node* OclTyper::initialValue(const Syntax& declaration) {
    if (declaration.part(1) == nullptr) {
        return t_.error(diag::ExpectedAfter, declaration.range,
                        {"'=' and a value", "'" + std::string(declaration.text) + "'"});
    }
    if (declaration.part(0) == nullptr) {
        return value(*declaration.part(1));
    }
    const Type* declared = type(*declaration.part(0));
    const Node* initial = value(*declaration.part(1), declared);
    // A literal's type says what kind of collection to make, so it stays, inside a block of the declared type.
    return t_.make(Kind::Block, declared, initial->range, {initial});
}

const Node* OclTyper::let(const Syntax& syntax) {
    const Syntax& declaration = *syntax.part(0);
    const Node* initial = initialValue(declaration);
    const Scope::Block block(t_.scope, syntax.range);
    const Scope::Id variable = t_.scope.declare(declaration.text, initial->type, syntax.part(1)->range);
    return t_.let(variable, initial, value(*syntax.part(1)), syntax.range);
}

const Node* OclTyper::collection(const Syntax& syntax) {
    const model::CollectionKind kind = collectionKindNamed(syntax.text);
    if (kind == model::CollectionKind::Collection) {
        return t_.error(diag::Expected, syntax.range, {"Set, OrderedSet, Bag or Sequence", "the abstract Collection"});
    }
    const Type* declared = syntax.part(0) ? type(*syntax.part(0)) : nullptr;
    const Type* element = types::null;
    std::vector<const Node*> items;
    for (const Syntax* item : syntax.items(1)) {
        const Node* typed =
            item->form != Form::Interval
                ? value(*item)
                : t_.make(Kind::Interval, types::integer, item->range,
                          {value(*item->part(0), types::integer), value(*item->part(1), types::integer)});
        items.push_back(declared ? t_.conforming(typed, declared) : typed);
        element = t_.model().types().common(element, typed->type);
    }
    return t_.make(Kind::Collection, t_.collectionOf(kind, declared ? declared : element), syntax.range, items);
}

const Node* OclTyper::tuple(const Syntax& syntax) {
    if (syntax.parts.size() > bytecode::mostOperands) {
        return t_.error(diag::TooMany, syntax.range, {std::to_string(bytecode::mostOperands)});
    }
    std::vector<const Syntax*> declarations(syntax.parts.begin(), syntax.parts.end());
    std::ranges::stable_sort(declarations, {}, &Syntax::text);
    if (const auto twice = std::ranges::adjacent_find(declarations, {}, &Syntax::text); twice != declarations.end()) {
        return t_.error(diag::DefinedTwice, twice[1]->textRange, {"the part", twice[1]->text});
    }
    std::vector<model::TuplePart> parts;
    std::vector<const Node*> values;
    for (const Syntax* declaration : declarations) {
        values.push_back(initialValue(*declaration));
        parts.push_back({std::string(declaration->text), values.back()->type});
    }
    Node* made = t_.apply(Op::NewRecord, t_.model().types().tuple(std::move(parts)), syntax.range, values);
    made->tested = made->type;
    return made;
}

} // namespace towtank::language
