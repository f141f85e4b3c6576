#include "core/testing/SnapshotTaking.h"

#include "core/runtime/Printing.h"

#include <algorithm>

namespace towtank::testing {
namespace {

using model::Property;
using runtime::elementsOf;
using runtime::Mark;
using runtime::Tag;
using runtime::Value;
using Change = Snapshot::Change;
using Move = runtime::Change::Kind;

class Camera {
public:
    Camera(runtime::World& world, const SnapshotRequest& request)
        : world_(world),
          store_(world.store),
          request_(request),
          since_(std::min(request.since, store_.journal().mark())) {}

    Snapshot take() {
        choose();
        for (const Value& object : shown_) {
            snapshot_.objects.push_back(describe(object));
        }
        for (const Value& object : shown_) {
            addLinksOf(object);
        }
        const auto counts = [this](const Value& object) {
            return store_.isAlive(object) && store_.classOf(object).kind != model::ClassifierKind::Link;
        };
        snapshot_.omitted =
            elementsOf(store_[runtime::Store::everyObject]).size() - std::ranges::count_if(shown_, counts);
        return std::move(snapshot_);
    }

private:
    void show(std::span<const Value> candidates, std::size_t most = SIZE_MAX) {
        for (const Value& object : candidates.first(std::min({candidates.size(), most, 2 * request_.mostObjects}))) {
            if (object.is(Tag::Object) && shown_.size() < request_.mostObjects &&
                indexOf_.try_emplace(object.id(), shown_.size()).second) {
                shown_.push_back(object);
            }
        }
    }

    /// A small state is shown whole. In a large one, no single crowded end may take all the room.
    void choose() {
        const std::span<const Value> all = elementsOf(store_[runtime::Store::everyObject]);
        const bool fits = all.size() <= request_.mostObjects;
        show(request_.offending, fits ? SIZE_MAX : request_.mostObjects / 3);
        show(request_.focus);
        const std::span<const runtime::Change> changes = store_.journal().since(since_);
        constexpr std::size_t latest = 200;
        for (const runtime::Change& change : changes.last(std::min(changes.size(), latest))) {
            const Value changed = store_.ownerOf(change.cell);
            show({&changed, 1}, fits || shown_.size() < request_.mostObjects / 2 ? 1 : 0);
        }
        show(all, fits || shown_.empty() ? SIZE_MAX : 0);
        const std::size_t mostPerEnd = std::min<std::size_t>(5, request_.mostObjects / 4);
        std::size_t expanded = 0;
        while (expanded < shown_.size()) {
            const Value object = shown_[expanded++];
            for (const Property* property : store_.classOf(object).layout) {
                show(elementsOf(store_[store_.cellOf(object, *property)]), fits ? SIZE_MAX : mostPerEnd);
            }
        }
        // In the order of creation, so that the same state is drawn the same way whatever has failed.
        std::ranges::sort(shown_, {}, &Value::id);
        for (std::size_t i = 0; i < shown_.size(); ++i) {
            indexOf_[shown_[i].id()] = i;
        }
    }

    [[nodiscard]] bool isOffending(const Value& object) const {
        return std::ranges::count(request_.offending, object.id(), &Value::id) > 0;
    }

    Snapshot::Object describe(const Value& object) {
        const model::Classifier& classifier = store_.classOf(object);
        Snapshot::Object described = {.id = object.id(),
                                      .name = store_.nameOf(object),
                                      .className = classifier.name,
                                      .isOffending = isOffending(object)};
        if (!store_.isAlive(object)) {
            described.change = Change::Destroyed;
            return described;
        }
        const bool isNew = store_.wasCreatedSince(object, since_);
        for (auto ancestor = classifier.ancestors.rbegin(); ancestor != classifier.ancestors.rend(); ++ancestor) {
            for (const Property* property : (*ancestor)->properties) {
                if (property->kind == model::PropertyKind::Attribute && !property->isStatic &&
                    !property->isDefinition && !property->redefined) {
                    described.attributes.push_back(slot(object, *property));
                }
            }
        }
        described.change = isNew                                                                   ? Change::Created
                           : std::ranges::any_of(described.attributes, &Snapshot::Slot::isChanged) ? Change::Changed
                                                                                                   : Change::None;
        return described;
    }

    Snapshot::Slot slot(const Value& object, const Property& attribute) {
        if (attribute.derivation == nullptr) {
            const runtime::CellId cell = store_.cellOf(object, attribute);
            const bool isWritten = store_.journal().lastChange(cell, since_) != nullptr;
            return {attribute.name.empty() ? "qualifier" : attribute.name,
                    runtime::toBriefLiteral(store_[cell], store_), false, isWritten};
        }
        const bytecode::Program& program = store_.program();
        constexpr std::int64_t budget = 100'000;
        runtime::Machine machine;
        machine.start(program.function(program.entries[store_.classOf(object).dispatch(*attribute.derivation).id]),
                      {&object, 1});
        const bool isDone = machine.run(world_, {.budget = budget}) == runtime::Status::Done;
        return {attribute.name, isDone ? runtime::toBriefLiteral(machine.result(), store_) : "?", true};
    }

    void addLinksOf(const Value& object) {
        const std::size_t self = indexOf_[object.id()];
        for (const Property* end : store_.classOf(object).layout) {
            if (end->kind != model::PropertyKind::End) {
                continue;
            }
            const runtime::CellId cell = store_.cellOf(object, *end);
            const Value& held = store_[cell];
            std::size_t visible = 0;
            for (const Value& other : shown_) {
                const std::size_t count = held.is(Tag::Collection) ? held.items().count(other)
                                          : held.isSameAs(other)   ? 1
                                                                   : 0;
                visible += count;
                if (count > 0 && isDrawnFromOwner(*end)) {
                    addLink(object, *end, other,
                            firstMove(cell, other) == Move::Insert ? Change::Created : Change::None);
                } else if (isDrawnFromOwner(*end) && firstMove(cell, other) == Move::Erase) {
                    addLink(object, *end, other, Change::Destroyed);
                }
            }
            snapshot_.objects[self].hiddenLinks += elementsOf(held).size() - visible;
        }
        const Property* broken = request_.brokenEnd;
        if (broken != nullptr && broken->end != nullptr && isOffending(object) && store_.isAlive(object) &&
            store_.classOf(object).isKindOf(*broken->owner) && lacksLinks(object, *broken)) {
            snapshot_.links.push_back({.association = broken->association->name,
                                       .from = self,
                                       .to = snapshot_.objects.size(),
                                       .toRole = broken->name,
                                       .isOffending = true,
                                       .isMissing = true});
            snapshot_.objects.push_back({.className = broken->end->type->name, .isGhost = true});
        }
    }

    /// Each link is stored twice and drawn once: from the whole, from a link object, or from the first end.
    static bool isDrawnFromOwner(const Property& end) {
        if (end.origin == nullptr || end.end == nullptr) {
            return end.origin == nullptr;
        }
        const model::Aggregation none = model::Aggregation::None;
        return (end.end->aggregation == none) == (end.origin->aggregation == none) ? end.origin < end.end
                                                                                   : end.end->aggregation != none;
    }

    [[nodiscard]] bool lacksLinks(const Value& object, const Property& end) const {
        const Value linked = runtime::Reader(store_).linked(object, end);
        return std::ssize(elementsOf(linked)) < end.end->multiplicity.lower();
    }

    /// Whether the object first came to the end or left it, which tells whether it was there before.
    [[nodiscard]] std::optional<Move> firstMove(runtime::CellId cell, const Value& other) const {
        const runtime::Journal& journal = store_.journal();
        std::optional<Move> first;
        for (const runtime::Change* change = journal.lastChange(cell, since_); change != nullptr;
             change = journal.changeBefore(*change, since_)) {
            first = change->value.isSameAs(other) ? change->kind : first;
        }
        return first;
    }

    void addLink(const Value& from, const Property& end, const Value& to, Change change) {
        const bool isPlain = end.origin != nullptr;
        const bool isBroken = (request_.brokenEnd == &end && isOffending(from)) ||
                              (request_.brokenEnd == end.opposite && isOffending(to));
        snapshot_.links.push_back({.association = isPlain ? end.association->name : "",
                                   .from = indexOf_[from.id()],
                                   .to = indexOf_[to.id()],
                                   .fromRole = isPlain ? end.origin->role : "",
                                   .toRole = end.end->role,
                                   .isComposite = isPlain && end.end->aggregation == model::Aggregation::Composite,
                                   .isShared = isPlain && end.end->aggregation == model::Aggregation::Shared,
                                   .change = change,
                                   .isOffending = isBroken && change != Change::Destroyed});
    }

    runtime::World& world_;
    const runtime::Store& store_;
    const SnapshotRequest& request_;
    Mark since_;
    std::vector<Value> shown_;
    absl::flat_hash_map<runtime::ObjectId, std::size_t> indexOf_;
    Snapshot snapshot_;
};

} // namespace

Snapshot takeSnapshot(runtime::World& world, const SnapshotRequest& request) {
    return Camera(world, request).take();
}

} // namespace towtank::testing
