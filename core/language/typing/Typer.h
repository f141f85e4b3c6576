#pragma once

#include "core/language/typing/Builder.h"
#include "core/language/typing/Scope.h"
#include "core/language/typing/TypeNames.h"

namespace towtank::language {

/// What the typing of every language needs: the model, the variables, errors, and the model's features as nodes.
///
/// A node of the error type has been reported already, and whatever is built on it says nothing more.
class Typer : public Builder {
public:
    Typer(const model::Model& model, Arena& arena, source::Diagnostics& diagnostics)
        : Builder(arena), model_(model), diagnostics_(&diagnostics) {}

    /// Starts a unit. `context` is the class that its text belongs to, if any.
    void begin(const model::Classifier* context, source::Diagnostics& diagnostics,
               const OuterVariables* outer = nullptr);
    /// `body`, or null if the unit has errors or depends on something that has.
    [[nodiscard]] const Node* finish(const Node* body) const;

    [[nodiscard]] const model::Model& model() const { return model_; }
    [[nodiscard]] const model::Classifier* context() const { return context_; }
    [[nodiscard]] source::Diagnostics& diagnostics() { return *diagnostics_; }
    [[nodiscard]] TypeNames typeNames(model::Language language);
    [[nodiscard]] const Type* collectionOf(model::CollectionKind kind, const Type* element) const {
        return model_.types().collection(kind, element);
    }

    Scope scope;
    /// Variable 0, unless the text is static or has no class.
    std::optional<Scope::Id> self;

    Node* read(Scope::Id variable, Range range) { return local(variable, scope[variable].type, range); }
    /// It fails as `ifUnassigned` if the variable was declared without a value and has got none.
    const Node* readNamed(Scope::Id variable, Range range, bytecode::FailureKind ifUnassigned);
    /// For something that has been reported.
    Node* erroneous(Range range);
    Node* error(source::Message message, Range range, std::initializer_list<std::string_view> arguments = {},
                std::string_view suggestion = {});
    /// `value`, or an error if its type does not conform.
    const Node* conforming(const Node* value, const Type* wanted);
    /// An error for a call that returns nothing.
    const Node* valueOf(const Node* node, const Syntax& syntax);
    /// An integer or a real, in OCL's or Java's spelling.
    const Node* number(const Syntax& literal, bool isJava, bool isNegated = false);
    /// Null if no enumeration has it. If several do, it is an error, unless `takesFirst`.
    const Node* findLiteral(std::string_view name, Range range, bool takesFirst = false);
    const Node* literalOf(const model::Classifier& enumeration, const Syntax& name);

    /// Null if there is none. `origin` names the role that navigation starts from, where that is open.
    const model::Property* findProperty(const model::Classifier& owner, std::string_view name, Range range,
                                        std::string_view origin = {});
    /// `target` is ignored for a static property.
    const Node* get(const Node* target, const model::Property& property, Range range, bool atPre = false);
    /// A single value as a collection. For an association end that is all of its objects, however many there are.
    const Node* asCollection(const Node* value, model::CollectionKind kind = model::CollectionKind::Set);
    const Node* firstOrNull(const Node* collection, Range range);
    Node* extent(const model::Classifier& classifier, Range range);
    const Node* unknownMember(const Type* owner, const Syntax& member);

    /// Null, after a report, if the arguments fit none of the candidates.
    const model::Operation* chooseOverload(std::span<const model::Operation* const> candidates, Nodes arguments,
                                           const Syntax& call, bool (*fits)(const Node*, const Type*));
    Node* call(const Node* target, const model::Operation& operation, Nodes arguments, Range range);

private:
    const Node* getWithComputedParts(const Node* target, const model::Property& property, Range range, bool atPre);
    const Node* getByOpposite(const Node* target, const model::Property& property, Range range, bool atPre);

    const model::Model& model_;
    source::Diagnostics* diagnostics_;
    const model::Classifier* context_ = nullptr;
    std::size_t errorsBefore_ = 0;
    bool isSpoilt_ = false;
};

[[nodiscard]] bool anyErroneous(Nodes nodes);
/// "Integer, String"
[[nodiscard]] std::string typesOf(Nodes nodes);
/// The property that holds the value of one that redefines it.
[[nodiscard]] const model::Property& storageOf(const model::Property& property);

} // namespace towtank::language
