#include "core/debug/Question.h"

#include "core/testing/failure/Explainer.h"
#include "core/testing/failure/FailureWriter.h"

#include <algorithm>

namespace towtank::debug {

Question::Question(const project::Project& project, std::string text)
    : project_(project),
      sources_(&project.sources()),
      text_(sources_.whole(sources_.addFile({}, std::move(text)))),
      compiler_(sources_, project.compilation(), diagnostics_) {}

bool Question::isCompiledFor(const testing::Bindings& names) const {
    return snippet_ != nullptr && std::ranges::all_of(snippet_->variables, [&names](const language::Variable& used) {
               return !used.isOuter || names.typeOf(used.name) == used.type;
           });
}

Question::Answer Question::ask(runtime::World& world, const testing::Bindings& names, const model::Type* wanted) {
    if (!isCompiledFor(names)) {
        diagnostics_ = {};
        const language::Syntax* syntax = compiler_.parseExpression(text_, project_.dialect());
        snippet_ = syntax ? compiler_.expression(*syntax, project_.dialect(), names, wanted) : nullptr;
    }
    if (snippet_ == nullptr) {
        return {.error = diagnostics_.all().empty() ? "it cannot be evaluated" : diagnostics_.all().front().text()};
    }
    Answer answer = {.type = snippet_->type};
    names.load(*snippet_, registers_);
    machine_.start(snippet_->function, registers_);
    if (machine_.runWithin(world, {.budget = world.limits.steps, .reads = &answer.reads}) == runtime::Status::Done) {
        answer.value = machine_.result();
    } else {
        const testing::Event none = {.start = world.store.journal().mark()};
        answer.error = testing::FailureWriter(sources_, project_.compilation(), world, none).ofFault(machine_).message;
    }
    return answer;
}

testing::Explanation Question::explain(runtime::World& world) const {
    const language::Unit unit = {{snippet_->variables.begin(), snippet_->variables.end()}, snippet_->body};
    return testing::explain(sources_, world, unit, *unit.body, registers_).why;
}

} // namespace towtank::debug
