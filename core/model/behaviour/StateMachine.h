#pragma once

#include "core/model/Code.h"

#include <optional>

namespace towtank::model {

struct Classifier;
struct Operation;
struct Property;

enum class VertexKind {
    State,
    Final,
    Initial,
    Choice,
    Junction,
    Fork,
    Join,
    ShallowHistory,
    DeepHistory,
    EntryPoint,
    ExitPoint,
    Terminate
};

/// What a state or a transition does.
struct Effect {
    /// As on the diagram.
    std::string label;
    /// Absent if the model only names it.
    std::optional<Code> code;
};

/// Vertices and regions refer to each other by their indexes in the machine.
struct Vertex {
    VertexKind kind = VertexKind::State;
    std::string name;
    source::Range range;
    std::size_t region = 0;
    /// For an entry or exit point, the state on whose border it is.
    std::optional<std::size_t> onState;
    std::optional<Code> invariant;
    std::vector<Effect> entry;
    std::vector<Effect> exit;
    std::vector<Effect> doActivity;
    /// An index into `Behaviours::stateMachines`.
    std::optional<std::size_t> submachine;
};

struct Region {
    std::string name;
    /// Absent for one of the machine's own.
    std::optional<std::size_t> state;
};

struct Trigger {
    enum class Kind { Call, Signal, Time, Change, Creation, Other };

    Kind kind = Kind::Other;
    /// As on the diagram.
    std::string label;
    /// For a call, if the model says which.
    const Operation* operation = nullptr;
    const Classifier* signal = nullptr;
};

struct Transition {
    enum class Kind { External, Internal, Local };

    Kind kind = Kind::External;
    std::string name;
    source::Range range;
    std::size_t source = 0;
    std::size_t target = 0;
    std::vector<Trigger> triggers;
    /// In a protocol machine, the precondition.
    std::optional<Code> guard;
    std::optional<Code> postcondition;
    std::optional<Effect> effect;
};

struct StateMachine {
    std::string name;
    source::Range range;
    /// The class whose objects it describes, if any.
    const Classifier* context = nullptr;
    bool isProtocol = false;
    std::vector<Region> regions;
    std::vector<Vertex> vertices;
    std::vector<Transition> transitions;
    /// If the machine runs, the hidden attribute that holds the name of an object's state.
    const Property* activeState = nullptr;
};

} // namespace towtank::model
