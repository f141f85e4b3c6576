#include "core/testing/session/Session.h"

#include "core/runtime/Printing.h"
#include "core/testing/failure/Explainer.h"
#include "core/testing/failure/FailureWriter.h"

namespace towtank::testing {
namespace {

using runtime::Status;
using runtime::Tag;
using runtime::Value;

/// One command of a script may do the work of many tests.
constexpr std::int64_t defaultSteps = 1'000'000'000;
constexpr std::size_t mostFailures = 100;

} // namespace

Session::Session(const project::Project& project, std::int64_t maxSteps)
    : project_(project),
      sources_(&project.sources()),
      compiler_(sources_, project.compilation(), diagnostics_),
      world_(project.program(), {.steps = maxSteps > 0 ? maxSteps : defaultSteps}),
      state_{Bindings(world_.store)} {
    reset();
}

void Session::reset() {
    world_ = runtime::World(project_.program(), world_.limits);
    checker_ = {};
    state_ = {Bindings(world_.store)};
    done_.clear();
    undone_.clear();
    broken_.reset();
    currentStart_ = runtime::Mark::Start;
    if (!runtime::initializeStatics(world_, machine_)) {
        failures_.push_back(writer().ofFault(machine_));
    }
}

FailureWriter Session::writer() {
    return {sources_, project_.compilation(), world_, {current_, currentStart_, "script"}};
}

bool Session::execute(source::Range command) {
    if (!keepsHistory_ && state_.calls.empty()) {
        world_.forgetHistory();
    }
    current_ = command;
    currentStart_ = world_.store.journal().mark();
    broken_.reset();
    if (mayRepeat() && repeat(command)) {
        return true;
    }
    const language::Syntax* syntax = compiler_.parseCommand(command);
    if (syntax == nullptr) {
        return false;
    }
    if (keepsHistory_) {
        done_.push_back({command, currentStart_, state_});
        undone_.clear();
    }
    const bool succeeds = syntax->form == language::Form::EnterCall  ? enter(*syntax)
                          : syntax->form == language::Form::ExitCall ? exit(*syntax)
                                                                     : perform(*syntax);
    if (!succeeds) {
        world_.store.rollBack(currentStart_);
        done_.erase(done_.end() - (keepsHistory_ ? 1 : 0), done_.end());
    }
    return succeeds;
}

bool Session::repeat(source::Range command) {
    const bytecode::Function* function =
        shapes_.find(sources_.text(command), command.begin, state_.bindings, registers_);
    if (function == nullptr) {
        return false;
    }
    machine_.start(*function, registers_);
    if (machine_.run(world_, {.budget = world_.limits.steps}) == Status::Done) {
        return true;
    }
    world_.store.rollBack(currentStart_);
    return false;
}

bool Session::perform(const language::Syntax& syntax) {
    const std::size_t reportedBefore = diagnostics_.all().size();
    const language::Snippet* snippet = compiler_.statement(syntax, state_.bindings);
    if (snippet == nullptr || !run(*snippet)) {
        return false;
    }
    if (mayRepeat() && diagnostics_.all().size() == reportedBefore) {
        shapes_.learn(*snippet);
    }
    state_.bindings.keep(*snippet, registers_, machine_);
    return true;
}

bool Session::run(const language::Snippet& snippet) {
    state_.bindings.load(snippet, registers_);
    machine_.start(snippet.function, registers_);
    return runReporting(machine_, observer_);
}

bool Session::runReporting(runtime::Machine& machine, runtime::Observer* observer) {
    bool holds = true;
    while (machine.runWithin(world_, {.budget = world_.limits.steps, .observer = observer}) == Status::Failed) {
        const runtime::Fault& fault = machine.fault();
        if (fault.cause != runtime::Fault::Cause::Refused && failures_.size() < mostFailures) {
            failures_.push_back(writer().ofFault(machine));
        }
        holds = false;
        if (fault.cause != runtime::Fault::Cause::Assertion || failures_.size() >= mostFailures) {
            break;
        }
    }
    return holds;
}

Value Session::valueOf(const language::Syntax& expression, model::Language dialect, const model::Type* wanted) {
    const language::Snippet* snippet = compiler_.expression(expression, dialect, state_.bindings, wanted);
    lastAsked_ = snippet;
    if (snippet == nullptr) {
        return {};
    }
    run(*snippet);
    return machine_.isDone() ? machine_.result() : Value();
}

Answer Session::evaluate(source::Range expression, model::Language dialect, Explanation* why) {
    const std::size_t reportedBefore = diagnostics_.all().size();
    const std::size_t failedBefore = failures_.size();
    current_ = expression;
    currentStart_ = world_.store.journal().mark();
    const language::Syntax* syntax = compiler_.parseExpression(expression, dialect);
    const Value value = syntax ? valueOf(*syntax, dialect) : Value();
    Answer answer = {std::string(sources_.text(expression))};
    if (!value.is(Tag::Unset)) {
        answer.value = runtime::toLiteral(value, world_.store);
        answer.type = lastAsked_->type->name();
        if (why != nullptr) {
            const language::Unit unit = {{lastAsked_->variables.begin(), lastAsked_->variables.end()},
                                         lastAsked_->body};
            *why = explain(sources_, world_, unit, *unit.body, registers_).why;
        }
    } else {
        answer.error = diagnostics_.all().size() > reportedBefore ? diagnostics_.all()[reportedBefore].text()
                       : failures_.size() > failedBefore          ? failures_[failedBefore].message
                                                                  : "it cannot be evaluated";
    }
    return answer;
}

std::vector<source::Range> Session::commandsDone() const {
    std::vector<source::Range> commands;
    std::ranges::transform(done_, std::back_inserter(commands), &Done::command);
    return commands;
}

bool Session::undo() {
    if (done_.empty()) {
        return false;
    }
    world_.store.rollBack(done_.back().before);
    state_ = std::move(done_.back().stateBefore);
    undone_.push_back(done_.back().command);
    done_.pop_back();
    currentStart_ = world_.store.journal().mark();
    broken_.reset();
    return true;
}

/// A run is exact, so doing the command again does what it did.
bool Session::redo() {
    if (undone_.empty()) {
        return false;
    }
    std::vector<source::Range> waiting = std::move(undone_);
    execute(waiting.back());
    waiting.pop_back();
    undone_ = std::move(waiting);
    return true;
}

} // namespace towtank::testing
