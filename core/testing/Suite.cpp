#include "core/testing/Suite.h"

#include "core/testing/Messages.h"
#include "core/testing/Parallel.h"
#include "core/testing/Stopwatch.h"
#include "core/testing/TestRun.h"

#include <fnmatch.h>

namespace towtank::testing {

std::size_t SuiteResult::count(Verdict verdict) const {
    return std::ranges::count(tests, verdict, &TestResult::verdict);
}

SuiteResult runSuite(const project::Project& project, const SuiteOptions& options) {
    SuiteResult suite;
    if (!project.isCompiled()) {
        return suite;
    }
    const Stopwatch stopwatch;
    std::vector<const bytecode::Test*> chosen;
    for (const bytecode::Test& test : project.program().tests) {
        const bool matches = test.name.find(options.filter) != std::string::npos ||
                             fnmatch(options.filter.c_str(), test.name.c_str(), 0) == 0;
        if (matches && (options.names.empty() || options.names.contains(test.name))) {
            chosen.push_back(&test);
        }
    }
    if (chosen.empty()) {
        suite.diagnostics.error(project.program().tests.empty() ? diag::NoTests : diag::NoTestMatches, {},
                                {options.filter});
    }
    runtime::Limits limits;
    limits.steps = options.maxSteps > 0 ? options.maxSteps : limits.steps;
    std::vector<std::optional<TestResult>> results(chosen.size());
    forEachInParallel(chosen.size(), options.jobs, [&](std::size_t i) {
        TestRun run(project, *chosen[i], {limits});
        if (run.advance(nullptr, options.stop)) {
            results[i] = run.result();
            if (options.onResult) {
                options.onResult(run.result(), chosen.size());
            }
        }
    });
    for (std::optional<TestResult>& result : results) {
        if (result) {
            suite.tests.push_back(std::move(*result));
        }
    }
    suite.seconds = stopwatch.seconds();
    return suite;
}

} // namespace towtank::testing
