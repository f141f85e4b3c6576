#include "core/language/Messages.h"
#include "core/language/typing/OclTyper.h"
#include "core/language/typing/Signatures.h"
#include "core/source/Spelling.h"

namespace towtank::language {

using bytecode::Builtin;
using bytecode::Op;

const Node* OclTyper::libraryCall(const Node* source, const Syntax& syntax, bool isArrow) {
    const Library standard = isArrow ? oclCollectionLibrary() : oclValueLibrary();
    const Library additions = !isUse_ ? Library() : isArrow ? useCollectionLibrary() : useValueLibrary();
    if (syntax.part(Variables) || syntax.part(Accumulator)) {
        return unknownLibraryCall(source, syntax, isArrow);
    }
    std::vector<const Node*> operands = {source};
    if (isUse_ && isArrow && (syntax.text == "asSequence" || syntax.text == "asOrderedSet")) {
        operands[0] = t_.builtin(Builtin::Sorted, source->type, source->range, {source});
    }
    // A variable, an attribute or a result of a collection type may be null, which the OMG calls empty.
    const bool mayBeNull = source->kind == Kind::Local || source->is(Op::Invoke) || source->is(Op::GetPart) ||
                           (source->is(Op::Get) && t_.model().properties()[source->number].association == nullptr);
    if (!isUse_ && isArrow && mayBeNull && (syntax.text == "isEmpty" || syntax.text == "notEmpty")) {
        operands[0] = t_.builtin(Builtin::ToSet, source->type, source->range, {source});
    }
    // The argument of a misspelt iterator would only add errors.
    const auto hasName = [&](Library library) {
        return std::ranges::count(library, syntax.text, &Signature::name) > 0;
    };
    if (isArrow && !hasName(standard)) {
        return unknownLibraryCall(source, syntax, isArrow);
    }
    for (const Syntax* argument : syntax.items(Arguments)) {
        operands.push_back(value(*argument));
    }
    if (anyErroneous(operands)) {
        return t_.erroneous(syntax.range);
    }
    const Node* call = isArrow ? nullptr : specialCall(operands, syntax);
    call = call ? call : callLibrary(t_, additions, syntax.text, operands, syntax.range);
    call = call ? call : callLibrary(t_, standard, syntax.text, operands, syntax.range);
    if (call == nullptr) {
        const bool isKnown =
            std::ranges::count(namesFor(standard, source->type), syntax.text) > 0 && syntax.part(Arguments);
        return isKnown
                   ? t_.error(diag::BadArguments, syntax.textRange, {syntax.text, typesOf(Nodes(operands).subspan(1))})
                   : unknownLibraryCall(source, syntax, isArrow);
    }
    return isUse_ ? asUseReadsIt(*call) : call;
}

/// The operations that are instructions, or are written with others.
const Node* OclTyper::specialCall(Nodes operands, const Syntax& syntax) {
    const std::string_view wanted = syntax.text;
    const Node* source = operands[0];
    if (operands.size() == 2 && (wanted == "div" || wanted == "mod")) {
        return arithmetic(syntax, source, operands[1]);
    }
    if (operands.size() > 1) {
        return nullptr;
    }
    if (wanted == "oclIsNew") {
        return isPostcondition_ ? t_.unary(Op::IsNew, types::boolean, syntax.range, source)
                                : t_.error(diag::OnlyInPostconditions, syntax.textRange, {wanted});
    }
    if (wanted == "isDefined" && isUse_) {
        return t_.negation(t_.builtin(Builtin::IsUndefined, types::boolean, syntax.range, {source}), syntax.range);
    }
    if (wanted == "oclType") {
        // Types are not values here. All that rules ask of one is its name, or whether it equals another.
        const Type* described = t_.model().types().tuple({{"name", types::string}});
        const std::array<const Node*, 1> parts = {t_.builtin(Builtin::TypeName, types::string, syntax.range, {source})};
        Node* description = t_.apply(Op::NewRecord, described, syntax.range, parts);
        description->tested = described;
        return description;
    }
    return wanted == "oclAsSet" ? t_.asCollection(source) : nullptr;
}

const Node* OclTyper::unknownLibraryCall(const Node* source, const Syntax& syntax, bool isArrow) {
    if (!isArrow && (source->type->classifier != nullptr || !syntax.part(Arguments))) {
        return t_.unknownMember(source->type, syntax);
    }
    std::vector<std::string_view> known = namesFor(isArrow ? oclCollectionLibrary() : oclValueLibrary(), source->type);
    if (isArrow) {
        known.insert(known.end(), iteratorNames().begin(), iteratorNames().end());
    }
    return t_.error(diag::UnknownOperation, syntax.textRange, {source->type->name(), syntax.text},
                    source::nearestName(syntax.text, known));
}

} // namespace towtank::language
