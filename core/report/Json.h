#pragma once

#include "core/source/Diagnostics.h"
#include "core/testing/Results.h"

#include <QJsonArray>
#include <QJsonObject>

#include <span>

namespace towtank::testing {
struct ScriptOutcome;
}

namespace towtank::report {

[[nodiscard]] inline QJsonValue toJson(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

template <typename Items, typename Convert>
[[nodiscard]] QJsonArray toJsonArray(const Items& items, Convert convert) {
    QJsonArray array;
    for (const auto& item : items) {
        array.append(convert(item));
    }
    return array;
}

/// `object` with `file`, `line` and `column`.
[[nodiscard]] QJsonObject withLocation(QJsonObject object, const source::Location& location);

[[nodiscard]] QJsonArray diagnosticsJson(const source::Diagnostics& diagnostics, const source::SourceSet& sources);
[[nodiscard]] QJsonObject failureJson(const testing::Failure& failure);
[[nodiscard]] QJsonObject testsJson(std::span<const testing::TestResult> tests);
[[nodiscard]] QJsonObject checkJson(const testing::ScriptOutcome& outcome, double secondsLoading);
[[nodiscard]] QJsonObject evalJson(const testing::ScriptOutcome& outcome);

} // namespace towtank::report
