#include "core/formats/Rules.h"

#include "core/formats/EmbeddedCode.h"
#include "core/formats/Messages.h"

namespace towtank::formats {

Clause readClause(language::Cursor& in, model::Language language, const std::function<bool()>& canResume,
                  const std::function<bool()>& mayFollow) {
    const language::Token& keyword = in.take();
    Clause clause = {.keyword = keyword.text, .range = in.rangeOf(keyword)};
    if (in.isName()) {
        clause.range = in.rangeOf(in.peek());
        clause.name = in.decode(in.take());
    }
    // Eclipse OCL lets a message follow the name.
    if (in.accept("(")) {
        std::ignore = skipCode(in, language, [&in] { return in.is(")") && in.peek(1).is(":"); });
        in.expect(")");
    }
    in.expect(":");
    clause.code = skipCode(in, language, canResume, mayFollow);
    return clause;
}

void addInvariant(Reading& reading, const model::Classifier& context, const Clause& clause) {
    reading.addConstraint({.name = clause.name,
                           .range = clause.range,
                           .context = &context,
                           .code = clause.code,
                           .isExistential = clause.isExistential});
}

void addOperationClause(Reading& reading, const model::Operation& operation, const Clause& clause) {
    if (clause.keyword == "body") {
        reading.model.edit(operation).isQuery = true;
        reading.setBody(operation, clause.code, clause.range);
        return;
    }
    reading.addConstraint(
        {.kind = clause.keyword == "post" ? model::ConstraintKind::Postcondition : model::ConstraintKind::Precondition,
         .name = clause.name,
         .range = clause.range,
         .context = operation.owner,
         .operation = &operation,
         .code = clause.code});
}

void addPropertyClause(Reading& reading, const model::Classifier& context, const model::Property& property,
                       const Clause& clause) {
    if (clause.keyword == "init") {
        reading.model.edit(context).initialValues.push_back({&property, clause.code});
    } else if (!reading.model.addDerivation(context, property, clause.code)) {
        reading.diagnostics.error(diag::DefinedTwice, clause.range, {"the derivation of", property.qualifiedName()});
    }
}

void addClausesUnder(Reading& reading, const language::TypeNames& types, const OperationHeading& heading,
                     std::span<const Clause> clauses) {
    const auto [operation, matches] = findOperation(reading, types, heading);
    for (Clause clause : operation ? clauses : std::span<const Clause>()) {
        clause.code.names = heading.parameterNames();
        clause.code = matches ? clause.code : brokenCode(clause.code.range);
        addOperationClause(reading, *operation, clause);
    }
}

} // namespace towtank::formats
