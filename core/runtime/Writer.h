#pragma once

#include "core/runtime/Store.h"

namespace towtank::runtime {

/// The actions on objects and links, made of the store's changes. Objects passed in must be alive.
class Writer {
public:
    Writer(Store& store, Origin origin) : store_(store), origin_(origin) {}

    /// `key` holds an object for each end, then the qualifier values in the order of the ends.
    /// The link object, or true for a plain link; null if there is no such link.
    [[nodiscard]] Value findLink(const model::Association& association, std::span<const Value> key) const;
    /// The link object, or null for a plain link.
    Value link(const model::Association& association, std::span<const Value> key, std::string_view name = {});
    /// False if there is no such link.
    bool unlink(const model::Association& association, std::span<const Value> key);
    /// Makes `objects` the ones linked at an end of a binary association.
    void relink(const Value& owner, const model::Property& end, std::span<const Value> objects);
    /// With its links and, if `withParts`, its composite parts.
    void destroy(const Value& object, bool withParts);

private:
    void connect(const Value& owner, const model::Property& end, const Value& other);
    void disconnect(const Value& owner, const model::Property& end, const Value& other);

    Store& store_;
    Origin origin_;
};

} // namespace towtank::runtime
