#include "core/debug/Writes.h"

#include "core/runtime/Structure.h"

#include <algorithm>

namespace towtank::debug {

using runtime::Mark;
using runtime::Store;
using runtime::Tag;
using runtime::Value;

Value readProperty(runtime::World& world, const Value& object, const model::Property& property,
                   runtime::ReadSet& reads) {
    if (property.derivation == nullptr && property.isComputed()) {
        const Value objects = runtime::objectsAt(world, object, property, &reads);
        return objects.is(Tag::Unset) ? Value::invalid(runtime::Reason::Stated) : objects;
    }
    if (property.derivation == nullptr) {
        return runtime::Reader(world.store, Mark::Now, &reads).get(object, property);
    }
    const bytecode::Program& program = world.store.program();
    constexpr std::int64_t budget = 1'000'000;
    runtime::Machine machine;
    machine.start(program.function(program.entries[world.store.classOf(object).dispatch(*property.derivation).id]),
                  {&object, 1});
    return machine.run(world, {.budget = budget, .reads = &reads}) == runtime::Status::Done
               ? machine.result()
               : Value::invalid(runtime::Reason::Stated);
}

Mark afterLastChange(const Store& store, std::span<const runtime::CellId> cells) {
    Mark latest = Mark::Start;
    for (const runtime::CellId cell : cells) {
        latest = std::max(latest, store.journal().afterLastChange(cell));
    }
    return latest;
}

Mark lastWriteOf(runtime::World& world, std::uint32_t id, std::string_view attribute) {
    const Store& store = world.store;
    if (id >= store.objects().size()) {
        return Mark::Start;
    }
    const Value& object = store.objects()[id];
    const model::Property* property = attribute.empty() ? nullptr : store.classOf(object).findProperty(attribute);
    runtime::ReadSet reads = {object.base()};
    if (property != nullptr && store.isAlive(object)) {
        std::ignore = readProperty(world, object, *property, reads);
    }
    return afterLastChange(store, reads);
}

Mark lastWriteOfLink(const Store& store, std::uint32_t from, std::uint32_t to, std::string_view role) {
    Mark latest = Mark::Start;
    if (from >= store.objects().size()) {
        return latest;
    }
    const runtime::Journal& journal = store.journal();
    const Value& owner = store.objects()[from];
    for (const model::Property* end : store.classOf(owner).layout) {
        if (end->end == nullptr || end->end->role != role) {
            continue;
        }
        const runtime::Change* change = journal.lastChange(store.cellOf(owner, *end), Mark::Start);
        while (change != nullptr && (!change->value.is(Tag::Object) || change->value.id() != to)) {
            change = journal.changeBefore(*change, Mark::Start);
        }
        const std::ptrdiff_t count = change ? change - journal.since(Mark::Start).data() + 1 : 0;
        latest = std::max(latest, Mark{static_cast<std::uint32_t>(count)});
    }
    return latest;
}

const model::Property* propertyIn(const Store& store, runtime::CellId cell) {
    if (const Value owner = store.ownerOf(cell); owner.is(Tag::Object)) {
        return cell == owner.base() ? nullptr : store.classOf(owner).layout[cell - owner.base() - 1];
    }
    const std::vector<const model::Property*>& statics = store.program().model->statics();
    const auto found = std::ranges::find_if(
        statics, [&](const model::Property* property) { return store.staticCell(*property) == cell; });
    return found == statics.end() ? nullptr : *found;
}

} // namespace towtank::debug
