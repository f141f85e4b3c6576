#pragma once

#include "core/language/Tree.h"
#include "core/model/Model.h"

namespace towtank::language {

/// Which operations change the state, themselves or through what they call.
class Purity {
public:
    Purity() = default;
    /// `bodies` is by operation id, with null for one that has no sound body.
    Purity(const model::Model& model, std::span<const Node* const> bodies);

    /// False, after a report, if the tree changes the state. `query` is the operation whose body it is, if any.
    bool expectNoChange(const Node* tree, source::Diagnostics& diagnostics,
                        const model::Operation* query = nullptr) const;

private:
    /// A place where running the node changes the state, or null.
    [[nodiscard]] const Node* changeBy(const Node& node) const;

    const model::Model* model_ = nullptr;
    /// By operation id.
    std::vector<const Node*> changes_;
};

} // namespace towtank::language
