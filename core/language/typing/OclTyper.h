#pragma once

#include "core/language/typing/Typer.h"

namespace towtank::language {

/// Types OCL, in the OMG's reading or USE's. Each group of private functions has a file:
/// OclExpressions, OclMembers, OclLibraryCalls, OclIterators and UseExtensions.
class OclTyper {
public:
    OclTyper(Typer& typer, model::Language language, bool isPostcondition = false)
        : t_(typer), language_(language), isUse_(language != model::Language::Ocl), isPostcondition_(isPostcondition) {}

    [[nodiscard]] const Node* value(const Syntax& syntax) { return t_.valueOf(valueOrCall(syntax), syntax); }
    [[nodiscard]] const Node* value(const Syntax& syntax, const model::Type* wanted) {
        return t_.conforming(value(syntax), wanted);
    }
    /// It may be a call that returns nothing.
    [[nodiscard]] const Node* valueOrCall(const Syntax& syntax);
    [[nodiscard]] const model::Type* type(const Syntax& syntax);
    [[nodiscard]] bytecode::OnUndefined onUndefined() const {
        return isUse_ ? bytecode::OnUndefined::Null : bytecode::OnUndefined::Invalid;
    }

private:
    using Type = model::Type;
    using Range = source::Range;

    const Node* unary(const Syntax& syntax);
    const Node* binary(const Syntax& syntax);
    const Node* arithmetic(const Syntax& syntax, const Node* left, const Node* right);
    const Node* comparison(const Syntax& syntax, const Node* left, const Node* right);
    const Node* conditional(const Syntax& syntax);
    const Node* let(const Syntax& syntax);
    const Node* collection(const Syntax& syntax);
    const Node* tuple(const Syntax& syntax);
    const Node* objectNamed(const Syntax& syntax);
    /// The initial value of a declaration, with the declared type if it has one.
    const Node* initialValue(const Syntax& declaration);

    const Node* member(const Syntax& syntax);
    const Node* name(const Syntax& syntax);
    const Node* staticMember(const model::Classifier& owner, const Syntax& syntax);
    const Node* ofSource(const Node* source, const Syntax& syntax);
    const Node* ofValue(const Node* source, const Syntax& syntax);
    const Node* ofEach(const Node* source, const Syntax& syntax);
    const Node* ofCollection(const Node* source, const Syntax& syntax);
    const Node* feature(const Node* source, const Syntax& syntax);
    const Node* property(const Node* source, const model::Classifier& owner, const Syntax& syntax);
    const Node* operation(const Node* source, std::span<const model::Operation* const> candidates,
                          const Syntax& syntax);
    const Node* typeTest(const Node* source, const Syntax& syntax);
    [[nodiscard]] bool hasFeature(const Type* type, const Syntax& syntax);
    [[nodiscard]] const model::Classifier* classNamedBy(const Syntax& syntax);

    const Node* libraryCall(const Node* source, const Syntax& syntax, bool isArrow);
    const Node* specialCall(Nodes operands, const Syntax& syntax);
    const Node* unknownLibraryCall(const Node* source, const Syntax& syntax, bool isArrow);

    const Node* iterator(const Node* source, const Syntax& syntax);
    const Node* iterate(const Node* source, std::span<const Scope::Id> variables, const Syntax& syntax,
                        const Node* initial);
    const Node* fold(const Node* source, std::span<const Scope::Id> variables, const Syntax& syntax,
                     const Node* initial);
    const Node* singleIterator(const Node* source, Scope::Id variable, const Node* body, const Syntax& syntax);
    const Node* selectByType(const Node* source, const Syntax& syntax);
    const Node* collect(const Node* source, Scope::Id variable, const Node* body, Range range, bool flattens);
    /// In USE's iterators, undefined counts as false.
    const Node* predicate(const Node* body);

    const Node* ofSingleInUse(const Node* source, const Syntax& syntax);
    const Node* asUseReadsIt(const Node& call);
    const Node* objectById(const model::Classifier& owner, const Syntax& syntax);
    const Type* linkTypeNamed(std::string_view name);
    const Node* allLinks(const Type* links, Range range);

    Typer& t_;
    model::Language language_;
    bool isUse_;
    bool isPostcondition_;
};

[[nodiscard]] std::span<const std::string_view> iteratorNames();
[[nodiscard]] bool isIteratorName(std::string_view name);

} // namespace towtank::language
