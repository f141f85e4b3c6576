#pragma once

#include "core/language/Compilation.h"
#include "core/language/lowering/Lowering.h"
#include "core/language/syntax/Cursor.h"
#include "core/language/typing/Typer.h"

namespace towtank::language {

/// A text that is compiled against a finished program, to be run once: a command of a script, or a question.
struct Snippet {
    bytecode::Function function;
    /// By register. The caller fills in the outer ones, and reads them back afterwards.
    std::span<const Variable> variables;
    /// Null for statements.
    const model::Type* type = nullptr;
    const Node* body = nullptr;
};

/// Compiles one snippet after another, reusing its memory: a script may have millions. Each result, and each piece of
/// syntax, is valid until the next text is parsed. Null means that errors have been reported.
class SnippetCompiler {
public:
    SnippetCompiler(const source::SourceSet& sources, const Compilation& compilation, source::Diagnostics& diagnostics);

    /// What follows the `!` of a command.
    [[nodiscard]] const Syntax* parseCommand(source::Range text);
    [[nodiscard]] const Syntax* parseExpression(source::Range text, model::Language language);

    [[nodiscard]] const Snippet* statement(const Syntax& syntax, const OuterVariables& outer);
    /// If `outer` has a `self`, its properties can be named alone.
    [[nodiscard]] const Snippet* expression(const Syntax& syntax, model::Language language, const OuterVariables& outer,
                                            const model::Type* wanted = nullptr);

private:
    void begin(const OuterVariables& outer);
    const Snippet* lowered(const Node* body, source::Range range);

    const Compilation& compilation_;
    source::Diagnostics& diagnostics_;
    Arena arena_;
    Cursor cursor_;
    Typer typer_;
    Lowering lowering_;
    Snippet snippet_;
};

} // namespace towtank::language
