#include "core/runtime/Journal.h"

namespace towtank::runtime {

void Journal::record(Change change) {
    if (change.cell >= lastChanges_.size()) {
        constexpr std::size_t roomAhead = 256;
        lastChanges_.resize(change.cell + roomAhead);
    }
    change.previous = std::exchange(lastChanges_[change.cell], static_cast<std::uint32_t>(changes_.size() + 1));
    changes_.push_back(std::move(change));
}

CallId Journal::record(Call call) {
    calls_.push_back(std::move(call));
    return lastCall();
}

Change Journal::pop() {
    Change change = std::move(changes_.back());
    changes_.pop_back();
    lastChanges_[change.cell] = change.previous;
    if (seen_ > changes_.size()) {
        --seen_;
        undone_.push_back(change);
    }
    return change;
}

void Journal::clear() {
    for (const Change& change : changes_) {
        lastChanges_[change.cell] = 0;
    }
    changes_.clear();
    calls_.clear();
    skipAhead();
}

std::span<const Change> Journal::since(Mark mark) const {
    return std::span(changes_).subspan(static_cast<std::size_t>(mark));
}

const Change* Journal::lastChange(CellId cell, Mark mark) const {
    return cell < lastChanges_.size() ? at(lastChanges_[cell], mark) : nullptr;
}

Mark Journal::afterLastChange(CellId cell, Mark latest) const {
    std::uint32_t link = cell < lastChanges_.size() ? lastChanges_[cell] : 0;
    while (Mark{link} > latest) {
        link = changes_[link - 1].previous;
    }
    return Mark{link};
}

} // namespace towtank::runtime
