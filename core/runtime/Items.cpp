#include "core/runtime/Items.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace towtank::runtime {

struct Items::Index {
    absl::flat_hash_map<Value, std::uint32_t, ValueHash, ValueEqual> counts;
};

Items::Items(model::CollectionKind kind, const model::Type* recordType) : kind_(kind), recordType_(recordType) {}

// NOLINTNEXTLINE(bugprone-copy-constructor-init): a copy starts without owners
Items::Items(const Items& other)
    : Shared(), kind_(other.kind_), depth_(other.depth_), recordType_(other.recordType_), values_(other.values_) {}

Items::~Items() = default;

std::size_t Items::count(const Value& value) const {
    constexpr std::size_t longestScan = 24;
    if (!index_ && size() <= longestScan) {
        const auto isIt = [&value](const Value& element) {
            return element.isSameAs(value) || (!value.is(Tag::Object) && equal(element, value));
        };
        return std::ranges::count_if(values_, isIt);
    }
    if (!index_) {
        index_ = std::make_unique<Index>();
        index_->counts.reserve(size());
        for (const Value& element : values_) {
            ++index_->counts[element];
        }
    }
    const auto found = index_->counts.find(value);
    return found == index_->counts.end() ? 0 : found->second;
}

bool Items::isDistinct() const {
    // The first count builds the index, if the collection is large enough to have one.
    const auto isAlone = [this](const Value& element) { return count(element) == 1; };
    return size() == 0 ||
           (isAlone(values_[0]) && (index_ ? index_->counts.size() == size() : std::ranges::all_of(values_, isAlone)));
}

bool Items::add(Value value) {
    if (model::isUnique(kind_) && contains(value)) {
        return false;
    }
    append(std::move(value));
    return true;
}

void Items::insert(std::size_t position, Value value) {
    account(value);
    values_.insert(values_.begin() + position, std::move(value));
}

void Items::erase(std::size_t position) {
    if (index_) {
        const auto found = index_->counts.find(values_[position]);
        if (--found->second == 0) {
            index_->counts.erase(found);
        }
    }
    values_.erase(values_.begin() + position);
}

void Items::replace(std::size_t position, Value value) {
    index_.reset();
    account(value);
    values_[position] = std::move(value);
}

void Items::account(const Value& added) {
    if (added.is(Tag::Collection) || added.is(Tag::Record)) {
        depth_ = std::max<std::uint8_t>(depth_, std::min(added.items().depth_ + 1, deepestValue + 1));
    }
    if (index_) {
        ++index_->counts[added];
    }
}

Value makeCollection(model::CollectionKind kind, std::span<const Value> elements) {
    Value collection = Value::adopt(Tag::Collection, new Items(kind));
    Items& items = collection.editItems();
    items.reserve(elements.size());
    for (const Value& element : elements) {
        items.add(element);
    }
    return collection;
}

Value makeRecord(const model::Type* type, std::span<const Value> parts) {
    Value record = Value::adopt(Tag::Record, new Items(model::CollectionKind::Sequence, type));
    for (const Value& part : parts) {
        record.editItems().append(part);
    }
    return record.items().isTooLarge() ? Value::invalid(Reason::TooLarge) : record;
}

} // namespace towtank::runtime
