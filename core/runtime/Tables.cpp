#include "core/runtime/Tables.h"

#include "core/runtime/Structure.h"
#include "core/runtime/World.h"

#include <array>

namespace towtank::runtime {

Tables::Id Tables::open(const Store& store, const Definition& definition) {
    for (auto [found, last] = bySource_.equal_range(definition.source); found != last; ++found) {
        if (table(found->second).definition.function == definition.function) {
            return found->second;
        }
    }
    const auto id = static_cast<Id>(tables_.size());
    Table& opened = tables_.emplace_back(Table{definition, Tally(definition.summary)});
    bySource_.emplace(definition.source, id);
    enqueue(id);
    if (definition.source == Store::noCell) {
        addRow(id, Value::null());
        return id;
    }
    isSource_.resize(std::max<std::size_t>(isSource_.size(), definition.source + 1));
    isSource_[definition.source] = true;
    const std::span<const Value> objects = elementsOf(store[definition.source]);
    opened.rows.reserve(objects.size());
    opened.tally.expect(definition.isRule ? 0 : objects.size());
    for (const Value& object : objects) {
        addRow(id, object);
    }
    return id;
}

void Tables::catchUp(Store& store) {
    if (tables_.empty()) {
        store.journal().skipAhead();
    } else {
        store.journal().catchUp([this](const Change& change, bool wasUndone) { follow(change, wasUndone); });
    }
}

void Tables::follow(const Change& change, bool wasUndone) {
    cellReaders_.forEachReader(change.cell, [this](RowId row) { markStale(row); });
    if (change.cell == Store::everyObject) {
        newClasses_.insert(change.value.classifier());
    }
    if (change.kind == Change::Kind::Create && wasUndone) {
        // Another object will get these cells. The tables over them are empty by now.
        bySource_.erase(bySource_.lower_bound(change.cell), bySource_.lower_bound(Store::noCell));
    }
    const bool movesObject = change.kind == Change::Kind::Insert || change.kind == Change::Kind::Erase;
    if (!movesObject || change.cell >= isSource_.size() || !isSource_[change.cell]) {
        return;
    }
    for (auto [found, last] = bySource_.equal_range(change.cell); found != last; ++found) {
        if ((change.kind == Change::Kind::Insert) != wasUndone) {
            addRow(found->second, change.value);
        } else {
            removeRow(found->second, change.value.id());
        }
    }
}

void Tables::addRow(Id id, const Value& object) {
    if (freeRows_.empty()) {
        freeRows_.push_back(static_cast<RowId>(rows_.size()));
        rows_.emplace_back();
        positions_.emplace_back();
    }
    const RowId row = freeRows_.back();
    freeRows_.pop_back();
    rows_[row] = {.object = object, .table = id};
    table(id).rows[object.id()] = row;
    markStale(row);
}

void Tables::removeRow(Id id, ObjectId object) {
    const RowId row = table(id).rows.extract(object).mapped();
    cellReaders_.forget(row);
    signalReaders_.forget(row);
    setResult(row, Value());
    rows_[row].isStale = false;
    freeRows_.push_back(row);
    enqueue(id);
}

void Tables::enqueue(Id id) {
    if (!std::exchange(table(id).isQueued, true)) {
        (table(id).definition.isRule ? ruleQueue_ : queue_).push_back(id);
    }
}

void Tables::markStale(RowId row) {
    if (!std::exchange(rows_[row].isStale, true)) {
        table(rows_[row].table).stale.push_back(row);
        enqueue(rows_[row].table);
    }
}

void Tables::fire(std::uint32_t signal) {
    if (signal != 0) {
        signalReaders_.forEachReader(signal, [this](RowId row) { markStale(row); });
    }
}

void Tables::dependOn(std::uint32_t& signal) {
    // At once, not when the evaluation ends: it may itself bring about the signal.
    if (isEvaluating()) {
        signal = signal == 0 ? ++signals_ : signal;
        signalReaders_.add(evaluating_.back(), signal);
    }
}

void Tables::noteRead(CellId cell) {
    if (isEvaluating()) {
        cellReaders_.add(evaluating_.back(), cell);
    }
}

Value Tables::answer(World& world, Id id) {
    constexpr std::size_t deepestNesting = 32;
    if (table(id).isRefreshing || evaluating_.size() >= deepestNesting) {
        return {};
    }
    if (isEvaluating()) {
        refresh(world, id);
    } else {
        // A row that looks fresh may have read an index that is not.
        settleIndexes(world);
        refresh(world, id);
    }
    dependOn(table(id).signal);
    return table(id).answer;
}

std::vector<Value> Tables::objectsWith(Id id, const Value& key) {
    Tally::Bucket& bucket = table(id).tally.bucket(key);
    dependOn(bucket.signal);
    std::vector<Value> objects;
    objects.reserve(bucket.rows.size());
    for (const RowId row : bucket.rows) {
        objects.push_back(rows_[row].object);
    }
    return objects;
}

std::size_t Tables::countWith(Id id, const Value& key) {
    return table(id).tally.bucket(key).rows.size();
}

void Tables::settleIndexes(World& world) {
    while (!queue_.empty()) {
        const Id id = queue_.back();
        queue_.pop_back();
        table(id).isQueued = false;
        refresh(world, id);
    }
}

void Tables::refreshRules(World& world, const std::function<void(Id)>& see) {
    std::vector<Id> unfinished;
    for (settleIndexes(world); !ruleQueue_.empty(); settleIndexes(world)) {
        const Id id = ruleQueue_.back();
        ruleQueue_.pop_back();
        table(id).isQueued = false;
        refresh(world, id);
        see(id);
        unfinished.insert(unfinished.end(), table(id).stale.empty() ? 0 : 1, id);
    }
    for (const Id id : unfinished) {
        enqueue(id);
    }
}

void Tables::refresh(World& world, Id id) {
    Table& refreshed = table(id);
    refreshed.isRefreshing = true;
    // After one row has run into a limit, the others would too, each at the same cost.
    bool isWithinLimits = true;
    while (isWithinLimits && !refreshed.stale.empty()) {
        const RowId row = refreshed.stale.back();
        refreshed.stale.pop_back();
        if (rows_[row].isStale && rows_[row].table == id) {
            isWithinLimits = evaluate(world, row);
        }
    }
    refreshed.isRefreshing = false;
    if (Value answer = refreshed.tally.answer(); !answer.isSameAs(refreshed.answer)) {
        refreshed.answer = std::move(answer);
        fire(refreshed.signal);
    }
}

bool Tables::evaluate(World& world, RowId row) {
    ++evaluations_;
    rows_[row].isStale = false;
    cellReaders_.forget(row);
    signalReaders_.forget(row);
    if (evaluators_.size() == evaluating_.size()) {
        evaluators_.emplace_back();
    }
    auto& [machine, reads] = evaluators_[evaluating_.size()];
    const Definition& definition = table(rows_[row].table).definition;
    reads.clear();
    Value result;
    bool isWithinLimits = true;
    evaluating_.push_back(row);
    if (definition.function == nullptr) {
        result = Value::boolean(structureFaultsOf(world, Value(rows_[row].object), &reads).empty());
    } else {
        machine.start(*definition.function, std::array{rows_[row].object, definition.owner});
        const bool isDone = machine.runWithin(world, {.budget = world.limits.steps, .reads = &reads}) == Status::Done;
        result = isDone ? machine.result() : Value::invalid(Reason::Stated);
        isWithinLimits = isDone || machine.fault().kind != bytecode::FailureKind::Limit;
    }
    evaluating_.pop_back();
    for (const CellId cell : reads) {
        cellReaders_.add(row, cell);
    }
    setResult(row, !definition.isRule ? std::move(result) : result.isTrue() ? Value() : Value::boolean(false));
    return isWithinLimits;
}

void Tables::setResult(RowId row, Value result) {
    Value& kept = rows_[row].result;
    if (result.isSameAs(kept) || (result.is(Tag::String) && equal(result, kept))) {
        return;
    }
    Tally& tally = table(rows_[row].table).tally;
    fire(tally.remove(row, kept, positions_));
    kept = std::move(result);
    fire(tally.add(row, kept, positions_));
}

} // namespace towtank::runtime
