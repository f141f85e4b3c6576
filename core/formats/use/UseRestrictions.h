#pragma once

#include "core/formats/use/UseFile.h"

namespace towtank::formats {

// What the USE notation forbids although a UML model could hold it.

/// False, after a report, if the file declares a name twice.
[[nodiscard]] bool checkUseNames(const UseFile& file, source::Diagnostics& diagnostics);

/// `classifier` is null for a plain association. The model's structure must be complete.
void checkUseRestrictions(const UseDeclaration& declared, const model::Classifier* classifier,
                          source::Diagnostics& diagnostics);

} // namespace towtank::formats
