#pragma once

#include "core/report/ExitStatus.h"
#include "core/source/SourceSet.h"

#include <QJsonObject>

#include <functional>

namespace towtank::cli {

/// How every command ends. Only the form that was asked for is made.
struct Output {
    std::function<std::string()> text;
    std::function<QJsonObject()> json;
};

/// Diagnostics go to standard error, and into the JSON too.
void print(const Output& output, bool asJson, const source::Diagnostics& diagnostics, const source::SourceSet& sources);

} // namespace towtank::cli
