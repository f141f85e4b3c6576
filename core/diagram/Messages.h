#pragma once

#include "core/source/Message.h"

namespace towtank::diag {

TOWTANK_MESSAGE(UnknownView, "there is no view '{0}'; this project has:\n  {1}");
TOWTANK_MESSAGE(CannotDraw, "'{0}' cannot be drawn. {1}");
TOWTANK_MESSAGE(CommandFailed, "the state lacks what {0}:{1} was to do: {2}");
TOWTANK_MESSAGE(DrawnPlainly, "the diagram is drawn plainly, because {0}");
TOWTANK_MESSAGE(PictureNotWritten, "'{0}' was not written: {1}");

} // namespace towtank::diag
