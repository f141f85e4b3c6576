#include "core/runtime/Tally.h"

namespace towtank::runtime {

using bytecode::Summary;

bool Tally::isTroubled(const Value& result) const {
    const bool isExtreme = summary_ == Summary::Largest || summary_ == Summary::Smallest;
    return result.is(Tag::Invalid) || (summary_ == Summary::Sum && !Total::takes(result)) ||
           (isExtreme && result.is(Tag::Null));
}

bool Tally::hasBuckets() const {
    return summary_ == Summary::Distinct || summary_ == Summary::Variety || summary_ == Summary::Keys;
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
        total_.add(result, sign);
    } else if (summary_ == Summary::Largest || summary_ == Summary::Smallest) {
        auto& occurrences = occurrences_[result];
        occurrences += sign;
        if (occurrences == 0) {
            occurrences_.erase(result);
        }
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
        return total_.value().isNumber() ? total_.value() : Value();
    case Summary::Largest:
        return occurrences_.empty() ? Value() : occurrences_.rbegin()->first;
    case Summary::Smallest:
        return occurrences_.empty() ? Value() : occurrences_.begin()->first;
    case Summary::Variety:
        return Value::integer(counted_ - repeated_);
    case Summary::Keys:
        return Value::boolean(true);
    case Summary::Whole:
        return whole_;
    }
    return {};
}

} // namespace towtank::runtime
