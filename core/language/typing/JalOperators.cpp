#include "core/language/Messages.h"
#include "core/language/typing/JalTyper.h"

#include <unicode/unistr.h>

namespace towtank::language {
namespace {

using bytecode::Builtin;
using bytecode::FailureKind;
using bytecode::Op;
using model::conforms;

template <typename Meaning, std::size_t Size>
std::optional<Meaning> lookUp(const std::array<std::pair<std::string_view, Meaning>, Size>& table,
                              std::string_view symbol) {
    const auto found = std::ranges::find(table, symbol, &std::pair<std::string_view, Meaning>::first);
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

constexpr auto numberOperators = std::to_array<std::pair<std::string_view, Op>>({{"+", Op::Add},
                                                                                 {"-", Op::Subtract},
                                                                                 {"*", Op::Multiply},
                                                                                 {"/", Op::Divide},
                                                                                 {"%", Op::Remainder},
                                                                                 {"<", Op::Less},
                                                                                 {"<=", Op::LessOrEqual},
                                                                                 {">", Op::Greater},
                                                                                 {">=", Op::GreaterOrEqual}});
constexpr auto bitOperators =
    std::to_array<std::pair<std::string_view, Builtin>>({{"&", Builtin::BitAnd},
                                                         {"|", Builtin::BitOr},
                                                         {"^", Builtin::BitXor},
                                                         {"<<", Builtin::ShiftLeft},
                                                         {">>", Builtin::ShiftRight},
                                                         {">>>", Builtin::ShiftRightUnsigned}});
constexpr auto eagerOperators =
    std::to_array<std::pair<std::string_view, Op>>({{"&", Op::And}, {"|", Op::Or}, {"^", Op::Xor}});

bool isWhole(const Node* node) {
    return node->type == types::integer || node->type == types::character;
}

bool isNumeric(const Node* node) {
    return isWhole(node) || node->type == types::real;
}

} // namespace

bool isPassable(const Node* value, const model::Type* wanted) {
    if (value->type == types::character) {
        return wanted == types::character || wanted == types::string || conforms(types::integer, wanted);
    }
    if (value->type->isCollection() && wanted->isCollection()) {
        return conforms(value->type->element, wanted->element);
    }
    const bool isCharCode = value->is(Op::LoadInteger) && value->bits <= UINT16_MAX;
    return conforms(value->type, wanted) || (wanted == types::character && isCharCode);
}

const Node* JalTyper::value(const Syntax& syntax, const Type* wanted) {
    return converted(syntax.form == Form::Collection ? array(syntax, wanted) : value(syntax), wanted);
}

const Node* JalTyper::converted(const Node* value, const Type* wanted) {
    if (!isPassable(value, wanted) || wanted->is(model::TypeKind::Error)) {
        return t_.conforming(value, wanted);
    }
    if (value->type == types::character && (wanted == types::string || wanted == types::any)) {
        return text(value);
    }
    if (wanted == types::real && isWhole(value)) {
        return t_.builtin(Builtin::ToReal, wanted, value->range, {value});
    }
    if (value->type->isCollection() && !conforms(value->type, wanted)) {
        static constexpr std::array conversions = {Builtin::AsBag, Builtin::AsSet, Builtin::AsOrderedSet,
                                                   Builtin::AsBag, Builtin::AsSequence};
        return t_.builtin(conversions.at(static_cast<std::size_t>(wanted->collection)), wanted, value->range, {value});
    }
    return value;
}

const Node* JalTyper::condition(const Syntax& syntax) {
    const Override kind(ifUnassigned_, FailureKind::UninitializedCondition);
    const Override mode(t_.onUndefined, bytecode::OnUndefined::FailInCondition);
    return truth(value(syntax));
}

const Node* JalTyper::selector(const Syntax& syntax) {
    const Override kind(ifUnassigned_, FailureKind::UninitializedCondition);
    return t_.require(value(syntax), bytecode::Requirement::Defined, ifUnassigned_);
}

/// A boolean that is certainly true or false.
const Node* JalTyper::truth(const Node* value) {
    const Node* checked = t_.conforming(value, types::boolean);
    const bool isCertain = checked->kind == Kind::Binary || checked->kind == Kind::Logic || checked->is(Op::Not) ||
                           checked->is(Op::LoadBoolean);
    const bool isInCondition = t_.onUndefined == bytecode::OnUndefined::FailInCondition;
    return isCertain ? checked
                     : t_.require(checked, bytecode::Requirement::Defined,
                                  isInCondition ? FailureKind::UninitializedCondition : FailureKind::Runtime);
}

const Node* JalTyper::text(const Node* value) {
    value = value->type == types::real ? t_.builtin(Builtin::ToReal, types::real, value->range, {value}) : value;
    return value->is(Op::LoadString) || value->is(Builtin::Concat)
               ? value
               : t_.builtin(value->type == types::character ? Builtin::CharToString : Builtin::JavaText, types::string,
                            value->range, {value});
}

const Node* JalTyper::valueOrAction(const Syntax& syntax) {
    switch (syntax.form) {
    case Form::Integer:
    case Form::Real:
        return t_.number(syntax, true);
    case Form::String:
        return t_.string(syntax.text, syntax.range);
    case Form::Char:
        return character(syntax);
    case Form::Boolean:
        return t_.boolean(syntax.text == "true", syntax.range);
    case Form::Null:
        return t_.null(syntax.range);
    case Form::Member:
        return member(syntax);
    case Form::New:
        return construct(syntax);
    case Form::Collection:
        return array(syntax, types::any);
    case Form::Unary:
        return unary(syntax);
    case Form::Binary:
        return binary(syntax);
    case Form::Conditional:
        return conditional(syntax);
    case Form::Cast:
        return cast(value(*syntax.part(1)), type(*syntax.part(0)), syntax.range);
    case Form::InstanceOf:
        return t_.typeTest(Op::IsKindOf, value(*syntax.part(0)), type(*syntax.part(1)), syntax.range);
    case Form::Index: {
        const Node* source = target(*syntax.part(0));
        if (!source->type->isCollection()) {
            return source->isErroneous() ? source
                                         : t_.error(diag::NotACollection, source->range, {"[]", source->type->name()});
        }
        return t_.builtin(Builtin::JavaAt, source->type->element, syntax.range,
                          {source, value(*syntax.part(1), types::integer)});
    }
    default:
        return assignment(syntax, true);
    }
}

const Node* JalTyper::character(const Syntax& syntax) {
    const auto units =
        icu::UnicodeString::fromUTF8({syntax.text.data(), static_cast<std::int32_t>(syntax.text.size())});
    return units.length() == 1 ? t_.constant(Op::LoadInteger, types::character, syntax.range, units[0])
                               : t_.error(diag::BadCharacterLiteral, syntax.range);
}

const Node* JalTyper::array(const Syntax& syntax, const Type* wanted) {
    const Type* element = syntax.part(0) ? type(*syntax.part(0)) : wanted->element;
    if (element == nullptr) {
        return wanted->is(model::TypeKind::Error)
                   ? t_.erroneous(syntax.range)
                   : t_.error(diag::TypeMismatch, syntax.range, {wanted->name(), "an array"});
    }
    std::vector<const Node*> items;
    for (const Syntax* item : syntax.items(1)) {
        items.push_back(value(*item, element));
    }
    return t_.make(Kind::Collection, t_.collectionOf(model::CollectionKind::Sequence, element), syntax.range, items);
}

const Node* JalTyper::unary(const Syntax& syntax) {
    const Syntax& inner = *syntax.part(0);
    if (syntax.text == "!") {
        return t_.negation(truth(value(inner)), syntax.range);
    }
    if (syntax.text == "-" && (inner.form == Form::Integer || inner.form == Form::Real)) {
        return t_.number({.form = inner.form, .range = syntax.range, .text = inner.text}, true, true);
    }
    const Node* operand = value(inner);
    if (syntax.text == "~" ? !isWhole(operand) : !isNumeric(operand)) {
        return operand->isErroneous()
                   ? operand
                   : t_.error(diag::BadOperands, syntax.textRange, {syntax.text, operand->type->name()});
    }
    const Type* result = isWhole(operand) ? types::integer : types::real;
    return syntax.text == "+"
               ? cast(operand, result, syntax.range)
               : t_.builtin(syntax.text == "-" ? Builtin::Negate : Builtin::BitNot, result, syntax.range, {operand});
}

const Node* JalTyper::binary(const Syntax& syntax) {
    const Node* left = value(*syntax.part(0));
    const Node* right = value(*syntax.part(1));
    if (syntax.text == "&&" || syntax.text == "||") {
        left = truth(left);
        return t_.binary(syntax.text == "&&" ? Op::And : Op::Or, types::boolean, syntax.range, left, truth(right));
    }
    if (syntax.text == "==" || syntax.text == "!=") {
        return equality(syntax.text == "==" ? Op::Equal : Op::NotEqual, left, right, syntax);
    }
    return operate(syntax.text, left, right, syntax);
}

const Node* JalTyper::equality(Op op, const Node* left, const Node* right, const Syntax& syntax) {
    const bool areComparable = isPassable(left, right->type) || isPassable(right, left->type) ||
                               (left->type->isObject() && right->type->isObject());
    if (!areComparable) {
        return t_.error(diag::BadOperands, syntax.textRange,
                        {syntax.text, left->type->name() + " and " + right->type->name()});
    }
    const auto beside = [this](const Node* one, const Node* other) {
        return other->type == types::string && one->type == types::character ? text(one) : one;
    };
    return t_.binary(op, types::boolean, syntax.range, beside(left, right), beside(right, left));
}

const Node* JalTyper::operate(std::string_view symbol, const Node* left, const Node* right, const Syntax& syntax) {
    const Range range = syntax.range;
    if (left->isErroneous() || right->isErroneous()) {
        return t_.erroneous(range);
    }
    const bool areWhole = isWhole(left) && isWhole(right);
    if (symbol == "+" && (left->type == types::string || right->type == types::string)) {
        return t_.builtin(Builtin::Concat, types::string, range, {text(left), text(right)});
    }
    if (const std::optional<Op> op = lookUp(numberOperators, symbol); op && isNumeric(left) && isNumeric(right)) {
        const Type* result = *op >= Op::Less ? types::boolean : areWhole ? types::integer : types::real;
        return t_.binary(*op == Op::Divide && areWhole ? Op::Quotient : *op, result, range, left, right);
    }
    if (const std::optional<Builtin> function = lookUp(bitOperators, symbol); function && areWhole) {
        return t_.builtin(*function, types::integer, range, {left, right});
    }
    if (const std::optional<Op> op = lookUp(eagerOperators, symbol);
        op && left->type == types::boolean && right->type == types::boolean) {
        Node* both = t_.binary(*op, types::boolean, range, truth(left), truth(right));
        both->kind = Kind::Binary;
        return both;
    }
    return t_.error(diag::BadOperands, syntax.textRange, {symbol, left->type->name() + " and " + right->type->name()});
}

const Node* JalTyper::conditional(const Syntax& syntax) {
    const Node* test = condition(*syntax.part(0));
    const Node* then = value(*syntax.part(1));
    const Node* otherwise = value(*syntax.part(2));
    const Type* result = isWhole(then) && isWhole(otherwise) && then->type != otherwise->type
                             ? types::integer
                             : t_.model().types().common(then->type, otherwise->type);
    return t_.make(Kind::Conditional, result, syntax.range,
                   {test, converted(then, result), converted(otherwise, result)});
}

const Node* JalTyper::cast(const Node* operand, const Type* target, Range range) {
    if (isNumeric(operand) && (target == types::integer || target == types::character)) {
        const Node* whole = t_.builtin(Builtin::Truncate, target, range, {operand});
        return target == types::integer
                   ? whole
                   : t_.builtin(Builtin::BitAnd, target, range, {whole, t_.integer(UINT16_MAX, range)});
    }
    if (isPassable(operand, target)) {
        return t_.make(Kind::Block, target, range, {converted(operand, target)});
    }
    const bool isPossible = conforms(target, operand->type) || (target->isObject() && operand->type->isObject());
    return isPossible ? t_.typeTest(Op::Cast, operand, target, range)
                      : t_.error(diag::ImpossibleCast, range, {operand->type->name(), target->name()});
}

} // namespace towtank::language
