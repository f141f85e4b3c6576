#pragma once

#include "core/formats/use/Script.h"
#include "core/testing/session/Session.h"

#include <stop_token>

namespace towtank::testing {

/// Runs the commands of USE's shell on a session, and keeps what their `check` and `?` lines find.
class ScriptRunner {
public:
    explicit ScriptRunner(Session& session) : session_(session) {}

    void run(source::FileId script);
    /// False if the command ends the script.
    bool run(const formats::ScriptCommand& command);

    /// Ends a script after the command that is running.
    std::stop_token stop;
    std::vector<CheckSummary> checks;
    std::vector<Answer> answers;

private:
    void open(const formats::ScriptCommand& command);

    Session& session_;
    int depth_ = 0;
};

/// What `towtank check` and `towtank eval` find. Diagnostics include the project's, and refer to `sources`.
struct ScriptOutcome {
    source::SourceSet sources = source::SourceSet();
    source::Diagnostics diagnostics;
    /// Of commands and questions.
    std::vector<Failure> failures;
    std::vector<CheckSummary> checks;
    /// To the scripts' questions for `checkProject`; to the expressions for `evaluateInProject`.
    std::vector<Answer> answers;
    std::optional<StateReport> state;
    /// Only from `pictureProject`.
    Snapshot snapshot;
    double secondsRunning = 0;
    double secondsChecking = 0;

    [[nodiscard]] bool holds() const;
};

/// Runs the project's scripts in order, and checks the state that they leave. The project must outlive the result.
[[nodiscard]] ScriptOutcome checkProject(const project::Project& project, std::int64_t maxSteps = 0);

/// Runs the scripts just for their mistakes, since a command's types depend on what the earlier ones did.
[[nodiscard]] ScriptOutcome diagnoseScripts(const project::Project& project, const std::stop_token& stop);

/// Runs the scripts and takes a snapshot of the state, in which the objects that break a rule are marked.
[[nodiscard]] ScriptOutcome pictureProject(const project::Project& project);

[[nodiscard]] ScriptOutcome evaluateInProject(const project::Project& project, std::span<const std::string> expressions,
                                              model::Language dialect, std::int64_t maxSteps = 0);

} // namespace towtank::testing
