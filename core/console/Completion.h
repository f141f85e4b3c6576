#pragma once

#include "core/testing/session/Session.h"

namespace towtank::console {

/// The words that could stand where `word` has been begun, after `before` on the same line. Sorted.
[[nodiscard]] std::vector<std::string> complete(const testing::Session& session, std::string_view before,
                                                std::string_view word);

} // namespace towtank::console
