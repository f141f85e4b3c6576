#pragma once

#include "core/formats/Rules.h"
#include "core/model/behaviour/StateMachine.h"

#include <optional>

namespace towtank::formats {

// What a `.use` file says, before any name in it is looked up.

struct UseAttribute {
    const language::Syntax* declaration = nullptr;
    /// Its `init` or `derive`.
    std::optional<Clause> rule;
};

struct UseOperation {
    OperationHeading heading;
    /// Of a data type's constructor: the parameters that go to its general's.
    const language::Syntax* inherited = nullptr;
    std::optional<model::Code> body;
    std::vector<Clause> contracts;
};

struct UseEnd {
    const language::Syntax* type = nullptr;
    /// All but its type, qualifiers and the ends that it names.
    model::AssociationEnd end;
    std::span<const language::Syntax* const> qualifiers;
    std::vector<const language::Syntax*> subsets;
    std::vector<const language::Syntax*> redefines;
};

/// A classifier, an association, or an association class, which is both.
struct UseDeclaration {
    const language::Syntax* name = nullptr;
    std::optional<model::ClassifierKind> kind;
    bool isAbstract = false;
    bool isAssociation = false;
    model::Aggregation aggregation = model::Aggregation::None;
    std::span<const language::Syntax* const> generals;
    std::span<const language::Syntax* const> literals;
    std::vector<UseEnd> ends;
    std::vector<UseAttribute> attributes;
    std::vector<UseOperation> operations;
    std::vector<Clause> invariants;
    std::vector<model::StateMachine> stateMachines;
};

struct UseContext {
    OperationHeading heading;
    bool isOperation = false;
    std::vector<Clause> clauses;
};

struct UseImport {
    /// None for `*`.
    std::span<const language::Syntax* const> names;
    std::string path;
    source::Range range;
};

struct UseFile {
    std::string name;
    std::vector<UseImport> imports;
    std::vector<UseDeclaration> declarations;
    std::vector<UseContext> contexts;
};

/// A mistake outside the OCL and SOIL that it holds leaves `reading` broken.
[[nodiscard]] UseFile parseUseFile(Reading& reading, source::FileId file);

} // namespace towtank::formats
