#pragma once

#include "core/language/syntax/Cursor.h"
#include "core/language/typing/Typer.h"

namespace towtank::language {

/// Parses and types what a model holds as text. A unit without a body has errors, which have been reported.
///
/// Variable 0 is always the context object, or null; the parameters follow, and then a postcondition's result.
class UnitTyper {
public:
    UnitTyper(const source::SourceSet& sources, const model::Model& model, Arena& arena,
              source::Diagnostics& diagnostics)
        : diagnostics_(diagnostics), cursor_(sources, arena), t_(model, arena, diagnostics) {}

    [[nodiscard]] Unit body(const model::Operation& operation);
    [[nodiscard]] Unit constraint(const model::Constraint& constraint);
    /// It gives the object the value, and returns the object.
    [[nodiscard]] Unit initialValue(const model::Classifier& owner, const model::InitialValue& initial);
    /// The objects at the end, as a collection.
    [[nodiscard]] Unit computedEnd(const model::Property& end);
    [[nodiscard]] Unit test(source::Range block);

private:
    void begin(const model::Classifier* context, bool hasSelf, const model::Code& code);
    void declareParameters(const model::Operation& operation, const model::Code& code);
    /// Null if it has a syntax error.
    const Syntax* parse(const model::Code& code, bool isExpression = false);
    const Node* constructor(const model::Operation& operation);
    const Node* query(const Syntax& syntax, const model::Operation& operation);
    const Node* condition(const model::Code& code, bool isPostcondition);
    const Node* invariant(const model::Constraint& constraint);
    Unit finish(const Node* body);

    source::Diagnostics& diagnostics_;
    Cursor cursor_;
    Typer t_;
};

} // namespace towtank::language
