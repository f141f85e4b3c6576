#pragma once

#include "core/formats/Reading.h"

namespace towtank::formats {

/// Reads a Complete OCL document, and attaches its rules and definitions to the model.
void readOclFile(Reading& reading, source::FileId file);

} // namespace towtank::formats
