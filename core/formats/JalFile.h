#pragma once

#include "core/formats/Reading.h"

namespace towtank::formats {

/// Finds the bodies and tests of a `.jal` file. What is between their braces is left to the compiler.
void readJalFile(Reading& reading, source::FileId file);

} // namespace towtank::formats
