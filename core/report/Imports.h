#pragma once

#include "core/formats/xmi/ImportReport.h"
#include "core/source/SourceSet.h"

#include <QJsonObject>

namespace towtank::report {

/// Unless `listsAll`, a group of elements takes one line, with the first few of them.
[[nodiscard]] std::string importText(const formats::ImportReport& report, const source::SourceSet& sources,
                                     bool listsAll);
/// Unless `listsAll`, what was read is only counted.
[[nodiscard]] QJsonObject importJson(const formats::ImportReport& report, const source::SourceSet& sources,
                                     bool listsAll);

} // namespace towtank::report
