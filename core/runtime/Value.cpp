#include "core/runtime/Value.h"

#include "core/runtime/Items.h"
#include "core/runtime/Text.h"

#include <absl/hash/hash.h>

#include <algorithm>
#include <cmath>

namespace towtank::runtime {
namespace {

template <typename T>
int order(T left, T right) {
    return left < right ? -1 : right < left ? 1 : 0;
}

/// One value for all the numbers that count as equal: an integer if it is whole.
Value canonicalNumber(const Value& number) {
    if (number.is(Tag::Integer)) {
        return number;
    }
    const auto isWhole = [](double real) { return std::abs(real) < 0x1p63 && real == std::floor(real); };
    double real = number.asReal();
    if (!isWhole(real) && std::isfinite(real)) {
        constexpr std::uint64_t noise = 0x3F;
        real = std::bit_cast<double>((std::bit_cast<std::uint64_t>(real) + noise / 2) & ~noise);
    }
    return isWhole(real) ? Value::integer(static_cast<std::int64_t>(real)) : Value::real(real);
}

bool haveSameShape(const model::Type* left, const model::Type* right) {
    const auto name = &model::TuplePart::name;
    return left == right ||
           (left->classifier == right->classifier && std::ranges::equal(left->parts, right->parts, {}, name, name));
}

bool equalItems(const Items& left, const Items& right) {
    if (left.kind() != right.kind() || left.size() != right.size() ||
        !haveSameShape(left.recordType(), right.recordType())) {
        return false;
    }
    if (model::isOrdered(left.kind())) {
        return std::ranges::equal(left.values(), right.values(), ValueEqual());
    }
    return std::ranges::all_of(left.values(), [&](const Value& element) {
        return right.count(element) == (model::isUnique(left.kind()) ? 1 : left.count(element));
    });
}

int compareItems(const Items& left, const Items& right) {
    const auto inOrder = [](const Items& items) {
        std::vector<Value> values(items.values().begin(), items.values().end());
        if (!model::isOrdered(items.kind())) {
            std::ranges::sort(values, ValueOrder());
        }
        return values;
    };
    const std::vector<Value> lefts = inOrder(left);
    const std::vector<Value> rights = inOrder(right);
    for (std::size_t i = 0; i < std::min(lefts.size(), rights.size()); ++i) {
        if (const int difference = compare(lefts[i], rights[i]); difference != 0) {
            return difference;
        }
    }
    return order(std::pair(lefts.size(), left.kind()), std::pair(rights.size(), right.kind()));
}

} // namespace

void Value::destroy(Tag tag, Shared* shared) {
    if (tag == Tag::String) {
        delete static_cast<Text*>(shared);
    } else {
        delete static_cast<Items*>(shared);
    }
}

bool equal(const Value& left, const Value& right) {
    if (left.isNumber() && right.isNumber()) {
        return canonicalNumber(left).isSameAs(canonicalNumber(right));
    }
    if (left.tag() != right.tag()) {
        return false;
    }
    if (left.is(Tag::String)) {
        return left.text().units == right.text().units;
    }
    return left.isSameAs(right) || left.isUndefined() || (left.isShared() && equalItems(left.items(), right.items()));
}

std::size_t hash(const Value& value) {
    const absl::Hash<std::int64_t> mix;
    switch (value.tag()) {
    case Tag::Real:
        return mix(canonicalNumber(value).asInteger());
    case Tag::String:
        return mix(value.text().units.hashCode());
    case Tag::Collection:
    case Tag::Record: {
        std::uint64_t combined = 0;
        const std::uint64_t weight = model::isOrdered(value.items().kind()) ? 31 : 1;
        for (const Value& element : value.items().values()) {
            combined = combined * weight + hash(element);
        }
        return mix(std::bit_cast<std::int64_t>(combined));
    }
    default:
        return mix(value.isTrue() ? 1 : value.asInteger());
    }
}

int compare(const Value& left, const Value& right) {
    if (left.isNumber() && right.isNumber()) {
        // A long double holds every 64-bit integer exactly.
        const auto exact = [](const Value& number) {
            return number.is(Tag::Integer) ? static_cast<long double>(number.asInteger()) : number.asReal();
        };
        return order(exact(left), exact(right));
    }
    if (left.tag() != right.tag()) {
        return order(left.tag(), right.tag());
    }
    switch (left.tag()) {
    case Tag::Boolean:
        return order(left.isTrue(), right.isTrue());
    case Tag::Literal:
        return order(std::pair(left.classifier(), left.id()), std::pair(right.classifier(), right.id()));
    case Tag::Object:
        return order(left.id(), right.id());
    case Tag::String:
        return left.text().units.compare(right.text().units);
    case Tag::Collection:
    case Tag::Record:
        return compareItems(left.items(), right.items());
    default:
        return 0;
    }
}

Value makeString(icu::UnicodeString units) {
    if (units.length() > longestString || units.isBogus()) {
        return Value::invalid(Reason::TooLarge);
    }
    return Value::adopt(Tag::String, new Text{{}, std::move(units)});
}

Value makeString(std::string_view utf8) {
    return makeString(icu::UnicodeString::fromUTF8({utf8.data(), static_cast<std::int32_t>(utf8.size())}));
}

std::string toUtf8(const Value& string) {
    std::string utf8;
    return string.text().units.toUTF8String(utf8);
}

} // namespace towtank::runtime
