#pragma once

#include "core/runtime/Value.h"

namespace towtank::runtime {

// Java's regular expressions, on strings. A bad pattern gives invalid, and so does a match that backtracks past a
// fixed number of steps.

[[nodiscard]] Value matchesWhole(const Value& text, const Value& pattern);
[[nodiscard]] Value replaceMatches(const Value& text, const Value& pattern, const Value& replacement, bool all);
/// `limit` as in Java: at most so many parts if positive; if 0, empty parts at the end are dropped.
[[nodiscard]] Value splitAtMatches(const Value& text, const Value& pattern, std::int64_t limit);

} // namespace towtank::runtime
