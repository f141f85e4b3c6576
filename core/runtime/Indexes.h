#pragma once

#include "core/runtime/Tables.h"

namespace towtank::runtime {

/// Answers the questions that the compiler found worth keeping (`bytecode::IndexDefinition`), where a table pays.
///
/// Each answer may be unset, and the bytecode then goes on to the plain loop. So an index is never needed for a
/// result, and without `isEnabled` the same program is the oracle for them.
class Indexes {
public:
    [[nodiscard]] Value summarize(World& world, std::uint32_t index, const Value& owner);
    [[nodiscard]] Value narrow(World& world, std::uint32_t index, const Value& owner, const Value& key);
    void catchUp(Store& store) { tables_.catchUp(store); }
    [[nodiscard]] Tables& tables() { return tables_; }

    /// A collection with fewer elements is left to the plain loop.
    std::size_t smallestIndexed = 32;
    bool isEnabled = true;

private:
    /// The table for the question, unless the plain loop should answer it.
    [[nodiscard]] std::optional<Tables::Id> tableFor(World& world, const bytecode::IndexDefinition& index,
                                                     const Value& owner);

    Tables tables_;
    std::vector<bool> wasAsked_;
};

} // namespace towtank::runtime
