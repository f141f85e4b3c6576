#pragma once

#include "core/debug/Breakpoints.h"
#include "core/debug/CallRecording.h"
#include "core/debug/Views.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace towtank::project {
class Project;
}

namespace towtank::debug {

/// One test under a debugger that goes both ways. It must stay on one thread; what it returns need not.
///
/// The test runs to its end first, so nothing that is done here can change its verdict.
class Debugger {
public:
    struct Options {
        /// For one statement of the test; 0 means the default.
        std::int64_t maxSteps = 0;
        std::stop_token stop;
        std::function<void(Step recorded)> onProgress;
    };

    /// Runs the test and stands at its last step. Null if there is no such test, if it is stopped, or if its history
    /// is too large to keep. The project must outlive it.
    [[nodiscard]] static std::unique_ptr<Debugger> open(const project::Project& project, std::string_view test,
                                                        const Options& options);
    ~Debugger();

    [[nodiscard]] const testing::TestResult& result() const;
    [[nodiscard]] Timeline timeline() const;
    [[nodiscard]] Step step() const;

    void setBreakpoints(Breakpoints breakpoints);
    /// Breakpoints on the way stop it too.
    void move(Stride stride, Direction direction, const std::stop_token& stop = {});
    /// To the first breakpoint or failure of the run, which may be on its first step, or else to its end.
    void runFromStart(const std::stop_token& stop = {});
    void goTo(Step target);
    /// By its index in the result.
    void goToFailure(std::size_t failure);
    /// To the statement that last changed a variable of a frame, or to the call that passed it.
    void backToAssignment(std::size_t frame, std::string_view variable, const std::stop_token& stop = {});

    /// It costs what it shows, however large the state.
    [[nodiscard]] Moment moment(const Interest& interest);
    /// The contract being checked, if any, then the multiplicities and invariants. It costs what has changed since
    /// it was last asked.
    [[nodiscard]] std::vector<Row> rules(const Interest& interest);
    /// The step that last wrote an attribute of an object of the snapshot, or else created or destroyed the object.
    [[nodiscard]] std::optional<Step> writerOf(std::uint32_t object, std::string_view attribute);
    /// The step that last made or removed a link, which leads to `to` in the role `role`.
    [[nodiscard]] std::optional<Step> writerOfLink(std::uint32_t from, std::uint32_t to, std::string_view role);
    [[nodiscard]] Comparison compare(Step one, Step other, const Interest& interest);
    /// Those of the whole run after its prefix or, if they are many or the run is in its prefix, a few around this
    /// step.
    [[nodiscard]] RecordedCalls calls();

private:
    struct State;
    explicit Debugger(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace towtank::debug
