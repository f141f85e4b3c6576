#pragma once

#include "core/project/Project.h"
#include "core/runtime/Checker.h"
#include "core/testing/session/CommandCache.h"
#include "core/testing/session/SessionResults.h"

namespace towtank::testing {

class FailureWriter;

/// A state that is built by commands and asked questions, as in USE's shell. A command that fails leaves no trace.
class Session {
public:
    explicit Session(const project::Project& project, std::int64_t maxSteps = 0);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// The project's texts, and those added for this session. Ranges given to it must be in this set.
    [[nodiscard]] source::SourceSet& sources() { return sources_; }
    [[nodiscard]] source::Diagnostics& diagnostics() { return diagnostics_; }
    /// Of the commands and questions so far. The caller may take them away.
    [[nodiscard]] std::vector<Failure>& failures() { return failures_; }
    [[nodiscard]] runtime::World& world() { return world_; }
    [[nodiscard]] const runtime::Store& store() const { return world_.store; }
    /// With history: the commands that have made the state, oldest first.
    [[nodiscard]] std::vector<source::Range> commandsDone() const;
    /// Those that `openter` has entered, outermost first.
    [[nodiscard]] std::vector<const model::Operation*> openOperations() const;
    [[nodiscard]] const Bindings& bindings() const { return state_.bindings; }

    /// From now on commands can be undone, at the price of keeping the journal.
    void keepHistory() { keepsHistory_ = true; }

    /// It sees the instructions of commands and questions, and must not pause them.
    void observe(runtime::Observer* observer) { observer_ = observer; }

    /// Runs what follows the `!` of a command. False if it has errors or fails.
    bool execute(source::Range command);
    /// `why`, if given, gets the values of its parts.
    [[nodiscard]] Answer evaluate(source::Range expression, model::Language dialect, Explanation* why = nullptr);
    /// False if there is nothing to undo or redo.
    bool undo();
    bool redo();
    void reset();

    /// The names of the invariants that do not hold now, sorted, and whether the class diagram does.
    [[nodiscard]] CheckSummary checkBriefly();
    [[nodiscard]] StateReport check();
    /// The state, or a part of it round the objects that break a rule, which are marked.
    [[nodiscard]] Snapshot picture(std::size_t mostObjects);
    void expectManyChecks() { checker_.expectMore(); }
    [[nodiscard]] double secondsChecking() const { return secondsChecking_; }

private:
    /// An operation that `openter` has entered. The script's commands are its body.
    struct OpenCall {
        const model::Operation* operation = nullptr;
        /// Paused between the preconditions and the postconditions, if there are any.
        std::optional<runtime::Machine> contracts;
        Bindings outside;
    };

    /// All that a command changes besides the store.
    struct State {
        Bindings bindings;
        std::vector<OpenCall> calls;
    };

    struct Done {
        source::Range command;
        runtime::Mark before = runtime::Mark::Start;
        State stateBefore;
    };

    /// Only while nobody will ask where a change was made.
    [[nodiscard]] bool mayRepeat() const { return !keepsHistory_ && state_.calls.empty() && observer_ == nullptr; }
    /// False, with nothing changed or reported, unless the command has a known shape and runs without a failure.
    bool repeat(source::Range command);
    bool perform(const language::Syntax& syntax);
    bool enter(const language::Syntax& syntax);
    bool exit(const language::Syntax& syntax);
    /// Unset if it has errors or fails.
    runtime::Value valueOf(const language::Syntax& expression, model::Language dialect,
                           const model::Type* wanted = nullptr);
    bool run(const language::Snippet& snippet);
    /// Runs on to its end or a pause. False if it fails on the way.
    bool runReporting(runtime::Machine& machine, runtime::Observer* observer = nullptr);
    const std::vector<runtime::BrokenRule>& brokenRules(runtime::Checker::Detail detail);
    [[nodiscard]] FailureWriter writer();

    const project::Project& project_;
    source::SourceSet sources_;
    source::Diagnostics diagnostics_;
    language::SnippetCompiler compiler_;
    CommandCache shapes_;
    runtime::World world_;
    runtime::Checker checker_;
    runtime::Machine machine_;
    std::vector<runtime::Value> registers_;
    State state_;
    source::Range current_;
    runtime::Mark currentStart_ = runtime::Mark::Start;
    const language::Snippet* lastAsked_ = nullptr;
    std::vector<Failure> failures_;

    runtime::Observer* observer_ = nullptr;
    bool keepsHistory_ = false;
    std::vector<Done> done_;
    std::vector<source::Range> undone_;
    /// The last check's result, while nothing has changed since.
    std::optional<std::vector<runtime::BrokenRule>> broken_;
    double secondsChecking_ = 0;
};

[[nodiscard]] std::size_t countLinks(runtime::World& world, const model::Association& association);

} // namespace towtank::testing
