#pragma once

#include <cstdint>
#include <vector>

namespace towtank::runtime {

/// Who has read what: for each subject its readers, and for each reader its subjects. Both are small dense numbers.
///
/// Each pair is one entry on two linked lists, so forgetting a reader costs what it has read and nothing goes stale.
class ReadIndex {
public:
    void add(std::uint32_t reader, std::uint32_t subject);
    void forget(std::uint32_t reader);

    /// `visit` must not change the index.
    template <typename Visit>
    void forEachReader(std::uint32_t subject, Visit visit) const {
        for (std::uint32_t at = subject < bySubject_.size() ? bySubject_[subject] : none; at != none;
             at = entries_[at].next) {
            visit(entries_[at].reader);
        }
    }

private:
    static constexpr std::uint32_t none = 0;

    struct Entry {
        std::uint32_t reader = 0;
        std::uint32_t subject = 0;
        std::uint32_t previous = none;
        std::uint32_t next = none;
        /// Also chains the free entries.
        std::uint32_t nextOfReader = none;
    };

    /// The first one is a dummy that takes the writes meant for `none`.
    std::vector<Entry> entries_ = {Entry{}};
    std::vector<std::uint32_t> bySubject_;
    std::vector<std::uint32_t> byReader_;
    std::uint32_t free_ = none;
};

} // namespace towtank::runtime
