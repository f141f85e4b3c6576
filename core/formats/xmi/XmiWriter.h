#pragma once

#include "core/formats/ExportedFile.h"
#include "core/model/Model.h"
#include "core/source/SourceSet.h"

namespace towtank::formats {

/// The model with its rules, bodies and behaviours, as one file in Eclipse's form of UML 2.5. What UML has no place
/// for goes into extensions, so that reading it gives the same model. `dialect` is how the project reads OCL.
[[nodiscard]] ExportedFile writeXmi(const source::SourceSet& sources, const model::Model& model,
                                    model::Language dialect, source::Diagnostics& diagnostics);

} // namespace towtank::formats
