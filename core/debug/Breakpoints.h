#pragma once

#include <string>
#include <vector>

namespace towtank::debug {

/// A reason to stop. It names things as users do, so it stays good when the project is compiled again.
struct Breakpoint {
    enum class Kind {
        /// Before each statement or contract that starts on `line` of `file`.
        Line,
        /// Before each action that writes the attribute or association end `name`, given as `Class::property`.
        Write,
        /// Before the action after which the invariant `name` no longer holds; any invariant if `name` is empty.
        /// For a precondition or postcondition, where it is found not to hold.
        Constraint,
    };

    Kind kind = Kind::Line;
    std::string file;
    int line = 0;

    std::string name;
    /// For `Write`, the one object to watch; empty for any.
    std::string object;
    /// OCL that must be true. On a line it sees the frame's variables; after a write, the object as `self`.
    std::string condition;
    bool isEnabled = true;

    bool operator==(const Breakpoint&) const = default;
};

using Breakpoints = std::vector<Breakpoint>;

} // namespace towtank::debug
