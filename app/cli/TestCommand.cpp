#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "core/report/Json.h"
#include "core/report/Text.h"
#include "core/store/Runs.h"

namespace towtank::cli {
namespace {

class TestCommand : public Command {
public:
    [[nodiscard]] std::string name() const override { return "test"; }
    [[nodiscard]] std::string summary() const override {
        return "Run each test from an empty state, and record the run";
    }

    [[nodiscard]] std::vector<Option> options() override {
        return {
            {"--filter", "Run the tests whose names contain this, or match it with * and ?", &options_.filter, "TEXT"},
            {"--jobs", "Use this many threads; by default, one for each core", &jobs_, "N"},
            {"--store", "Record the run in this file, instead of .towtank/runs.sqlite beside the first path", &store_,
             "FILE"},
            {"--no-store", "Do not record the run", &isUnrecorded_},
            maxStepsOption(options_.maxSteps)};
    }

    report::ExitStatus run() override {
        constexpr std::int64_t mostThreads = 1024;
        options_.jobs = static_cast<unsigned>(std::min(jobs_, mostThreads));
        const project::Project project({projectPaths()});
        const testing::SuiteResult suite = testing::runSuite(project, options_);
        source::Diagnostics diagnostics = project.diagnostics();
        diagnostics.append(suite.diagnostics);
        if (!isUnrecorded_) {
            const std::filesystem::path file =
                store_.empty() ? store::defaultStoreFor(paths.front()) : std::filesystem::path(store_);
            store::recordRun(file, project, suite, diagnostics);
        }
        print({[&] { return report::testsText(suite.tests); }, [&] { return report::testsJson(suite.tests); }},
              wantsJson, diagnostics, project.sources());
        return report::exitStatusOf(diagnostics, suite.count(testing::Verdict::Pass) == suite.tests.size());
    }

private:
    testing::SuiteOptions options_;
    std::int64_t jobs_ = 0;
    std::string store_;
    bool isUnrecorded_ = false;
};

} // namespace

std::unique_ptr<Command> makeTestCommand() {
    return std::make_unique<TestCommand>();
}

} // namespace towtank::cli
