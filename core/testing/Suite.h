#pragma once

#include "core/project/Project.h"
#include "core/testing/Results.h"

#include <functional>
#include <set>
#include <stop_token>

namespace towtank::testing {

struct SuiteOptions {
    /// A test runs if its name contains this text, or matches it with `*` and `?` as wildcards.
    std::string filter;
    /// If there are any, only the tests with exactly these names run.
    std::set<std::string> names;
    /// 0 means one for each core. The results are the same for any number.
    unsigned jobs = 0;
    /// For one statement of a test; 0 means the default.
    std::int64_t maxSteps = 0;
    std::stop_token stop;
    /// Called as each test ends, on the thread that ran it.
    std::function<void(const TestResult& result, std::size_t total)> onResult;
};

struct SuiteResult {
    /// In the order of the files. A test that was stopped is left out.
    std::vector<TestResult> tests;
    /// Why no test ran, if none did although the project is compiled.
    source::Diagnostics diagnostics;
    double seconds = 0;

    [[nodiscard]] std::size_t count(Verdict verdict) const;
};

/// Runs each test from an empty state.
[[nodiscard]] SuiteResult runSuite(const project::Project& project, const SuiteOptions& options = {});

} // namespace towtank::testing
