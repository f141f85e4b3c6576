#pragma once

#include "core/runtime/Value.h"
#include "core/source/Range.h"

#include <span>
#include <vector>

namespace towtank::bytecode {
struct Function;
}

namespace towtank::runtime {

/// A moment of a run: the number of changes before it.
enum class Mark : std::uint32_t { Start = 0, Now = UINT32_MAX };

/// A call during which something was written. Calls form a tree, so a change knows its whole call stack.
enum class CallId : std::uint32_t { Root = 0 };

/// The statement that made a change.
struct Origin {
    source::Range range;
    CallId call = CallId::Root;
};

struct Call {
    const bytecode::Function* function = nullptr;
    Value self;
    Origin from;
};

struct Change {
    enum class Kind : std::uint8_t { Write, Insert, Erase, Create };

    /// What a `Write` overwrote; otherwise the object that was inserted, erased or created.
    Value value;
    /// For `Create`, the object's first cell.
    CellId cell = 0;
    /// Where in the cell's objects it was inserted or erased.
    std::uint32_t position = 0;
    /// One more than the index of the cell's change before this one; 0 if there is none.
    std::uint32_t previous = 0;
    Kind kind = Kind::Write;
    Origin origin;
};

/// Every write to the object store, oldest first.
///
/// Rollback, `@pre`, blame and invariant checking all read this one log, so they cannot disagree about what an
/// event changed. The changes of each cell are chained, so that its past costs only what happened to it.
class Journal {
public:
    void record(Change change);
    CallId record(Call call);
    /// Removes the last change, which the caller undoes.
    Change pop();
    /// Forgets everything. Marks and call ids from before mean nothing afterwards.
    void clear();

    [[nodiscard]] Mark mark() const { return Mark{static_cast<std::uint32_t>(changes_.size())}; }
    /// Views and pointers are valid until the journal next changes.
    [[nodiscard]] std::span<const Change> since(Mark mark) const;
    /// The cell's newest change at or after `mark`, or null.
    [[nodiscard]] const Change* lastChange(CellId cell, Mark mark) const;
    [[nodiscard]] const Change* changeBefore(const Change& change, Mark mark) const {
        return at(change.previous, mark);
    }
    /// The moment just after the cell's last change up to `latest`; `Start` if there is none.
    [[nodiscard]] Mark afterLastChange(CellId cell, Mark latest = Mark::Now) const;
    [[nodiscard]] const Call& call(CallId id) const { return calls_[static_cast<std::size_t>(id) - 1]; }
    [[nodiscard]] CallId lastCall() const { return CallId{static_cast<std::uint32_t>(calls_.size())}; }
    /// For a run that goes back to a moment when no change or frame knew of the later calls.
    void forgetCallsAfter(CallId id) { calls_.resize(static_cast<std::size_t>(id)); }

    /// Hands each change that the follower has not seen to `see(change, wasUndone)`, in the order in which the store
    /// went through them. A journal has one follower.
    template <typename See>
    void catchUp(See see) {
        for (const Change& change : undone_) {
            see(change, true);
        }
        for (const Change& change : since(Mark{seen_})) {
            see(change, false);
        }
        skipAhead();
    }
    /// Until it is next asked, it keeps nothing for a follower.
    void dropFollower() {
        undone_ = std::vector<Change>();
        seen_ = 0;
    }
    void skipAhead() {
        undone_.clear();
        seen_ = static_cast<std::uint32_t>(changes_.size());
    }

private:
    [[nodiscard]] const Change* at(std::uint32_t link, Mark mark) const {
        return link > static_cast<std::uint32_t>(mark) ? &changes_[link - 1] : nullptr;
    }

    std::vector<Change> changes_;
    std::vector<Call> calls_;
    std::vector<std::uint32_t> lastChanges_;
    std::uint32_t seen_ = 0;
    /// Changes that the follower has seen, and that were undone since.
    std::vector<Change> undone_;
};

} // namespace towtank::runtime
