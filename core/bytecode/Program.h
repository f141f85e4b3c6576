#pragma once

#include "core/bytecode/Function.h"
#include "core/model/Model.h"

namespace towtank::bytecode {

/// What an index answers about the values of its function over a collection.
enum class Summary : std::uint8_t {
    None,     ///< no element has a value
    Some,     ///< one has
    Count,    ///< how many have
    Distinct, ///< no two have the same
    Sum,
    Largest,
    Smallest,
    Variety, ///< how many different values there are
    Keys,    ///< which elements have a given value
    Whole,   ///< there is no collection: it keeps the value of an expression that has no variables
};

/// A question about a stored collection that the runtime may keep answered as the state changes.
struct IndexDefinition {
    Summary summary = Summary::None;
    /// Of an element and the collection's owner. It leaves its result unset to pass over the element.
    FunctionId function = FunctionId::None;
    /// The collection is this association end of the owner, or else all the objects of this class.
    const model::Property* end = nullptr;
    const model::Classifier* extent = nullptr;
    /// Whether the elements found must come in the collection's order.
    bool keepsOrder = false;
};

struct Test {
    std::string name;
    source::Range range;
    FunctionId function = FunctionId::None;
};

/// A compiled project. It does not change once built, so any number of runs and threads may share it.
/// What did not compile is there too, as a function that ends the run with `Op::Unavailable`.
struct Program {
    explicit Program(const model::Model& completed);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    const model::Model* model = nullptr;
    std::deque<Function> functions;
    /// By operation id: with its contracts, and without.
    std::vector<FunctionId> entries;
    std::vector<FunctionId> bodies;
    /// By constraint id.
    std::vector<FunctionId> constraints;
    /// By classifier id: gives a new object its initial values and returns it. `None` if there are none.
    std::vector<FunctionId> initializers;
    /// By property id: the objects at an end that only a machine can read, as a collection. `None` for the others.
    std::vector<FunctionId> computedEnds;
    FunctionId staticInitializer = FunctionId::None;
    std::vector<IndexDefinition> indexes;
    std::vector<Test> tests;

    // The model's elements by id, without the cost of a deque.
    std::vector<const model::Classifier*> classifiers;
    std::vector<const model::Property*> properties;
    std::vector<const model::Operation*> operations;
    std::vector<const Function*> functionTable;

    [[nodiscard]] const Function& function(FunctionId id) const { return *functionTable[static_cast<std::size_t>(id)]; }

    /// Makes room for a function, so that others can call it before it is lowered.
    FunctionId reserve();
    [[nodiscard]] Function& edit(FunctionId id) { return functions[static_cast<std::size_t>(id)]; }
};

} // namespace towtank::bytecode
