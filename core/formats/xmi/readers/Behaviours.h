#pragma once

#include "core/formats/xmi/readers/Import.h"
#include "core/model/behaviour/Behaviours.h"

namespace towtank::formats::xmi {

/// Where elements stand in a list of the model.
class Indexes {
public:
    void add(const Element& element, std::size_t index) {
        element.isRead = true;
        indexes_[&element] = index;
    }
    [[nodiscard]] std::optional<std::size_t> of(const Element* element) const {
        const auto found = indexes_.find(element);
        return found == indexes_.end() ? std::nullopt : std::optional(found->second);
    }

private:
    absl::flat_hash_map<const Element*, std::size_t> indexes_;
};

/// Behaviours refer to each other, so all have their indexes before any is read.
struct BehaviourIndexes {
    Indexes stateMachines;
    Indexes interactions;
    Indexes activities;
};

[[nodiscard]] model::StateMachine readStateMachine(Import& import, const BehaviourIndexes& indexes,
                                                   const Element& element);
[[nodiscard]] model::Interaction readInteraction(Import& import, const BehaviourIndexes& indexes,
                                                 const Element& element);
[[nodiscard]] model::Activity readActivity(Import& import, const BehaviourIndexes& indexes, const Element& element);

/// The class that a behaviour describes, or null.
[[nodiscard]] const model::Classifier* contextOf(const Import& import, const Element& behaviour);

/// Nothing if it is no node of an activity.
[[nodiscard]] std::optional<model::NodeKind> nodeKindOf(const Element& element);

} // namespace towtank::formats::xmi
