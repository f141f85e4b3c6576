#pragma once

#include "core/formats/Headings.h"

namespace towtank::formats {

/// One `inv`, `pre`, `post`, `body`, `init` or `derive`, as it stands under a context.
struct Clause {
    std::string_view keyword;
    std::string name;
    /// Of its name, or else of its keyword.
    source::Range range;
    model::Code code;
    bool isExistential = false;
};

/// Reads `keyword [name] :` and passes over the expression; see `skipCode`.
[[nodiscard]] Clause readClause(language::Cursor& in, model::Language language, const std::function<bool()>& canResume,
                                const std::function<bool()>& mayFollow = {});

void addInvariant(Reading& reading, const model::Classifier& context, const Clause& clause);
/// A `pre`, a `post` or a `body`.
void addOperationClause(Reading& reading, const model::Operation& operation, const Clause& clause);
/// An `init` or a `derive`.
void addPropertyClause(Reading& reading, const model::Classifier& context, const model::Property& property,
                       const Clause& clause);

/// For the clauses under `context Class::operation(...)`.
void addClausesUnder(Reading& reading, const language::TypeNames& types, const OperationHeading& heading,
                     std::span<const Clause> clauses);

} // namespace towtank::formats
