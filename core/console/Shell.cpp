#include "core/console/Shell.h"

#include "core/console/Info.h"
#include "core/formats/ExportedFile.h"
#include "core/report/Text.h"
#include "core/source/Spelling.h"

namespace towtank::console {
namespace {

constexpr std::string_view help =
    R"(! STATEMENT     run SOIL, or one of the older commands (create, set, insert, openter, ...)
? EXPRESSION    evaluate OCL
?? EXPRESSION   evaluate OCL, and show the value of each part
check           check the class diagram and the invariants
info TOPIC      show: model, class NAME, state, vars, opstack
open FILE       run a script, or load another model
undo, redo      take back the last statement, or run it again
reset           go back to the empty state
write FILE      save the statements so far as a script
\               start a command of several lines, which a line with only "." ends
quit
)";

} // namespace

Shell::Reply Shell::open(const project::Request& request) {
    auto loaded = std::make_unique<project::Project>(request);
    Reply reply = {.errors = report::diagnosticsText(loaded->diagnostics(), loaded->sources())};
    hasHadErrors_ = hasHadErrors_ || loaded->diagnostics().hasErrors();
    // A model that cannot be read does not cost the user the one that is open.
    if (!loaded->isCompiled()) {
        isFinished_ = project_ == nullptr;
        return reply;
    }
    session_ = std::make_unique<testing::Session>(*loaded);
    project_ = std::move(loaded);
    session_->keepHistory();
    reply.output = runQuietly([this](testing::ScriptRunner& runner) {
        for (const source::FileId script : project_->scripts()) {
            runner.run(script);
        }
    });
    drain(reply);
    return reply;
}

Shell::Reply Shell::enter(std::string_view line) {
    const bool isOpen = !pending_.empty() ? source::trim(line) != "." : source::trim(line) == "\\";
    pending_.append(line).append("\n");
    Reply reply;
    if (isOpen) {
        return reply;
    }
    formats::Script script(session_->sources(), session_->sources().addFile("<input>", std::exchange(pending_, {})));
    if (const std::optional<formats::ScriptCommand> command = script.next()) {
        reply.output += perform(*command, reply);
    }
    drain(reply);
    return reply;
}

void Shell::drain(Reply& reply) {
    hasHadErrors_ = hasHadErrors_ || session_->diagnostics().hasErrors();
    reply.errors += report::diagnosticsText(std::exchange(session_->diagnostics(), {}), session_->sources());
    for (const testing::Failure& failure : std::exchange(session_->failures(), {})) {
        hasHadFailures_ = true;
        reply.output += report::failureText(failure);
    }
}

std::string Shell::perform(const formats::ScriptCommand& command, Reply& reply) {
    const std::string_view verb = command.verb;
    const std::string_view rest = session_->sources().text(command.rest);
    const std::optional<project::FileKind> kind = project::kindOf(formats::fileNamedBy(rest));
    if (verb == "?" || verb == "??") {
        testing::Explanation why;
        const testing::Answer answer =
            session_->evaluate(command.rest, project_->dialect(), verb == "??" ? &why : nullptr);
        return answer.error.empty() ? report::explanationText(why) + "-> " + report::answerText(answer) : "";
    }
    if (verb == "check") {
        const testing::StateReport state = session_->check();
        hasHadFailures_ = hasHadFailures_ || !state.failures.empty();
        return report::stateText(state);
    }
    if (verb == "open" && (kind == project::FileKind::Use || kind == project::FileKind::Xmi)) {
        reply = open({{formats::fileNamedBy(rest)}});
        return {};
    }
    if (verb == "help" || verb == "info" || verb == "write") {
        return verb == "help"   ? std::string(help)
               : verb == "info" ? report::printable(info(*project_, *session_, rest))
                                : write(rest);
    }
    return runQuietly([&](testing::ScriptRunner& runner) { isFinished_ = !runner.run(command); });
}

std::string Shell::runQuietly(const std::function<void(testing::ScriptRunner&)>& run) {
    testing::ScriptRunner runner(*session_);
    run(runner);
    const testing::ScriptOutcome found = {.checks = std::move(runner.checks), .answers = std::move(runner.answers)};
    hasHadFailures_ = hasHadFailures_ || !found.holds();
    return report::scriptsText(found);
}

std::string Shell::write(std::string_view file) {
    const std::string script = source::join(session_->commandsDone(), "", [this](source::Range command) {
        const std::string text(session_->sources().text(command));
        return text.find('\n') == std::string::npos ? "!" + text + "\n" : "\\\n!" + text + "\n.\n";
    });
    if (file.empty()) {
        return report::printable(script);
    }
    const std::filesystem::path path = std::filesystem::absolute(formats::fileNamedBy(file));
    std::vector<std::filesystem::path> models;
    for (const project::ProjectFile& own : project_->files()) {
        models.insert(models.end(), own.kind == project::FileKind::Script ? 0 : 1, own.path);
    }
    formats::writeFiles(std::vector<formats::ExportedFile>{{path.filename().string(), script}}, path.parent_path(),
                        models, session_->diagnostics());
    return {};
}

} // namespace towtank::console
