#pragma once

#include "core/testing/session/Scripts.h"

namespace towtank::console {

/// USE's everyday commands, a line at a time. It knows nothing of terminals.
class Shell {
public:
    struct Reply {
        std::string output;
        /// Diagnostics, for standard error.
        std::string errors;
    };

    [[nodiscard]] Reply open(const project::Request& request);
    [[nodiscard]] Reply enter(std::string_view line);

    [[nodiscard]] std::string_view prompt() const { return pending_.empty() ? "towtank> " : "> "; }
    [[nodiscard]] bool isFinished() const { return isFinished_; }
    [[nodiscard]] bool hasModel() const { return project_ != nullptr; }
    /// Whether any input has had errors, and whether any command or check has failed.
    [[nodiscard]] bool hasHadErrors() const { return hasHadErrors_; }
    [[nodiscard]] bool hasHadFailures() const { return hasHadFailures_; }
    [[nodiscard]] const testing::Session& session() const { return *session_; }

private:
    std::string perform(const formats::ScriptCommand& command, Reply& reply);
    std::string runQuietly(const std::function<void(testing::ScriptRunner&)>& run);
    std::string write(std::string_view file);
    void drain(Reply& reply);

    std::unique_ptr<project::Project> project_;
    std::unique_ptr<testing::Session> session_;
    /// The lines so far of a command that spans several.
    std::string pending_;
    bool isFinished_ = false;
    bool hasHadErrors_ = false;
    bool hasHadFailures_ = false;
};

} // namespace towtank::console
