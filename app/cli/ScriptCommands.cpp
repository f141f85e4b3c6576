#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/report/Json.h"
#include "core/report/Text.h"
#include "core/testing/Stopwatch.h"
#include "core/testing/session/Scripts.h"

namespace towtank::cli {
namespace {

class CheckCommand : public Command {
public:
    [[nodiscard]] std::string name() const override { return "check"; }
    [[nodiscard]] std::string summary() const override {
        return "Compile everything, run the .soil scripts, and check the state that they leave";
    }
    [[nodiscard]] std::vector<Option> options() override { return {maxStepsOption(maxSteps_)}; }

    report::ExitStatus run() override {
        const testing::Stopwatch stopwatch;
        const project::Project project({projectPaths()});
        const double secondsLoading = stopwatch.seconds();
        const testing::ScriptOutcome outcome = testing::checkProject(project, maxSteps_);
        print(
            {[&] { return report::scriptsText(outcome); }, [&] { return report::checkJson(outcome, secondsLoading); }},
            wantsJson, outcome.diagnostics, outcome.sources);
        return report::exitStatusOf(outcome.diagnostics, outcome.holds());
    }

private:
    std::int64_t maxSteps_ = 0;
};

class EvalCommand : public Command {
public:
    [[nodiscard]] std::string name() const override { return "eval"; }
    [[nodiscard]] std::string summary() const override { return "Evaluate OCL on the state that the scripts leave"; }
    [[nodiscard]] bool needsPaths() const override { return false; }

    [[nodiscard]] std::vector<Option> options() override {
        return {{.name = "--expr",
                 .help = "The expressions",
                 .target = &expressions_,
                 .valueName = "TEXT",
                 .isRequired = true},
                {"--dialect",
                 "Read them as the OMG or as USE does; by default, as the model is read",
                 &dialect_,
                 "NAME",
                 {"omg", "use"}},
                maxStepsOption(maxSteps_)};
    }

    report::ExitStatus run() override {
        const project::Project project({projectPaths()});
        const model::Language dialect = dialect_.empty()    ? project.dialect()
                                        : dialect_ == "use" ? model::Language::UseOcl
                                                            : model::Language::Ocl;
        const testing::ScriptOutcome outcome = testing::evaluateInProject(project, expressions_, dialect, maxSteps_);
        print({[&] { return report::scriptsText(outcome); }, [&] { return report::evalJson(outcome); }}, wantsJson,
              outcome.diagnostics, outcome.sources);
        return report::exitStatusOf(outcome.diagnostics, outcome.holds());
    }

private:
    std::vector<std::string> expressions_;
    std::string dialect_;
    std::int64_t maxSteps_ = 0;
};

} // namespace

std::unique_ptr<Command> makeCheckCommand() {
    return std::make_unique<CheckCommand>();
}

std::unique_ptr<Command> makeEvalCommand() {
    return std::make_unique<EvalCommand>();
}

} // namespace towtank::cli
