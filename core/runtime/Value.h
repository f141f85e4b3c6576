#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <utility>

namespace towtank::runtime {

class Items;
struct Text;

using ObjectId = std::uint32_t;
/// One place in the store: a slot of an object, a static attribute, or the extent of a class.
using CellId = std::uint32_t;

/// `Unset` is a variable that was never assigned. `Record` is a tuple or a value of a data type.
enum class Tag : std::uint32_t {
    Unset,
    Invalid,
    Null,
    Boolean,
    Integer,
    Real,
    Literal,
    Object,
    String,
    Collection,
    Record
};

/// Why a value is invalid. From `Overflow` on, the reason ends the run in every language.
enum class Reason : std::uint32_t {
    Stated,
    NullOperand,
    NullTarget,
    Destroyed,
    NotYetCreated,
    DivisionByZero,
    BadIndex,
    EmptyCollection,
    NotFound,
    BadNumber,
    BadPattern,
    WrongType,
    SeveralLinks,
    AlreadyLinked,
    NotLinked,
    NameTaken,
    Overflow,
    TooLarge,
};

/// The head of what values share. The count is not atomic: a run and its copies stay on one thread.
struct Shared {
    std::uint32_t owners = 0;
};

/// Sixteen bytes, copied freely. Strings and collections are shared and copied on write, and cannot form cycles.
class Value {
public:
    Value() = default;
    Value(const Value& other) : head_(other.head_), body_(other.body_) { retain(); }
    Value(Value&& other) noexcept : head_(std::exchange(other.head_, 0)), body_(other.body_) {}
    [[gnu::always_inline]] ~Value() { release(); }

    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it retains before it releases
    [[gnu::always_inline]] Value& operator=(const Value& other) {
        other.retain();
        replace(other.head_, other.body_);
        return *this;
    }
    [[gnu::always_inline]] Value& operator=(Value&& other) noexcept {
        replace(std::exchange(other.head_, 0), other.body_);
        return *this;
    }

    [[nodiscard]] static Value null() { return {Tag::Null, 0, 0}; }
    [[nodiscard]] static Value invalid(Reason reason) { return {Tag::Invalid, static_cast<std::uint32_t>(reason), 0}; }
    [[nodiscard]] static Value boolean(bool value) { return {Tag::Boolean, value ? 1U : 0U, 0}; }
    [[nodiscard]] static Value integer(std::int64_t value) {
        return {Tag::Integer, 0, std::bit_cast<std::uint64_t>(value)};
    }
    /// Infinity stands for OCL's `*`.
    [[nodiscard]] static Value real(double value) { return {Tag::Real, 0, std::bit_cast<std::uint64_t>(value)}; }
    [[nodiscard]] static Value literal(std::uint32_t enumeration, std::uint32_t index) {
        return {Tag::Literal, enumeration, index};
    }
    /// It carries its class and first cell, so that reading a slot needs no other look-up.
    [[nodiscard]] static Value object(ObjectId id, std::uint32_t classifier, CellId base) {
        return {Tag::Object, classifier, (std::uint64_t{base} << 32U) | id};
    }
    /// Takes ownership of something new.
    [[nodiscard]] static Value adopt(Tag tag, Shared* fresh) {
        fresh->owners = 1;
        Value value(tag, 0, 0);
        value.body_.shared = fresh;
        return value;
    }

    [[nodiscard]] Tag tag() const { return static_cast<Tag>(static_cast<std::uint32_t>(head_)); }
    [[nodiscard]] bool is(Tag wanted) const { return tag() == wanted; }
    [[nodiscard]] bool isUndefined() const { return tag() <= Tag::Null; }
    [[nodiscard]] bool isNumber() const { return is(Tag::Integer) || is(Tag::Real); }
    [[nodiscard]] bool isTrue() const { return head_ == makeHead(Tag::Boolean, 1); }
    [[nodiscard]] bool isFalse() const { return head_ == makeHead(Tag::Boolean, 0); }
    [[nodiscard]] bool isShared() const { return tag() >= Tag::String; }

    [[nodiscard]] Reason reason() const { return static_cast<Reason>(head_ >> 32U); }
    [[nodiscard]] std::int64_t asInteger() const { return std::bit_cast<std::int64_t>(body_.bits); }
    /// Of an integer or a real.
    [[nodiscard]] double asReal() const {
        return is(Tag::Integer) ? static_cast<double>(asInteger()) : std::bit_cast<double>(body_.bits);
    }
    /// Of an object or an enumeration literal.
    [[nodiscard]] std::uint32_t classifier() const { return static_cast<std::uint32_t>(head_ >> 32U); }
    /// Of an object; of a literal, its index.
    [[nodiscard]] ObjectId id() const { return static_cast<ObjectId>(body_.bits); }
    /// The cell that says whether the object is alive. Its slots follow.
    [[nodiscard]] CellId base() const { return static_cast<CellId>(body_.bits >> 32U); }
    [[nodiscard]] const Text& text() const;
    [[nodiscard]] const Items& items() const;
    /// Copies the collection or record first, if another value shares it.
    [[nodiscard]] Items& editItems();

    /// Of a string, a collection or a record: whether changing it would mean copying it.
    [[nodiscard]] bool hasOtherOwners() const { return body_.shared->owners > 1; }
    /// The same bits, which is enough for two values to be equal.
    [[nodiscard]] bool isSameAs(const Value& other) const {
        return head_ == other.head_ && body_.bits == other.body_.bits;
    }

private:
    union Body {
        std::uint64_t bits;
        Shared* shared;
    };

    Value(Tag tag, std::uint32_t detail, std::uint64_t bits) : head_(makeHead(tag, detail)), body_{bits} {}

    static constexpr std::uint64_t makeHead(Tag tag, std::uint32_t detail) {
        return (std::uint64_t{detail} << 32U) | static_cast<std::uint32_t>(tag);
    }
    [[gnu::always_inline]] void retain() const {
        if (isShared()) {
            ++body_.shared->owners;
        }
    }
    [[gnu::always_inline]] void release() {
        if (isShared() && --body_.shared->owners == 0) [[unlikely]] {
            destroy(tag(), body_.shared);
        }
    }
    [[gnu::always_inline]] void replace(std::uint64_t head, Body body) {
        release();
        head_ = head;
        body_ = body;
    }
    static void destroy(Tag tag, Shared* shared);

    std::uint64_t head_ = 0;
    Body body_ = {0};
};

/// Equality as collections see it: by value, with 1 equal to 1.0, and reals equal up to their last few bits.
[[nodiscard]] bool equal(const Value& left, const Value& right);
[[nodiscard]] std::size_t hash(const Value& value);
/// A total order over all values: negative, zero or positive.
[[nodiscard]] int compare(const Value& left, const Value& right);

struct ValueHash {
    std::size_t operator()(const Value& value) const { return hash(value); }
};
struct ValueOrder {
    bool operator()(const Value& left, const Value& right) const { return compare(left, right) < 0; }
};
struct ValueEqual {
    bool operator()(const Value& left, const Value& right) const { return left.isSameAs(right) || equal(left, right); }
};

[[nodiscard]] Value makeString(std::string_view utf8);

} // namespace towtank::runtime
