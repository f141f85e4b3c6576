#pragma once

#include "core/model/Code.h"

#include <cstdint>

namespace towtank::model {

struct Classifier;
struct Operation;
struct StateMachine;

enum class ConstraintKind { Invariant, Precondition, Postcondition };

struct Constraint {
    std::uint32_t id = 0;
    ConstraintKind kind = ConstraintKind::Invariant;
    /// An unnamed one is numbered by `Model`: `inv1`, `pre2`.
    std::string name;
    source::Range range;
    const Classifier* context = nullptr;
    /// Null for an invariant.
    const Operation* operation = nullptr;
    Code code;
    /// USE's `existential inv`: some object must satisfy it, not each.
    bool isExistential = false;
    /// Set if no user wrote it, and it stands for this protocol machine. As a precondition it says that a transition
    /// accepts the call; as a postcondition, that one of those completes, which it then takes.
    const StateMachine* machine = nullptr;

    /// Whether it is one verdict on the whole state, rather than one for each object of its context.
    [[nodiscard]] bool isGlobal() const;
    /// `Class::name`, or `Class::operation::name`
    [[nodiscard]] std::string qualifiedName() const;
};

} // namespace towtank::model
