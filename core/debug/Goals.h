#pragma once

#include "core/debug/Search.h"

namespace towtank::debug {

/// The steps at which a stride from the current one ends, in either direction.
[[nodiscard]] Goal goalOf(Replay& replay, Stride stride);

/// Goes back to the statement that last changed a variable of a frame, or to the call that passed it.
Stop searchAssignment(Replay& replay, Lookout& lookout, std::size_t frame, std::string_view variable,
                      const std::stop_token& stop);

} // namespace towtank::debug
