#pragma once

#include "core/model/Type.h"
#include "core/runtime/Value.h"

#include <absl/container/inlined_vector.h>

#include <memory>
#include <span>

namespace towtank::runtime {

inline constexpr std::int64_t largestCollection = 20'000'000;
inline constexpr int deepestValue = 100;

/// The elements of a collection, or the parts of a record.
///
/// Every kind keeps the order of insertion, so that iteration never depends on a hash. A large collection builds a
/// hash index the first time that it is searched.
class Items : public Shared {
public:
    explicit Items(model::CollectionKind kind, const model::Type* recordType = nullptr);
    Items(const Items& other);
    Items& operator=(const Items&) = delete;
    ~Items();

    [[nodiscard]] model::CollectionKind kind() const { return kind_; }
    [[nodiscard]] const model::Type* recordType() const { return recordType_; }
    [[nodiscard]] std::span<const Value> values() const { return {values_.data(), values_.size()}; }
    [[nodiscard]] std::size_t size() const { return values_.size(); }
    [[nodiscard]] bool isTooLarge() const { return size() > largestCollection || depth_ > deepestValue; }
    [[nodiscard]] bool contains(const Value& value) const { return count(value) > 0; }
    [[nodiscard]] std::size_t count(const Value& value) const;
    [[nodiscard]] bool isDistinct() const;

    /// False, with nothing changed, if the kind is unique and has the value.
    bool add(Value value);
    /// The rest do not look for duplicates.
    void append(Value value) {
        if (value.isShared() || index_) {
            account(value);
        }
        values_.push_back(std::move(value));
    }
    void insert(std::size_t position, Value value);
    void erase(std::size_t position);
    void replace(std::size_t position, Value value);
    void reserve(std::size_t size) { values_.reserve(size); }

private:
    struct Index;
    void account(const Value& added);

    model::CollectionKind kind_;
    std::uint8_t depth_ = 1;
    const model::Type* recordType_;
    absl::InlinedVector<Value, 4> values_;
    mutable std::unique_ptr<Index> index_;
};

inline const Items& Value::items() const {
    return *static_cast<const Items*>(body_.shared);
}

inline Items& Value::editItems() {
    if (hasOtherOwners()) {
        *this = adopt(tag(), new Items(items()));
    }
    return *static_cast<Items*>(body_.shared);
}

[[nodiscard]] Value makeCollection(model::CollectionKind kind, std::span<const Value> elements = {});
[[nodiscard]] Value makeRecord(const model::Type* type, std::span<const Value> parts);

/// A collection's elements, nothing for null or invalid, and otherwise the value itself. This is also how the store
/// spares most association ends an allocation.
[[nodiscard]] inline std::span<const Value> elementsOf(const Value& value) {
    if (value.is(Tag::Collection)) {
        return value.items().values();
    }
    return {&value, value.isUndefined() ? 0U : 1U};
}

} // namespace towtank::runtime
