#pragma once

#include "core/testing/Suite.h"

namespace towtank::store {

/// `.towtank/runs.sqlite` in the folder of `firstPath`, or in `firstPath` itself if it is a folder.
[[nodiscard]] std::filesystem::path defaultStoreFor(const std::filesystem::path& firstPath);

/// Adds a run, with the texts that it was made from, whole or not at all. Other programs may be doing the same.
/// Returns its id or, after a warning, nothing. A run in which no test ran is not recorded.
std::optional<std::int64_t> recordRun(const std::filesystem::path& store, const project::Project& project,
                                      const testing::SuiteResult& suite, source::Diagnostics& diagnostics);

struct RunSummary {
    std::int64_t id = 0;
    /// In UTC, as in 2027-01-02T12:00:00Z.
    std::string recordedAt;
    double seconds = 0;
    std::int64_t passed = 0;
    std::int64_t failed = 0;
    std::int64_t inconclusive = 0;
};

/// Oldest first. A store that does not exist has none; one that cannot be read is an error.
[[nodiscard]] std::vector<RunSummary> listRuns(const std::filesystem::path& store, source::Diagnostics& diagnostics);

} // namespace towtank::store
