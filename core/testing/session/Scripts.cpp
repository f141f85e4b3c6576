#include "core/testing/session/Scripts.h"

#include "core/formats/TextFile.h"
#include "core/source/Spelling.h"
#include "core/testing/Messages.h"

#include "core/testing/Stopwatch.h"

namespace towtank::testing {
namespace {

constexpr int deepestScripts = 20;
/// Past this many, errors are mostly the echo of earlier ones.
constexpr std::size_t mostErrors = 20;

bool isAnyOf(std::string_view verb, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, verb) != words.end();
}

/// A command that did not run leaves its objects and variables undefined for all that follow.
void appendWithoutEchoes(source::Diagnostics& kept, const source::Diagnostics& found, source::FileId firstExpression) {
    bool hasFailed = false;
    for (const source::Diagnostic& one : found.all()) {
        const bool isEcho = hasFailed && one.range.file < firstExpression && one.message.code == diag::UnknownName.code;
        hasFailed = hasFailed || one.severity == source::Severity::Error;
        if (!isEcho) {
            kept.add(one);
        }
    }
}

template <typename Finish>
ScriptOutcome afterScripts(const project::Project& project, std::int64_t maxSteps, Finish finish,
                           const std::stop_token& stop = {}) {
    ScriptOutcome outcome = {source::SourceSet(&project.sources()), project.diagnostics()};
    if (!project.isCompiled()) {
        return outcome;
    }
    const Stopwatch stopwatch;
    Session session(project, maxSteps);
    ScriptRunner runner(session);
    runner.stop = stop;
    for (const source::FileId script : project.scripts()) {
        runner.run(script);
    }
    const source::FileId afterLastScript = session.sources().addFile({}, {});
    finish(session, runner, outcome);
    outcome.secondsChecking = session.secondsChecking();
    outcome.secondsRunning = stopwatch.seconds() - outcome.secondsChecking;
    outcome.failures = std::move(session.failures());
    appendWithoutEchoes(outcome.diagnostics, session.diagnostics(), afterLastScript);
    outcome.sources = std::move(session.sources());
    return outcome;
}

} // namespace

void ScriptRunner::run(source::FileId script) {
    if (session_.sources().text(script).find("undo") != std::string_view::npos) {
        session_.keepHistory();
    }
    formats::Script commands(session_.sources(), script);
    for (auto command = commands.next();
         command && !stop.stop_requested() && run(*command) && session_.diagnostics().errorCount() < mostErrors;) {
        command = commands.next();
    }
}

bool ScriptRunner::run(const formats::ScriptCommand& command) {
    const std::string_view verb = command.verb;
    if (verb == "!") {
        session_.execute(command.rest);
    } else if (verb == "check") {
        if (checks.empty() &&
            session_.sources().text(command.whole.file).find("\ncheck", command.whole.end) != std::string_view::npos) {
            session_.expectManyChecks();
        }
        checks.push_back(session_.checkBriefly());
    } else if (isAnyOf(verb, {"?", "??", ":"})) {
        answers.push_back(session_.evaluate(command.rest, model::Language::UseOcl));
    } else if (isAnyOf(verb, {"open", "read", "readq"})) {
        open(command);
    } else if (verb == "undo" || verb == "redo") {
        if (!(verb == "undo" ? session_.undo() : session_.redo())) {
            session_.diagnostics().warning(diag::NothingTo, command.whole, {verb});
        }
    } else if (verb == "reset") {
        session_.reset();
    } else if (!isAnyOf(verb, {"q", "quit", "exit", "info", "help", "step", "echo", "write", "delay"})) {
        // Those only show something, or wait for someone.
        session_.diagnostics().error(diag::UnknownCommand, command.whole, {source::abridge(verb, 40)});
    }
    return !isAnyOf(verb, {"q", "quit", "exit"});
}

void ScriptRunner::open(const formats::ScriptCommand& command) {
    source::SourceSet& sources = session_.sources();
    const std::string_view name = formats::fileNamedBy(sources.text(command.rest));
    const std::filesystem::path path = std::filesystem::path(sources.path(command.whole.file)).parent_path() / name;
    const std::optional<project::FileKind> kind = project::kindOf(path);
    if (kind == project::FileKind::Use) {
        // The project's model is the one that the user named.
        return;
    }
    if (kind != project::FileKind::Script) {
        session_.diagnostics().error(diag::UnknownKindOfFile, command.rest, {name, ".soil .cmd"});
    } else if (depth_ >= deepestScripts) {
        session_.diagnostics().error(diag::ScriptsTooDeep, command.whole, {std::to_string(deepestScripts)});
    } else if (const source::FileId file = formats::addTextFile(sources, path, session_.diagnostics(), command.rest);
               file != source::FileId::None) {
        ++depth_;
        run(file);
        --depth_;
    }
}

bool ScriptOutcome::holds() const {
    return failures.empty() && std::ranges::all_of(checks, &CheckSummary::holds) && (!state || state->failures.empty());
}

ScriptOutcome checkProject(const project::Project& project, std::int64_t maxSteps) {
    return afterScripts(project, maxSteps, [](Session& session, ScriptRunner& runner, ScriptOutcome& outcome) {
        outcome.state = session.check();
        outcome.checks = std::move(runner.checks);
        outcome.answers = std::move(runner.answers);
    });
}

ScriptOutcome diagnoseScripts(const project::Project& project, const std::stop_token& stop) {
    return afterScripts(project, 0, [](Session&, ScriptRunner&, ScriptOutcome&) {}, stop);
}

ScriptOutcome pictureProject(const project::Project& project) {
    return afterScripts(project, 0, [](Session& session, ScriptRunner&, ScriptOutcome& outcome) {
        constexpr std::size_t mostObjects = 200;
        outcome.snapshot = session.picture(mostObjects);
    });
}

ScriptOutcome evaluateInProject(const project::Project& project, std::span<const std::string> expressions,
                                model::Language dialect, std::int64_t maxSteps) {
    ScriptOutcome outcome = afterScripts(project, maxSteps, [&](Session& session, ScriptRunner&, ScriptOutcome& found) {
        for (const std::string& expression : expressions) {
            const source::FileId text =
                session.sources().addFile("<expression " + std::to_string(found.answers.size() + 1) + ">", expression);
            found.answers.push_back(session.evaluate(session.sources().whole(text), dialect));
        }
    });
    for (std::size_t i = outcome.answers.size(); i < expressions.size(); ++i) {
        outcome.answers.push_back({.expression = expressions[i], .error = "the model could not be read"});
    }
    return outcome;
}

} // namespace towtank::testing
