#pragma once

#include "core/formats/Messages.h"

namespace towtank::diag {

TOWTANK_MESSAGE(NoSuchPath, "there is no file or folder '{0}'");
TOWTANK_MESSAGE(UnknownKindOfFile, "'{0}' is not a kind of file that Towtank reads; they end in {1}");
TOWTANK_MESSAGE(NoModel, "there is no model in {0}; a model is an XMI export or a .use file");

} // namespace towtank::diag
