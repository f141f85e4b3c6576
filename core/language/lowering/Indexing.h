#pragma once

#include "core/language/lowering/Joins.h"
#include "core/language/lowering/Lowering.h"
#include "core/language/typing/Builder.h"

#include <absl/container/flat_hash_map.h>

namespace towtank::language {

/// Rewrites a unit's OCL so that the runtime can answer its questions about large stored collections from indexes.
///
/// - A chain of `select` and `collect` that ends in a verdict, a count or a sum is fused into one function of the
///   element, whose results the runtime keeps summarised.
/// - An iterator that only elements with a certain key can affect runs over just those.
/// - In an invariant, what does not depend on the object is evaluated once for all objects.
///
/// The plain form stays in the tree, for when the runtime has no answer.
class Indexing {
public:
    Indexing(bytecode::Program& program, Arena& arena, std::vector<Variable> variables, bool hoists)
        : program_(program), make_(arena), variables_(std::move(variables)), hoists_(hoists) {}

    [[nodiscard]] const Node* rewrite(const Node* node);
    /// The unit's, and those that the rewrites added.
    [[nodiscard]] const std::vector<Variable>& variables() const { return variables_; }

private:
    /// A collection that is one cell of the store.
    struct Stored {
        bytecode::IndexDefinition index;
        const Node* owner = nullptr;
        /// The owner, if it is a variable.
        std::optional<VariableId> ownerVariable;
    };

    [[nodiscard]] std::optional<Stored> storedAs(const Node& collection) const;
    /// Whether the function's result follows from the element, the owner and the present state alone.
    [[nodiscard]] static bool canKeep(const Node& function, VariableId element, const Stored& stored);
    const Node* rewriteOperands(const Node& node);
    const Node* summarized(const Node& node);
    const Node* hoisted(const Node& node);
    /// The node with a narrowed source, or null.
    const Node* joined(const Node& node);
    const Node* narrowed(const Node& source, VariableId element, std::span<const JoinKey> keys, bool keepsOrder);
    /// What one element of the innermost source contributes to `chain`, given the function `rest` of what it yields.
    const Node* fuse(const Node& chain, VariableId yielded, const Node* rest, VariableId& element);
    const Node* choose(const Node* condition, const Node* then, const Node* otherwise);
    Node* indexed(bytecode::Op op, Stored stored, VariableId element, const Node* function, const Node* plain,
                  const Node* key = nullptr);
    VariableId temporary(const model::Type* type);

    bytecode::Program& program_;
    Builder make_;
    std::vector<Variable> variables_;
    bool hoists_;
    /// A body stands both in an index's function and in the plain form, and must share its own indexes between them.
    absl::flat_hash_map<const Node*, const Node*> rewritten_;
};

} // namespace towtank::language
