// What USE's OCL has and the OMG's does not.
#include "core/language/Messages.h"
#include "core/language/typing/OclTyper.h"

namespace towtank::language {

using bytecode::Builtin;
using bytecode::Op;

/// USE reads a single value as a bag, but refuses iterators over one, and objects that were not navigated to.
const Node* OclTyper::ofSingleInUse(const Node* source, const Syntax& syntax) {
    const bool isNavigated = source->is(Op::Get) || source->is(Op::Invoke) || source->kind == Kind::Block;
    if (source->type->is(model::TypeKind::Tuple) ||
        (source->type->isObject() && (!isNavigated || isIteratorName(syntax.text)))) {
        return t_.error(diag::NotACollection, syntax.textRange, {syntax.text, source->type->name()});
    }
    if (source->type == types::null && syntax.text.starts_with("selectBy")) {
        return source;
    }
    return ofCollection(
        t_.asCollection(source, source->type->isObject() ? model::CollectionKind::Set : model::CollectionKind::Bag),
        syntax);
}

const Node* OclTyper::asUseReadsIt(const Node& call) {
    const Range range = call.range;
    if (call.is(Builtin::AppendLast) || call.is(Builtin::Prepend) || call.is(Builtin::InsertAt)) {
        std::vector<const Node*> operands(call.operands.begin(), call.operands.end());
        operands.push_back(t_.null(range));
        return t_.withOperands(call, operands);
    }
    // An undefined collection neither includes nor excludes anything.
    if (call.is(Builtin::Includes) || call.is(Builtin::Excludes)) {
        return t_.unary(Op::IsTrue, types::boolean, range, &call);
    }
    if (call.is(Builtin::Count)) {
        const Scope::Id count = t_.scope.temporary(types::integer);
        const Node* isUndefined = t_.builtin(Builtin::IsUndefined, types::boolean, range, {t_.read(count, range)});
        return t_.let(count, &call,
                      t_.make(Kind::Conditional, types::integer, range,
                              {isUndefined, t_.integer(0, range), t_.read(count, range)}),
                      range);
    }
    if (call.is(Builtin::ToBoolean)) {
        return t_.builtin(Builtin::EqualsIgnoreCase, types::boolean, range,
                          {call.operands[0], t_.string("true", range)});
    }
    return &call;
}

const Node* OclTyper::objectById(const model::Classifier& owner, const Syntax& syntax) {
    const Range range = syntax.range;
    const Scope::Id each = t_.scope.temporary(&owner.type);
    const Node* name = t_.builtin(Builtin::ToString, types::string, range, {t_.read(each, range)});
    const Node* isIt =
        t_.binary(Op::Equal, types::boolean, range, name, value(*syntax.items(Arguments)[0], types::string));
    const Node* all = t_.extent(owner, range)->with(bytecode::Flag::AtPre, syntax.isAtPre);
    return t_.firstOrNull(t_.make(Kind::Filter, all->type, range, {all, isIt}, each), range);
}

/// Null unless the name is that of a plain binary association.
const model::Type* OclTyper::linkTypeNamed(std::string_view name) {
    const std::span<const model::Association* const> named = t_.model().associationsNamed(name);
    if (!isUse_ || named.empty() || named[0]->linkClass != nullptr ||
        named[0]->ends[0].role == named[0]->ends[1].role) {
        return nullptr;
    }
    const std::vector<model::AssociationEnd>& ends = named[0]->ends;
    return t_.model().types().tuple({{ends[0].role, &ends[0].type->type}, {ends[1].role, &ends[1].type->type}},
                                    named[0]);
}

const Node* OclTyper::allLinks(const Type* links, Range range) {
    const std::vector<model::AssociationEnd>& ends = links->links->ends;
    const Scope::Id from = t_.scope.temporary(&ends[0].type->type);
    const Scope::Id to = t_.scope.temporary(&ends[1].type->type);
    const bool isInOrder = ends[0].role < ends[1].role;
    const std::array<const Node*, 2> parts = {t_.read(isInOrder ? from : to, range),
                                              t_.read(isInOrder ? to : from, range)};
    Node* link = t_.apply(Op::NewRecord, links, range, parts);
    link->tested = links;
    const Node* ofOne =
        collect(t_.asCollection(t_.get(t_.read(from, range), *ends[1].property, range)), to, link, range, false);
    return t_.builtin(Builtin::AsSet, t_.collectionOf(model::CollectionKind::Set, links), range,
                      {collect(t_.extent(*ends[0].type, range), from, ofOne, range, true)});
}

} // namespace towtank::language
