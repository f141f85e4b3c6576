#include "core/runtime/Writer.h"

#include "core/runtime/Reader.h"

#include <algorithm>
#include <array>

namespace towtank::runtime {
namespace {

/// Calls `visit(property, value)` for each property of a link object and what `key` has for it.
template <typename Visit>
void forEachKeyPart(const model::Association& association, std::span<const Value> key, Visit visit) {
    std::size_t next = 0;
    for (const model::AssociationEnd& end : association.ends) {
        visit(*end.fromLink, key[next++]);
    }
    for (const model::AssociationEnd& end : association.ends) {
        for (const model::Property* qualifier : end.qualifierValues) {
            visit(*qualifier, key[next++]);
        }
    }
}

bool leadsToLinkObjects(const model::Property& end) {
    return end.end == nullptr;
}

bool leadsToParts(const model::Property& property) {
    return property.joinsTwoEnds() && property.end->aggregation == model::Aggregation::Composite;
}

} // namespace

Value Writer::findLink(const model::Association& association, std::span<const Value> key) const {
    // Search from the object that has the fewest links.
    const auto linksOf = [&](std::size_t i) {
        const model::Property* end =
            association.linkClass ? association.ends[i].toLinks : association.ends[1 - i].property;
        return elementsOf(store_[store_.cellOf(key[i], *end)]);
    };
    std::size_t from = 0;
    for (std::size_t i = 1; i < association.ends.size(); ++i) {
        from = linksOf(i).size() < linksOf(from).size() ? i : from;
    }
    for (const Value& candidate : linksOf(from)) {
        if (association.linkClass == nullptr) {
            if (candidate.isSameAs(key[1 - from])) {
                return Value::boolean(true);
            }
            continue;
        }
        bool matches = true;
        forEachKeyPart(association, key, [&](const model::Property& property, const Value& wanted) {
            matches = matches && equal(store_[store_.cellOf(candidate, property)], wanted);
        });
        if (matches) {
            return candidate;
        }
    }
    return Value::null();
}

Value Writer::link(const model::Association& association, std::span<const Value> key, std::string_view name) {
    if (association.linkClass == nullptr) {
        connect(key[0], *association.ends[1].property, key[1]);
        return Value::null();
    }
    Value linkObject = store_.create(*association.linkClass, name, origin_);
    forEachKeyPart(association, key, [&](const model::Property& property, const Value& value) {
        if (property.kind == model::PropertyKind::End) {
            connect(linkObject, property, value);
        } else {
            store_.write(store_.cellOf(linkObject, property), value, origin_);
        }
    });
    return linkObject;
}

bool Writer::unlink(const model::Association& association, std::span<const Value> key) {
    const Value found = findLink(association, key);
    if (found.is(Tag::Object)) {
        destroy(found, false);
    } else if (found.isTrue()) {
        disconnect(key[0], *association.ends[1].property, key[1]);
    }
    return !found.isUndefined();
}

void Writer::relink(const Value& owner, const model::Property& end, std::span<const Value> objects) {
    const model::Association& association = *end.association;
    const auto keyFor = [&](const Value& other) {
        return end.end == association.ends.data() ? std::array{other, owner} : std::array{owner, other};
    };
    const Value before = Reader(store_).directlyLinked(owner, end);
    // The links that come first in both stay, with their link objects.
    const auto [stale, fresh] = std::ranges::mismatch(elementsOf(before), objects, ValueEqual());
    for (const Value& other : std::span(stale, elementsOf(before).end())) {
        unlink(association, keyFor(other));
    }
    for (const Value& other : std::span(fresh, objects.end())) {
        if (!end.end->isUnique || findLink(association, keyFor(other)).isUndefined()) {
            link(association, keyFor(other));
        }
    }
}

void Writer::destroy(const Value& object, bool withParts) {
    std::vector<Value> doomed = {object};
    while (!doomed.empty()) {
        const Value victim = std::move(doomed.back());
        doomed.pop_back();
        if (!store_.isAlive(victim)) {
            continue;
        }
        const model::Classifier& classifier = store_.classOf(victim);
        for (const model::Property* property :
             withParts ? classifier.allProperties() : std::vector<const model::Property*>()) {
            if (leadsToParts(*property)) {
                const Value parts = Reader(store_).directlyLinked(victim, *property);
                doomed.insert(doomed.end(), elementsOf(parts).begin(), elementsOf(parts).end());
            }
        }
        for (const model::Property* end : classifier.layout) {
            const CellId cell = store_.cellOf(victim, *end);
            while (end->kind == model::PropertyKind::End && !elementsOf(store_[cell]).empty()) {
                const Value other = elementsOf(store_[cell]).back();
                disconnect(victim, *end, other);
                if (leadsToLinkObjects(*end)) {
                    doomed.push_back(other);
                }
            }
        }
        store_.retire(victim, origin_);
    }
}

void Writer::connect(const Value& owner, const model::Property& end, const Value& other) {
    store_.insert(store_.cellOf(owner, end), end.manyType->collection, other, origin_);
    store_.insert(store_.cellOf(other, *end.opposite), end.opposite->manyType->collection, owner, origin_);
}

void Writer::disconnect(const Value& owner, const model::Property& end, const Value& other) {
    store_.erase(store_.cellOf(owner, end), other, origin_);
    store_.erase(store_.cellOf(other, *end.opposite), owner, origin_);
}

} // namespace towtank::runtime
