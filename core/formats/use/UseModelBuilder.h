#pragma once

#include "core/formats/use/UseFile.h"

namespace towtank::formats {

/// Adds what the file declares to the model, phase by phase. The file must outlive `Reading::finish`.
void buildUseModel(Reading& reading, const UseFile& file);

} // namespace towtank::formats
