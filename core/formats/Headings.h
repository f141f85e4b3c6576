#pragma once

#include "core/formats/Reading.h"
#include "core/language/typing/TypeNames.h"

namespace towtank::formats {

/// How a rule or a body outside the class names its operation.
struct OperationHeading {
    /// `Class::operation`
    const language::Syntax* path = nullptr;
    /// Declarations, whose types may be left out.
    std::span<const language::Syntax* const> parameters;
    /// Null if it is left out.
    const language::Syntax* result = nullptr;
    /// JAL's `void`: there must be none.
    bool returnsNothing = false;

    /// As in USE, the name and the number of parameters are enough.
    bool ignoresTypes = false;

    [[nodiscard]] std::vector<std::string> parameterNames() const;
};

struct NamedOperation {
    /// Null if there is none, which has been reported.
    const model::Operation* operation = nullptr;
    /// False if the heading has its name but not its signature, which has been reported.
    bool matches = false;
};

/// An operation that `owner` only inherits is declared again in it, so that what is attached holds for that class
/// alone.
[[nodiscard]] const model::Operation& declaredIn(model::Model& model, const model::Classifier& owner,
                                                 const model::Operation& operation, source::Range range);

/// The operation is one that the heading's class declares; see `declaredIn`.
[[nodiscard]] NamedOperation findOperation(Reading& reading, const language::TypeNames& types,
                                           const OperationHeading& heading);

[[nodiscard]] std::vector<model::Parameter> resolveParameters(const language::TypeNames& types,
                                                              std::span<const language::Syntax* const> declarations);

} // namespace towtank::formats
