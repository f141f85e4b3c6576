#pragma once

#include "core/testing/session/Session.h"

namespace towtank::console {

/// What `info TOPIC` shows.
[[nodiscard]] std::string info(const project::Project& project, testing::Session& session, std::string_view topic);

} // namespace towtank::console
