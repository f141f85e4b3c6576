#pragma once

#include "core/language/typing/JalTyper.h"

namespace towtank::language {

/// Types JAL's statements, as an operation's body or as a test. What only tests have is in JalTests.cpp.
class JalStatementTyper {
public:
    /// `operation` is null for a test.
    JalStatementTyper(Typer& typer, const model::Operation* operation)
        : t_(typer), expressions_(typer, operation == nullptr), operation_(operation) {}

    [[nodiscard]] const Node* body(const Syntax& block);
    [[nodiscard]] const Node* test(const Syntax& block);

private:
    /// Where `break` and `continue` may go. A label of 0 says that it cannot.
    struct Target {
        std::string_view name;
        std::uint32_t onBreak = 0;
        std::uint32_t onContinue = 0;
        /// An unlabelled `break` passes over a labelled block.
        bool needsName = false;
    };

    const Node* statement(const Syntax& syntax);
    const Node* simpleStatement(const Syntax& syntax);
    const Node* block(const Syntax& syntax);
    const Node* declare(const Syntax& syntax);
    Scope::Id declareVariable(const Syntax& declaration, const model::Type* type);
    const Node* loop(const Syntax& syntax, std::string_view name);
    const Node* forEach(const Syntax& syntax, std::uint32_t onContinue);
    const Node* switchStatement(const Syntax& syntax);
    const Node* caseMatches(const Syntax& values, const Node* selector);
    const Node* labeled(const Syntax& syntax);
    const Node* jump(const Syntax& syntax);
    const Node* returnStatement(const Syntax& syntax);
    const Node* condition(const Syntax& syntax);

    void addEvents(std::span<const Syntax* const> statements, std::vector<const Node*>& steps);
    const Node* event(const Node* action, source::Range range);
    const Node* marker(bytecode::Marker marker, source::Range range);
    const Node* testStatement(const Syntax& syntax);

    Typer& t_;
    JalTyper expressions_;
    const model::Operation* operation_;
    std::vector<Target> targets_;
    std::uint32_t labels_ = 0;
    /// Each statement that calls an operation is an event of its own.
    bool callsAreEvents_ = false;
    bool mayReject_ = false;
};

} // namespace towtank::language
