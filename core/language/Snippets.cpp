#include "core/language/Snippets.h"

#include "core/language/syntax/SoilParser.h"
#include "core/language/typing/SoilTyper.h"

namespace towtank::language {

SnippetCompiler::SnippetCompiler(const source::SourceSet& sources, const Compilation& compilation,
                                 source::Diagnostics& diagnostics)
    : compilation_(compilation),
      diagnostics_(diagnostics),
      cursor_(sources, arena_),
      typer_(*compilation.program().model, arena_, diagnostics),
      lowering_(compilation.program()) {}

const Syntax* SnippetCompiler::parseCommand(source::Range text) {
    arena_.clear();
    cursor_.open(text, Lexicon::Ocl);
    const Syntax* parsed = nullptr;
    attempt(diagnostics_, [&] { parsed = SoilParser(cursor_).command(); });
    return parsed;
}

const Syntax* SnippetCompiler::parseExpression(source::Range text, model::Language language) {
    arena_.clear();
    cursor_.open(text, Lexicon::Ocl);
    const Syntax* parsed = nullptr;
    const bool isWhole = attempt(diagnostics_, [&] {
        parsed = OclParser(cursor_, language).expression();
        cursor_.expectEnd();
    });
    return isWhole ? parsed : nullptr;
}

void SnippetCompiler::begin(const OuterVariables& outer) {
    typer_.begin(nullptr, diagnostics_, &outer);
    if (outer.hasSelf()) {
        typer_.scope.implicit.push_back(*typer_.scope.find("self"));
    }
}

const Snippet* SnippetCompiler::statement(const Syntax& syntax, const OuterVariables& outer) {
    begin(outer);
    return lowered(SoilTyper(typer_).statement(syntax), syntax.range);
}

const Snippet* SnippetCompiler::expression(const Syntax& syntax, model::Language language, const OuterVariables& outer,
                                           const model::Type* wanted) {
    begin(outer);
    const Node* value = typer_.finish(OclTyper(typer_, language).value(syntax, wanted ? wanted : types::any));
    return compilation_.purity().expectNoChange(value, diagnostics_) ? lowered(value, syntax.range) : nullptr;
}

const Snippet* SnippetCompiler::lowered(const Node* body, source::Range range) {
    if (typer_.finish(body) == nullptr) {
        return nullptr;
    }
    snippet_.variables = typer_.scope.variables();
    snippet_.type = body->type;
    snippet_.body = body;
    snippet_.function.range = range;
    lowering_.lower(snippet_.variables, body, snippet_.function);
    return &snippet_;
}

} // namespace towtank::language
