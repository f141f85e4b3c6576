#pragma once

#include "core/debug/Step.h"
#include "core/testing/Results.h"

#include <map>
#include <optional>
#include <set>

namespace towtank::bytecode {
struct Function;
}

namespace towtank::debug {

// What the debugger shows. It refers to nothing of the run, so it may cross threads.

/// One line of a tree of values: a variable, a property, an element, a rule, or a part of an expression.
struct Row {
    enum class Mark { None, Changed, Holds, Broken, Error };

    /// Unique in its tree, and the same from one step to the next.
    std::string path;
    std::string name;
    std::string value;
    std::string type;
    Mark mark = Mark::None;
    /// Its text, for a rule or a part of one.
    source::Location location;
    /// The step that last wrote the value, or anything that it was computed from.
    std::optional<Step> writtenAt;
    /// A variable of the frame. The journal does not know those: ask `Debugger::backToAssignment`.
    bool isVariable = false;
    /// What a breakpoint on it would name: the object, and `Class::property` or the constraint.
    std::string owner;
    std::string subject;
    /// Its parts may be filled in only if its path is among `Interest::expanded`.
    bool hasParts = false;
    std::vector<Row> parts;
};

/// What the user is looking at. In a large state, nothing else is worked out.
struct Interest {
    /// Into the call stack, innermost first.
    std::size_t frame = 0;
    std::vector<std::string> watches;
    std::set<std::string, std::less<>> expanded;
    /// Objects, by their ids in the snapshot: the one selected, and how often each was asked for more neighbours.
    std::optional<std::uint32_t> selected;
    std::map<std::uint32_t, std::size_t> opened;

    void setExpanded(const std::string& path, bool isExpanded) {
        expanded.erase(path);
        if (isExpanded) {
            expanded.insert(path);
        }
    }
};

/// Why the debugger stands where it does.
struct Stop {
    enum class Cause { Arrived, Breakpoint, BadCondition, Failure, Cancelled };

    Cause cause = Cause::Arrived;
    /// Its index, for the two causes that have one.
    std::size_t breakpoint = 0;
    /// What is about to be written, the rule about to break, the condition's error, or the failure's message.
    std::string detail;
};

/// A run at one of its steps.
struct Moment {
    Step step = 0;
    StepKind kind = StepKind::Statement;
    Stop stop;
    bool isInReject = false;
    /// Innermost first, each with the statement that it is at.
    std::vector<testing::CallSite> stack;
    /// How many outer calls are left out of it.
    std::size_t deeperCalls = 0;
    /// The index in `stack` that the variables and watches are of.
    std::size_t frame = 0;
    /// The test or body of that frame; for a contract, the body that it is checked around.
    const bytecode::Function* body = nullptr;
    /// The latest step that has written anything.
    std::optional<Step> lastWrite;
    std::vector<Row> variables;
    /// The selected object, with its properties.
    std::optional<Row> selection;
    std::vector<Row> watches;
    /// Those of this step, each with its explanation.
    std::vector<Row> failures;
    testing::Snapshot snapshot;
};

/// The whole run at a glance.
struct Timeline {
    struct Mark {
        enum class Kind { Setup, Event, Failure };

        Kind kind = Kind::Event;
        Step step = 0;
        std::string text;
    };

    Step lastStep = 0;
    /// The test's statements in order, then its failures in order.
    std::vector<Mark> marks;

    /// Where the statement of the test that a step belongs to begins.
    [[nodiscard]] Step statementOf(Step step) const {
        Step start = 0;
        for (const Mark& mark : marks) {
            start = mark.kind != Mark::Kind::Failure && mark.step <= step ? mark.step : start;
        }
        return start;
    }
};

struct Comparison {
    struct Difference {
        std::string object;
        /// Empty if the object itself was created or destroyed.
        std::string property;
        std::string before;
        std::string after;
        testing::Snapshot::Change change = testing::Snapshot::Change::Changed;
        /// The last step before the later one to write it.
        std::optional<Step> writtenAt;
    };

    Step earlier = 0;
    Step later = 0;
    /// The statements that are about to run.
    source::Location earlierPlace;
    source::Location laterPlace;
    testing::Snapshot before;
    testing::Snapshot after;
    std::vector<Difference> differences;
    /// False if there were too many to list.
    bool isComplete = true;
};

} // namespace towtank::debug
