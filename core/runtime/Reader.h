#pragma once

#include "core/runtime/Store.h"

namespace towtank::runtime {

/// The cells, and signals of indexes, that an evaluation depended on.
using ReadSet = std::vector<CellId>;

/// The store as OCL and actions see it, now or at an earlier mark, noting what is read if asked to.
class Reader {
public:
    explicit Reader(const Store& store, Mark at = Mark::Now, ReadSet* reads = nullptr)
        : store_(store), at_(at), reads_(reads) {}

    [[nodiscard]] const Store& store() const { return store_; }
    [[nodiscard]] Value cell(CellId id) const;
    [[nodiscard]] bool isAlive(const Value& object) const { return cell(object.base()).isTrue(); }

    /// A stored attribute or any association end, as its type says, or as a collection if `asMany`.
    [[nodiscard]] Value get(const Value& owner, const model::Property& property, bool asMany = false) const;
    /// Whether `get` would give just what the property's cell holds, having read nothing else.
    [[nodiscard]] static bool isReadAsStored(const model::Property& property, const Value& held, bool asMany) {
        if (property.kind == model::PropertyKind::Attribute) {
            return !held.is(Tag::Object) && !held.is(Tag::Invalid);
        }
        const bool isMany = asMany || property.type->isCollection();
        return property.isOneCell && (isMany ? held.is(Tag::Collection) : held.is(Tag::Object) || held.is(Tag::Null));
    }
    [[nodiscard]] Value extent(const model::Classifier& classifier) const;
    /// The size of a plain end, or of an extent.
    [[nodiscard]] Value count(const Value& owner, const model::Property& end) const;
    [[nodiscard]] Value count(CellId objects) const;
    /// What `elementsOf` turns into the objects at an end, without the links of the ends that contribute to it.
    [[nodiscard]] Value directlyLinked(const Value& object, const model::Property& end) const;
    /// Likewise, with them: what its bounds count.
    [[nodiscard]] Value linked(const Value& object, const model::Property& end) const;
    /// The objects, or the link objects, at a qualified end under the given qualifier values.
    [[nodiscard]] Value select(const Value& object, const model::Property& end,
                               std::span<const Value> qualifiers) const;

private:
    /// Invalid if `owner` has no properties to read, else unset.
    [[nodiscard]] Value obstacle(const Value& owner) const;
    /// `objects`, with those at each of `ends` that the object has.
    [[nodiscard]] Value adding(Value objects, const Value& object, const model::Property& end,
                               std::span<const model::Property* const> ends) const;
    [[nodiscard]] Value attribute(const Value& owner, const model::Property& property) const;

    const Store& store_;
    Mark at_;
    ReadSet* reads_;
};

} // namespace towtank::runtime
