#include "core/report/History.h"

#include "core/report/Json.h"

#include <fmt/core.h>

namespace towtank::report {

std::string historyText(std::span<const store::RunSummary> runs) {
    constexpr std::string_view row = "{:>6}  {:<20}  {:>6}  {:>6}  {:>12}\n";
    std::string text = runs.empty() ? "no run has been recorded\n"
                                    : fmt::format(row, "run", "recorded", "passed", "failed", "inconclusive");
    for (const store::RunSummary& run : runs) {
        text += fmt::format(row, run.id, run.recordedAt, run.passed, run.failed, run.inconclusive);
    }
    return text;
}

QJsonObject historyJson(std::span<const store::RunSummary> runs) {
    const auto runJson = [](const store::RunSummary& run) {
        return QJsonObject{{"id", qint64{run.id}},         {"recorded_at", toJson(run.recordedAt)},
                           {"seconds", run.seconds},       {"passed", qint64{run.passed}},
                           {"failed", qint64{run.failed}}, {"inconclusive", qint64{run.inconclusive}}};
    };
    return {{"runs", toJsonArray(runs, runJson)}};
}

} // namespace towtank::report
