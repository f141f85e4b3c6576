#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace towtank::bytecode {

enum class FailureKind : std::uint8_t {
    UninitializedCondition,
    UninitializedArgument,
    MissingTarget,
    Precondition,
    Postcondition,
    Multiplicity,
    Invariant,
    Oracle,
    NotRejected,
    Runtime,
    Limit,
    State,
};

/// As in reports and in the store.
[[nodiscard]] constexpr std::string_view nameOf(FailureKind kind) {
    constexpr std::array names = {"uninitialized-condition",
                                  "uninitialized-argument",
                                  "missing-target",
                                  "precondition",
                                  "postcondition",
                                  "multiplicity",
                                  "invariant",
                                  "oracle",
                                  "not-rejected",
                                  "runtime",
                                  "limit",
                                  "state"};
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace towtank::bytecode
