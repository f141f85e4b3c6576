#include "core/runtime/Reader.h"

#include <algorithm>

namespace towtank::runtime {
namespace {

Value asCollection(Value held, model::CollectionKind kind) {
    return held.is(Tag::Collection) ? std::move(held) : makeCollection(kind, elementsOf(held));
}

} // namespace

Value Reader::cell(CellId id) const {
    if (id == Store::noCell) {
        return Value::invalid(Reason::WrongType);
    }
    if (reads_ != nullptr) {
        reads_->push_back(id);
    }
    return at_ == Mark::Now ? store_[id] : store_.valueAt(id, at_);
}

Value Reader::obstacle(const Value& owner) const {
    if (!owner.is(Tag::Object)) {
        return owner.is(Tag::Invalid) ? owner
                                      : Value::invalid(owner.isUndefined() ? Reason::NullTarget : Reason::WrongType);
    }
    return at_ != Mark::Now && store_.wasCreatedSince(owner, at_) ? Value::invalid(Reason::NotYetCreated) : Value();
}

Value Reader::attribute(const Value& owner, const model::Property& property) const {
    if (property.isStatic) {
        return cell(store_.staticCell(property));
    }
    if (owner.is(Tag::Record)) {
        const model::Classifier* dataType = owner.items().recordType()->classifier;
        const bool hasIt = dataType != nullptr && dataType->isKindOf(*property.owner);
        return hasIt ? owner.items().values()[dataType->slotOf(property)] : Value::invalid(Reason::WrongType);
    }
    Value problem = obstacle(owner);
    return problem.is(Tag::Invalid) ? problem : cell(store_.cellOf(owner, property));
}

Value Reader::get(const Value& owner, const model::Property& property, bool asMany) const {
    if (property.kind == model::PropertyKind::Attribute) {
        Value value = attribute(owner, property);
        return value.is(Tag::Object) && !isAlive(value) ? Value::null() : value;
    }
    if (Value problem = obstacle(owner); problem.is(Tag::Invalid)) {
        return problem;
    }
    Value held = directlyLinked(owner, property);
    if (!property.isOneCell && !held.is(Tag::Invalid)) {
        held = adding(property.association->isDerived() ? Value::null() : std::move(held), owner, property,
                      property.contributors);
        held = adding(std::move(held), owner, property, property.impliedContributors);
    }
    if (held.is(Tag::Invalid)) {
        return held;
    }
    if (asMany || property.type->isCollection()) {
        return asCollection(std::move(held), property.manyType->collection);
    }
    const std::span<const Value> objects = elementsOf(held);
    return objects.empty() ? Value::null() : objects.size() == 1 ? objects[0] : Value::invalid(Reason::SeveralLinks);
}

Value Reader::extent(const model::Classifier& classifier) const {
    return asCollection(cell(Store::extentCell(classifier)), model::CollectionKind::Set);
}

Value Reader::directlyLinked(const Value& object, const model::Property& end) const {
    if (end.kind == model::PropertyKind::End) {
        return cell(store_.cellOf(object, end));
    }
    Value links = directlyLinked(object, *end.toLinks);
    if (links.is(Tag::Invalid)) {
        return links;
    }
    Value found = makeCollection(end.manyType->collection);
    for (const Value& link : elementsOf(links)) {
        found.editItems().add(directlyLinked(link, *end.fromLink));
    }
    return found;
}

Value Reader::adding(Value objects, const Value& object, const model::Property& end,
                     std::span<const model::Property* const> ends) const {
    if (ends.empty() || objects.is(Tag::Invalid)) {
        return objects;
    }
    Value all = asCollection(std::move(objects), end.manyType->collection);
    for (const model::Property* contributor : ends) {
        if (store_.classOf(object).isKindOf(*contributor->owner)) {
            const Value more = directlyLinked(object, *contributor);
            for (const Value& element : elementsOf(more)) {
                all.editItems().add(element);
            }
        }
    }
    return all;
}

Value Reader::linked(const Value& object, const model::Property& end) const {
    return adding(directlyLinked(object, end), object, end, end.contributors);
}

Value Reader::count(const Value& owner, const model::Property& end) const {
    if (Value problem = obstacle(owner); problem.is(Tag::Invalid)) {
        return problem;
    }
    const CellId objects = store_.cellOf(owner, end);
    const bool isReadable =
        objects != Store::noCell && (at_ == Mark::Now ? !store_[objects].is(Tag::Invalid) : isAlive(owner));
    return isReadable ? count(objects) : cell(objects);
}

Value Reader::count(CellId objects) const {
    if (reads_ != nullptr) {
        reads_->push_back(objects);
    }
    return Value::integer(store_.countAt(objects, at_));
}

Value Reader::select(const Value& object, const model::Property& end, std::span<const Value> qualifiers) const {
    const bool wantsLinks = end.kind == model::PropertyKind::End;
    const model::AssociationEnd& qualified = wantsLinks ? *end.origin->property->origin : *end.end;
    Value links = get(object, wantsLinks ? end : *end.toLinks, true);
    if (links.is(Tag::Invalid)) {
        return links;
    }
    Value found = makeCollection(model::collectionKind(qualified.isOrdered, qualified.isUnique));
    for (const Value& link : elementsOf(links)) {
        const auto valueOf = [&](const model::Property* qualifier) { return attribute(link, *qualifier); };
        if (std::ranges::equal(qualified.qualifierValues, qualifiers, ValueEqual(), valueOf)) {
            found.editItems().add(wantsLinks ? link : get(link, *end.fromLink));
        }
    }
    return found;
}

} // namespace towtank::runtime
