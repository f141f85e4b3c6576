#pragma once

#include "core/bytecode/Program.h"
#include "core/runtime/Total.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>

#include <map>

namespace towtank::runtime {

/// The summary of a table's results, kept up to date as results come and go, each in constant time.
///
/// An unset result is passed over. One that the summary cannot account for exactly, such as invalid, leaves it
/// without an answer, and the plain loop then decides.
class Tally {
public:
    /// The rows that have one result.
    struct Bucket {
        absl::InlinedVector<std::uint32_t, 2> rows;
        /// What its readers depend on; 0 if it has had none.
        std::uint32_t signal = 0;
    };

    explicit Tally(bytecode::Summary summary) : summary_(summary) {}

    /// `positions` is indexed by row, and says where each stands in its bucket.
    /// Both return the signal of the bucket that they changed, or 0.
    std::uint32_t add(std::uint32_t row, const Value& result, std::vector<std::uint32_t>& positions);
    std::uint32_t remove(std::uint32_t row, const Value& result, std::vector<std::uint32_t>& positions);

    /// Unset if there is none. For `Summary::Keys`, true if the buckets are complete.
    [[nodiscard]] Value answer() const;
    /// Makes an empty one if need be, to stand for the readers that found nothing.
    [[nodiscard]] Bucket& bucket(const Value& key) { return buckets_[key]; }
    void expect(std::size_t rows);

private:
    [[nodiscard]] bool isTroubled(const Value& result) const;
    [[nodiscard]] bool hasBuckets() const;
    /// True if the result belongs in a bucket.
    bool count(const Value& result, std::int64_t sign);

    bytecode::Summary summary_;
    std::int64_t counted_ = 0;
    std::int64_t troubled_ = 0;
    std::int64_t repeated_ = 0;
    Total total_;
    /// For the largest and the smallest: how often each result occurs.
    std::map<Value, std::int64_t, ValueOrder> occurrences_;
    Value whole_;
    absl::flat_hash_map<Value, Bucket, ValueHash, ValueEqual> buckets_;
};

} // namespace towtank::runtime
