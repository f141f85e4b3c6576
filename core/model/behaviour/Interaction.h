#pragma once

#include "core/model/Code.h"
#include "core/model/Operation.h"

#include <array>
#include <optional>
#include <string_view>

namespace towtank::model {

struct Classifier;

/// A guard or a state invariant.
struct Condition {
    /// As on the diagram, without brackets; `else` for the branch taken when no other is.
    std::string label;
    /// Absent for `else`. Prose has the language `Other`.
    std::optional<Code> code;
};

struct Lifeline {
    std::string name;
    source::Range range;
    /// Null unless it stands for an object of one of the model's classes.
    const Classifier* type = nullptr;
    /// As on the diagram, after the colon: also of an actor or a component.
    std::string typeName;
    bool isActor = false;
    bool isSystemUnderTest = false;
};

struct Message {
    enum class Kind { Call, AsynchronousCall, Signal, Create, Destroy, Reply };

    Kind kind = Kind::Call;
    /// As the model has it, or else the name of its operation or signal.
    std::string name;
    source::Range range;
    /// Lifelines. A found message has no sender and a lost one no receiver; nor has one that ends at the frame.
    std::optional<std::size_t> sender;
    std::optional<std::size_t> receiver;
    const Operation* operation = nullptr;
    const Classifier* signal = nullptr;
    std::vector<Code> arguments;
    /// Its place in a communication diagram, such as `1.2`: the model's own, or else counted from the nesting of calls.
    std::string number;
    /// The `[condition]` and `*[iteration]` of a communication diagram.
    std::optional<Condition> guard;
    std::optional<Condition> iteration;
};

enum class FragmentOperator { Seq, Alt, Opt, Break, Par, Strict, Loop, Critical, Neg, Assert, Ignore, Consider };

/// In the order of `FragmentOperator`.
inline constexpr std::array<std::string_view, 12> fragmentOperatorNames = {
    "seq", "alt", "opt", "break", "par", "strict", "loop", "critical", "neg", "assert", "ignore", "consider"};

[[nodiscard]] constexpr std::string_view nameOf(FragmentOperator fragmentOperator) {
    return fragmentOperatorNames.at(static_cast<std::size_t>(fragmentOperator));
}

struct Operand {
    std::optional<Condition> guard;
    /// The bounds of a loop, as text; empty if not given.
    std::string minimum;
    std::string maximum;
    /// Indexes into `Interaction::fragments`, from top to bottom.
    std::vector<std::size_t> fragments;
};

/// One thing that happens along the lifelines.
struct Fragment {
    enum class Kind {
        Send,
        Receive,
        /// The top and the bottom of an activation bar.
        ExecutionStart,
        ExecutionFinish,
        /// The cross that ends a lifeline.
        Destruction,
        StateInvariant,
        /// What a lifeline does by itself.
        Action,
        Combined,
        /// `ref`: another interaction takes place here.
        Use,
    };

    Kind kind = Kind::Send;
    /// For `Use`, the name of the interaction, even if that is not in the model.
    std::string name;
    source::Range range;
    /// Those that it covers, ascending. Only `Combined` and `Use` have more than one, or none.
    std::vector<std::size_t> lifelines;
    /// For `Send` and `Receive`. An end that is on no lifeline has no fragment.
    std::size_t message = 0;
    /// For `StateInvariant` and `Action`.
    Condition text;

    // For `Combined`.
    FragmentOperator fragmentOperator = FragmentOperator::Seq;
    std::vector<Operand> operands;
    /// The messages that `ignore` or `consider` names.
    std::vector<std::string> messageNames;

    /// For `Use`, an index into `Behaviours::interactions`.
    std::optional<std::size_t> interaction;
};

/// A sequence or communication diagram. Its parts refer to each other by their indexes in it.
struct Interaction {
    std::string name;
    source::Range range;
    /// The class that owns it, if any.
    const Classifier* context = nullptr;
    std::vector<Parameter> parameters;
    /// From left to right.
    std::vector<Lifeline> lifelines;
    /// In the order in which they first occur.
    std::vector<Message> messages;
    /// Those of every depth, in no particular order; each is listed once, in `sequence` or in an operand.
    std::vector<Fragment> fragments;
    /// The outermost fragments, from top to bottom. A message is sent before it is received.
    std::vector<std::size_t> sequence;
};

} // namespace towtank::model
