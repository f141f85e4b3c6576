#include "core/language/typing/Signatures.h"

namespace towtank::language {
namespace {

using model::CollectionKind;
using model::conforms;
using model::Type;

bool fits(const Type* type, Takes takes) {
    const bool isCollection = type->isCollection() || type == types::null || type == types::invalid;
    const Type* element = type->isCollection() ? type->element : type;
    switch (takes) {
    case Takes::Nothing:
        return false;
    case Takes::Any:
        return true;
    case Takes::Int:
        return conforms(type, types::integer) || type == types::character;
    case Takes::Number:
        return conforms(type, types::real) || type == types::character;
    case Takes::String:
        return conforms(type, types::string);
    case Takes::Char:
        return type == types::character;
    case Takes::Text:
        return conforms(type, types::string) || type == types::character;
    case Takes::Collection:
        return isCollection;
    case Takes::Ordered:
        return isCollection && model::isOrdered(type->collection);
    case Takes::Unique:
        return isCollection && model::isUnique(type->collection);
    case Takes::Numbers:
        return isCollection && conforms(element, types::real);
    case Takes::Comparables:
        return isCollection && (conforms(element, types::real) || conforms(element, types::string));
    }
    return false;
}

bool accepts(const Signature& signature, Nodes operands) {
    const std::span takes(signature.takes.begin(), std::ranges::find(signature.takes, Takes::Nothing));
    return std::ranges::equal(operands, takes, fits, &Node::type);
}

const Type* elementOf(const Type* type) {
    return type->isCollection() ? type->element : type;
}

const Type* collectionResult(const Typer& typer, Gives gives, const Type* first, const Type* last) {
    const model::TypeTable& table = typer.model().types();
    const CollectionKind left = first->collection;
    const CollectionKind right = last->isCollection() ? last->collection : left;
    const bool isAbstract = left == CollectionKind::Collection || right == CollectionKind::Collection;
    const Type* element = elementOf(first);
    const Type* ofBoth = table.common(element, elementOf(last));
    switch (gives) {
    case Gives::WithLast:
        return table.collection(left, table.common(element, last));
    case Gives::WithElementsOfLast:
        return table.collection(left, ofBoth);
    case Gives::Union:
        return table.collection(
            isAbstract ? CollectionKind::Collection
                       : model::collectionKind(isOrdered(left) && isOrdered(right), isUnique(left) && isUnique(right)),
            ofBoth);
    case Gives::Intersection:
        return table.collection(isUnique(left) || isUnique(right) ? CollectionKind::Set
                                : isAbstract                      ? CollectionKind::Collection
                                                                  : CollectionKind::Bag,
                                element);
    case Gives::Product:
        return table.collection(CollectionKind::Set, table.tuple({{"first", element}, {"second", elementOf(last)}}));
    case Gives::Flat:
        while (element->isCollection()) {
            element = element->element;
        }
        return table.collection(left, element);
    case Gives::FlatOnce:
        return table.collection(left, elementOf(element));
    default:
        return table.collection(
            model::collectionKind(gives == Gives::OrderedSet || gives == Gives::Sequence, gives <= Gives::OrderedSet),
            element);
    }
}

const Type* resultOf(const Typer& typer, const Signature& signature, Nodes operands) {
    const auto promoted = [](const Node* operand) {
        return operand->type == types::character ? types::integer : operand->type;
    };
    switch (signature.gives) {
    case Gives::Boolean:
        return types::boolean;
    case Gives::Int:
        return types::integer;
    case Gives::Real:
        return types::real;
    case Gives::String:
        return types::string;
    case Gives::Char:
        return types::character;
    case Gives::Strings:
    case Gives::Chars:
        return typer.collectionOf(CollectionKind::Sequence,
                                  signature.gives == Gives::Chars ? types::character : types::string);
    case Gives::Receiver:
        return promoted(operands.front());
    case Gives::Common:
        return typer.model().types().common(promoted(operands.front()), promoted(operands.back()));
    case Gives::Element:
        // The sum of an empty literal is 0.
        return signature.builtin == bytecode::Builtin::Sum && elementOf(operands[0]->type) == types::null
                   ? types::integer
                   : elementOf(operands[0]->type);
    default:
        return collectionResult(typer, signature.gives, operands.front()->type, operands.back()->type);
    }
}

} // namespace

const Node* callLibrary(Typer& typer, Library library, std::string_view name, Nodes operands, source::Range range) {
    for (const Signature& signature : library) {
        if (signature.name != name || !accepts(signature, operands)) {
            continue;
        }
        std::array<const Node*, 3> converted = {};
        for (std::size_t i = 0; i < operands.size(); ++i) {
            const bool isMadeString = signature.takes.at(i) == Takes::Text && operands[i]->type == types::character;
            converted.at(i) = isMadeString ? typer.builtin(bytecode::Builtin::CharToString, types::string,
                                                           operands[i]->range, {operands[i]})
                                           : operands[i];
        }
        return typer.builtin(signature.builtin, resultOf(typer, signature, operands), range,
                             Nodes(converted).first(operands.size()));
    }
    return nullptr;
}

std::vector<std::string_view> namesFor(Library library, const Type* receiver) {
    std::vector<std::string_view> names;
    for (const Signature& signature : library) {
        if (fits(receiver, signature.takes[0]) && signature.name.find('.') == std::string_view::npos) {
            names.push_back(signature.name);
        }
    }
    return names;
}

} // namespace towtank::language
