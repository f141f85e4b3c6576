#pragma once

#include <array>
#include <string_view>

namespace towtank::formats::xmi {

// UML's words for the model's enumerations, in their order. Readers and writers share them.

/// `model::VertexKind`; the first is no pseudostate.
inline constexpr auto pseudostateKinds =
    std::to_array<std::string_view>({"state", "final", "initial", "choice", "junction", "fork", "join",
                                     "shallowHistory", "deepHistory", "entryPoint", "exitPoint", "terminate"});

/// `model::Message::Kind`
inline constexpr auto messageSorts = std::to_array<std::string_view>(
    {"synchCall", "asynchCall", "asynchSignal", "createMessage", "deleteMessage", "reply"});

/// `model::NodeKind`, as far as each has one metaclass.
inline constexpr auto nodeMetaclasses =
    std::to_array<std::string_view>({"InitialNode", "ActivityFinalNode", "FlowFinalNode", "DecisionNode", "MergeNode",
                                     "ForkNode", "JoinNode", "ActivityParameterNode"});

/// `model::Language`, but for `Other`.
inline constexpr auto languageNames = std::to_array<std::string_view>({"OCL", "USE OCL", "JAL", "SOIL"});

} // namespace towtank::formats::xmi
