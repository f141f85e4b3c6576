#pragma once

#include <memory>
#include <string>
#include <vector>

namespace towtank::model {

struct Association;
struct Classifier;
struct Type;

/// `Error` fits everywhere, so that one mistake yields one message. `Void` is the type of null. `Char` is JAL's alone.
enum class TypeKind { Error, Invalid, Void, Any, Boolean, Integer, Real, String, Char, Classifier, Collection, Tuple };
enum class CollectionKind : unsigned char { Collection, Set, OrderedSet, Bag, Sequence };

struct TuplePart {
    std::string name;
    const Type* type = nullptr;
};

/// Equal types are the same object, so they are compared by address.
struct Type {
    TypeKind kind = TypeKind::Error;
    CollectionKind collection = CollectionKind::Collection;
    const Type* element = nullptr;
    const Classifier* classifier = nullptr;
    /// Sorted by name.
    std::vector<TuplePart> parts;
    /// Set on the tuples that stand for this association's links, which USE lets OCL range over.
    const Association* links = nullptr;

    [[nodiscard]] bool is(TypeKind wanted) const { return kind == wanted; }
    [[nodiscard]] bool isCollection() const { return kind == TypeKind::Collection; }
    [[nodiscard]] bool isNumber() const { return kind == TypeKind::Integer || kind == TypeKind::Real; }
    /// Whether its values are objects, with an identity.
    [[nodiscard]] bool isObject() const;
    /// In OCL's spelling.
    [[nodiscard]] std::string name() const;
};

/// The type of a kind that needs no more said: `Error` to `Char`.
[[nodiscard]] const Type* basicType(TypeKind kind);
[[nodiscard]] bool conforms(const Type* type, const Type* target);

[[nodiscard]] constexpr bool isOrdered(CollectionKind kind) {
    return kind == CollectionKind::OrderedSet || kind == CollectionKind::Sequence;
}
[[nodiscard]] constexpr bool isUnique(CollectionKind kind) {
    return kind == CollectionKind::Set || kind == CollectionKind::OrderedSet;
}
[[nodiscard]] constexpr CollectionKind collectionKind(bool ordered, bool unique) {
    using enum CollectionKind;
    return unique ? (ordered ? OrderedSet : Set) : (ordered ? Sequence : Bag);
}
[[nodiscard]] std::string_view nameOf(CollectionKind kind);

/// Makes and owns the composed types. It may be used from several threads.
class TypeTable {
public:
    TypeTable();
    ~TypeTable();

    /// A type with an erroneous part is the error type.
    [[nodiscard]] const Type* collection(CollectionKind kind, const Type* element) const;
    [[nodiscard]] const Type* tuple(std::vector<TuplePart> parts, const Association* links = nullptr) const;
    /// The most specific type that both conform to; OclAny if there is no other.
    [[nodiscard]] const Type* common(const Type* left, const Type* right) const;

private:
    struct Interned;
    std::unique_ptr<Interned> interned_;
};

} // namespace towtank::model
