#pragma once

#include <QStringList>

namespace towtank::tests {

/// Runs one file of tests/cases, and returns each way in which the result is not the expected one.
[[nodiscard]] QStringList runCaseFile(const QString& path);

} // namespace towtank::tests
