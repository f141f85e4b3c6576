#pragma once

#include "core/runtime/Machine.h"
#include "core/runtime/ReadIndex.h"
#include "core/runtime/Tally.h"

#include <absl/container/flat_hash_set.h>

#include <deque>
#include <functional>
#include <map>

namespace towtank::runtime {

/// Keeps the results of functions over stored collections up to date, at the cost of what has changed.
///
/// A table has a row for each object in one cell, with the result of the table's function for it and what that
/// evaluation read. A change in the journal marks the rows that read the cell; only they are evaluated again. Rows
/// may read other tables, and are then marked by a signal, but only when the part that they read turns out different.
/// Invariants, multiplicities and indexes are all such tables.
class Tables {
public:
    enum class Id : std::uint32_t {};

    struct Definition {
        /// `Store::noCell` for a table with a single row.
        CellId source = Store::noCell;
        /// Null stands for the rules of the class diagram.
        const bytecode::Function* function = nullptr;
        /// The function's second argument.
        Value owner;
        bytecode::Summary summary = bytecode::Summary::Keys;
        /// The function is a constraint. The objects that it does not hold for have the key false.
        bool isRule = false;
    };

    /// The table that has this source and function, made if need be.
    Id open(const Store& store, const Definition& definition);
    /// Marks the rows that the journal's news affect. It evaluates nothing.
    void catchUp(Store& store);

    /// The table's summary, up to date; unset if it has none. A row being evaluated now depends on it.
    [[nodiscard]] Value answer(World& world, Id id);
    /// After `answer`: the objects whose result is `key`, in no order. A row being evaluated now depends on them.
    [[nodiscard]] std::vector<Value> objectsWith(Id id, const Value& key);
    [[nodiscard]] std::size_t countWith(Id id, const Value& key);

    /// Brings the rules up to date, and hands each that it has had to look at to `see`.
    void refreshRules(World& world, const std::function<void(Id)>& see);
    /// The class of each object that has come or gone since this was last called.
    [[nodiscard]] absl::flat_hash_set<std::uint32_t> takeNewClasses() { return std::exchange(newClasses_, {}); }

    [[nodiscard]] bool isEvaluating() const { return !evaluating_.empty(); }
    /// Makes the row being evaluated depend on a cell.
    void noteRead(CellId cell);
    /// How many rows have been evaluated so far.
    [[nodiscard]] std::int64_t evaluations() const { return evaluations_; }

    /// What `Checker` knows of its tables. It is kept with them, so that all who check one world share it.
    struct Rules {
        /// A rule gets its table when its class gets its first object, so a run pays only for the classes that it uses.
        absl::flat_hash_set<std::uint32_t> knownClasses;
        absl::flat_hash_map<Id, const model::Constraint*> invariants;
        /// By the invariant's id, with -1 for the class diagram.
        std::map<std::int64_t, Id> failing;
    };
    Rules rules;

private:
    using RowId = std::uint32_t;

    struct Row {
        Value object;
        Value result;
        Id table = {};
        bool isStale = false;
    };

    struct Table {
        Definition definition;
        Tally tally;
        absl::flat_hash_map<ObjectId, RowId> rows;
        std::vector<RowId> stale;
        /// What its readers last saw, and the signal that tells them of another.
        Value answer;
        std::uint32_t signal = 0;
        bool isRefreshing = false;
        bool isQueued = false;
    };

    [[nodiscard]] Table& table(Id id) { return tables_[static_cast<std::size_t>(id)]; }
    void follow(const Change& change, bool wasUndone);
    void addRow(Id id, const Value& object);
    void removeRow(Id id, ObjectId object);
    void enqueue(Id id);
    void markStale(RowId row);
    void fire(std::uint32_t signal);
    void dependOn(std::uint32_t& signal);
    void settleIndexes(World& world);
    void refresh(World& world, Id id);
    /// False if the evaluation ran into a limit.
    bool evaluate(World& world, RowId row);
    void setResult(RowId row, Value result);

    std::deque<Table> tables_;
    std::multimap<CellId, Id> bySource_;
    /// Whether a cell may be the source of a table, which spares most changes a search.
    std::vector<bool> isSource_;
    std::vector<Row> rows_;
    std::vector<std::uint32_t> positions_;
    std::vector<RowId> freeRows_;
    ReadIndex cellReaders_;
    ReadIndex signalReaders_;
    std::uint32_t signals_ = 0;
    /// The indexes, and the rules, that are out of date.
    std::vector<Id> queue_;
    std::vector<Id> ruleQueue_;
    absl::flat_hash_set<std::uint32_t> newClasses_;
    std::vector<RowId> evaluating_;
    /// One for each level of `evaluating_`.
    std::deque<std::pair<Machine, ReadSet>> evaluators_;
    std::int64_t evaluations_ = 0;
};

} // namespace towtank::runtime
