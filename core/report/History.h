#pragma once

#include "core/store/Runs.h"

#include <QJsonObject>

namespace towtank::report {

[[nodiscard]] std::string historyText(std::span<const store::RunSummary> runs);
[[nodiscard]] QJsonObject historyJson(std::span<const store::RunSummary> runs);

} // namespace towtank::report
