#pragma once

#include <span>
#include <string>

namespace towtank::project {
class Project;
}

namespace towtank::debug {

struct WrittenTest {
    /// Empty if there is a problem.
    std::string text;
    std::string problem;
};

/// A test in JAL that does what the commands do, with oracles for their results and for the state that they leave.
///
/// A test is checked after every statement, so commands between which a rule is broken become one block. It passes
/// unless the last state breaks a rule.
[[nodiscard]] WrittenTest writeTest(const project::Project& project, std::string_view name,
                                    std::span<const std::string> commands);

} // namespace towtank::debug
