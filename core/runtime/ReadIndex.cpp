#include "core/runtime/ReadIndex.h"

namespace towtank::runtime {
namespace {

std::uint32_t& grownTo(std::vector<std::uint32_t>& heads, std::uint32_t index) {
    if (index >= heads.size()) {
        heads.resize(index + 1 + heads.size() / 2);
    }
    return heads[index];
}

} // namespace

void ReadIndex::add(std::uint32_t reader, std::uint32_t subject) {
    std::uint32_t& first = grownTo(bySubject_, subject);
    if (first != none && entries_[first].reader == reader) {
        return;
    }
    std::uint32_t at = free_;
    if (at == none) {
        at = static_cast<std::uint32_t>(entries_.size());
        entries_.emplace_back();
    } else {
        free_ = entries_[at].nextOfReader;
    }
    std::uint32_t& firstOfReader = grownTo(byReader_, reader);
    entries_[at] = {.reader = reader, .subject = subject, .next = first, .nextOfReader = firstOfReader};
    entries_[first].previous = at;
    first = firstOfReader = at;
}

void ReadIndex::forget(std::uint32_t reader) {
    for (std::uint32_t& at = grownTo(byReader_, reader); at != none;) {
        const Entry entry = entries_[at];
        (entry.previous == none ? bySubject_[entry.subject] : entries_[entry.previous].next) = entry.next;
        entries_[entry.next].previous = entry.previous;
        entries_[at].nextOfReader = free_;
        free_ = at;
        at = entry.nextOfReader;
    }
}

} // namespace towtank::runtime
