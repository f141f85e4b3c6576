#pragma once

#include "core/project/Project.h"
#include "core/runtime/World.h"
#include "core/testing/Results.h"
#include "core/testing/session/Bindings.h"

namespace towtank::debug {

/// OCL that a user has typed, as a watch or a condition. It cannot write, so it leaves a run as it is.
class Question {
public:
    struct Answer {
        /// Unset if there is an error.
        runtime::Value value;
        const model::Type* type = nullptr;
        std::string error;
        runtime::ReadSet reads;
    };

    Question(const project::Project& project, std::string text);
    Question(const Question&) = delete;
    Question& operator=(const Question&) = delete;

    /// It is compiled again only if a name that it uses has another type than the last time.
    [[nodiscard]] Answer ask(runtime::World& world, const testing::Bindings& names,
                             const model::Type* wanted = nullptr);
    /// After an answer with a value, and in the same state.
    [[nodiscard]] testing::Explanation explain(runtime::World& world) const;

private:
    [[nodiscard]] bool isCompiledFor(const testing::Bindings& names) const;

    const project::Project& project_;
    source::SourceSet sources_;
    source::Range text_;
    source::Diagnostics diagnostics_;
    language::SnippetCompiler compiler_;
    const language::Snippet* snippet_ = nullptr;
    std::vector<runtime::Value> registers_;
    runtime::Machine machine_;
};

} // namespace towtank::debug
