#pragma once

#include "core/source/Message.h"

namespace towtank::diag {

TOWTANK_MESSAGE(RunNotRecorded, "the run was not recorded in '{0}': {1}");
TOWTANK_MESSAGE(StoreUnreadable, "cannot read the runs in '{0}': {1}");

} // namespace towtank::diag
