#include "core/runtime/Tally.h"

namespace towtank::runtime {

using bytecode::Summary;

bool Tally::isTroubled(const Value& result) const {
    // A sum of reals depends on the order of its terms.
    return result.is(Tag::Invalid) || (summary_ == Summary::Sum && !result.is(Tag::Integer));
}

bool Tally::hasBuckets() const {
    return summary_ == Summary::Distinct || summary_ == Summary::Keys;
}

void Tally::expect(std::size_t rows) {
    if (hasBuckets()) {
        buckets_.reserve(rows);
    }
}

bool Tally::count(const Value& result, std::int64_t sign) {
    if (result.is(Tag::Unset)) {
        return false;
    }
    if (isTroubled(result)) {
        troubled_ += sign;
        return false;
    }
    counted_ += sign;
    if (summary_ == Summary::Sum) {
        sum_ += static_cast<decltype(sum_)>(result.asInteger()) * sign;
    } else if (summary_ == Summary::Whole) {
        whole_ = result;
    }
    return hasBuckets();
}

std::uint32_t Tally::add(std::uint32_t row, const Value& result, std::vector<std::uint32_t>& positions) {
    if (!count(result, 1)) {
        return 0;
    }
    Bucket& found = buckets_[result];
    repeated_ += found.rows.empty() ? 0 : 1;
    positions[row] = static_cast<std::uint32_t>(found.rows.size());
    found.rows.push_back(row);
    return found.signal;
}

std::uint32_t Tally::remove(std::uint32_t row, const Value& result, std::vector<std::uint32_t>& positions) {
    if (!count(result, -1)) {
        return 0;
    }
    const auto found = buckets_.find(result);
    auto& [rows, signal] = found->second;
    const std::uint32_t changed = signal;
    rows[positions[row]] = rows.back();
    positions[rows.back()] = positions[row];
    rows.pop_back();
    if (!rows.empty()) {
        --repeated_;
    } else if (signal == 0) {
        buckets_.erase(found);
    }
    return changed;
}

Value Tally::answer() const {
    if (troubled_ > 0) {
        return {};
    }
    switch (summary_) {
    case Summary::None:
    case Summary::Some:
        return Value::boolean((counted_ > 0) == (summary_ == Summary::Some));
    case Summary::Count:
        return Value::integer(counted_);
    case Summary::Distinct:
        return Value::boolean(repeated_ == 0);
    case Summary::Sum:
        return sum_ == static_cast<std::int64_t>(sum_) ? Value::integer(static_cast<std::int64_t>(sum_)) : Value();
    case Summary::Keys:
        return Value::boolean(true);
    case Summary::Whole:
        return whole_;
    }
    return {};
}

} // namespace towtank::runtime
