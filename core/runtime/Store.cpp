#include "core/runtime/Store.h"

#include <algorithm>

namespace towtank::runtime {
namespace {

void eraseAt(Value& held, std::size_t position) {
    if (held.is(Tag::Collection)) {
        held.editItems().erase(position);
    } else {
        held = Value::null();
    }
}

/// Turns what a cell holds after the change into what it held before.
void undo(const Change& change, Value& held) {
    switch (change.kind) {
    case Change::Kind::Write:
        held = change.value;
        break;
    case Change::Kind::Insert:
        eraseAt(held, change.position);
        break;
    case Change::Kind::Erase:
        if (held.is(Tag::Collection)) {
            held.editItems().insert(change.position, change.value);
        } else {
            held = change.value;
        }
        break;
    case Change::Kind::Create:
        held = Value();
        break;
    }
}

template <typename Visit>
void forEachExtent(const model::Classifier& classifier, Visit visit) {
    if (classifier.kind != model::ClassifierKind::Link) {
        visit(Store::everyObject);
    }
    for (const model::Classifier* ancestor : classifier.ancestors) {
        visit(Store::extentCell(*ancestor));
    }
}

} // namespace

Value blankValue(const model::Property& property) {
    const bool startsEmpty = property.kind == model::PropertyKind::Attribute && property.type->isCollection() &&
                             property.multiplicity.upper() > 1;
    return startsEmpty ? makeCollection(property.type->collection) : Value::null();
}

Store::Store(const bytecode::Program& program)
    : program_(&program),
      firstStatic_(static_cast<CellId>(1 + program.classifiers.size())),
      cells_(firstStatic_, Value::null()) {
    for (const model::Property* property : program.model->statics()) {
        cells_.push_back(blankValue(*property));
    }
}

Value Store::valueAt(CellId cell, Mark mark) const {
    Value held = cells_[cell];
    for (const Change* change = journal_.lastChange(cell, mark); change;
         change = journal_.changeBefore(*change, mark)) {
        undo(*change, held);
    }
    return held;
}

std::int64_t Store::countAt(CellId cell, Mark mark) const {
    std::int64_t count = std::ssize(elementsOf(cells_[cell]));
    for (const Change* change = mark == Mark::Now ? nullptr : journal_.lastChange(cell, mark); change;
         change = journal_.changeBefore(*change, mark)) {
        count += change->kind == Change::Kind::Insert ? -1 : change->kind == Change::Kind::Erase ? 1 : 0;
    }
    return count;
}

bool Store::wasCreatedSince(const Value& object, Mark mark) const {
    return valueAt(object.base(), mark).is(Tag::Unset);
}

Value Store::ownerOf(CellId cell) const {
    const auto after = std::ranges::upper_bound(objects_, cell, {}, &Value::base);
    return after == objects_.begin() ? Value::null() : *(after - 1);
}

Value Store::objectNamed(std::string_view name) const {
    Value object = lastObjectNamed(name);
    return object.is(Tag::Object) && isAlive(object) ? object : Value::null();
}

Value Store::lastObjectNamed(std::string_view name) const {
    const std::optional<ObjectId> id = names_.find(name);
    return id ? objects_[*id] : Value::null();
}

Value Store::create(const model::Classifier& classifier, std::string_view name, Origin origin) {
    Value object =
        Value::object(static_cast<ObjectId>(objects_.size()), classifier.id, static_cast<CellId>(cells_.size()));
    objects_.push_back(object);
    names_.push(classifier, name);
    cells_.push_back(Value::boolean(true));
    for (const model::Property* property : classifier.layout) {
        cells_.push_back(blankValue(*property));
    }
    journal_.record({.value = object, .cell = object.base(), .kind = Change::Kind::Create, .origin = origin});
    forEachExtent(classifier, [&](CellId extent) { insert(extent, model::CollectionKind::Set, object, origin); });
    return object;
}

void Store::retire(const Value& object, Origin origin) {
    forEachExtent(classOf(object), [&](CellId extent) { erase(extent, object, origin); });
    // Whoever has read a slot must hear of this, and reading one from now on needs no other test.
    for (CellId cell = object.base(); cell <= object.base() + classOf(object).layout.size(); ++cell) {
        write(cell, Value::invalid(Reason::Destroyed), origin);
    }
}

void Store::write(CellId cell, Value value, Origin origin) {
    journal_.record({.value = std::exchange(cells_[cell], std::move(value)), .cell = cell, .origin = origin});
}

void Store::insert(CellId cell, model::CollectionKind kind, const Value& object, Origin origin) {
    Value& held = cells_[cell];
    const auto position = static_cast<std::uint32_t>(elementsOf(held).size());
    if (held.isUndefined()) {
        held = object;
    } else {
        if (held.is(Tag::Object)) {
            held = makeCollection(kind, elementsOf(held));
        }
        held.editItems().append(object);
    }
    journal_.record(
        {.value = object, .cell = cell, .position = position, .kind = Change::Kind::Insert, .origin = origin});
}

void Store::erase(CellId cell, const Value& object, Origin origin) {
    const std::span<const Value> held = elementsOf(cells_[cell]);
    const auto isIt = [&object](const Value& other) { return other.id() == object.id(); };
    const auto after = cell < firstStatic_ ? std::ranges::upper_bound(held, object.id(), {}, &Value::id)
                                           : std::find_if(held.rbegin(), held.rend(), isIt).base();
    const auto position = static_cast<std::uint32_t>(after - held.begin() - 1);
    journal_.record(
        {.value = object, .cell = cell, .position = position, .kind = Change::Kind::Erase, .origin = origin});
    eraseAt(cells_[cell], position);
}

void Store::rollBack(Mark mark) {
    while (journal_.mark() > mark) {
        const Change change = journal_.pop();
        undo(change, cells_[change.cell]);
        if (change.kind == Change::Kind::Create) {
            cells_.resize(change.cell);
            objects_.pop_back();
            names_.pop();
        }
    }
}

} // namespace towtank::runtime
