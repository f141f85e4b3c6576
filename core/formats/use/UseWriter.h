#pragma once

#include "core/formats/ExportedFile.h"
#include "core/model/Model.h"
#include "core/source/SourceSet.h"

namespace towtank::formats {

/// The model as a `.use` file, and its JAL bodies as another. Each thing that the notation cannot hold is named in a
/// warning.
[[nodiscard]] std::vector<ExportedFile> writeUse(const source::SourceSet& sources, const model::Model& model,
                                                 source::Diagnostics& diagnostics);

} // namespace towtank::formats
