// The instructions that change the store.
#include "core/runtime/Machine.h"
#include "core/runtime/Text.h"
#include "core/runtime/World.h"
#include "core/runtime/Writer.h"

#include <algorithm>

namespace towtank::runtime {
namespace {

using bytecode::Flag;
using bytecode::Instruction;
using bytecode::Op;

/// One write instruction. Each action gives its result, or invalid with nothing changed.
class Action {
public:
    Action(Store& store, const Instruction& instruction, Value* registers, Origin origin)
        : store_(store), program_(store.program()), i_(instruction), r_(registers), origin_(origin) {}

    [[nodiscard]] Value perform() {
        switch (i_.op) {
        case Op::Set:
            return set(*program_.properties[i_.c], r_[i_.a], r_[i_.b]);
        case Op::Create:
            return create();
        case Op::Destroy:
            return destroy();
        default:
            return changeLink(program_.model->associations()[i_.c]);
        }
    }

    /// The value to blame for an invalid result.
    [[nodiscard]] const std::vector<Value>& culprits() const { return culprits_; }

private:
    /// Invalid unless it is a living object of the class; otherwise unset.
    Value obstacle(const Value& object, const model::Classifier* classifier) {
        const bool isObject = object.is(Tag::Object);
        if (isObject && store_.isAlive(object) && (!classifier || store_.classOf(object).isKindOf(*classifier))) {
            return {};
        }
        culprits_ = {object};
        return Value::invalid(object.isUndefined()                  ? Reason::NullTarget
                              : isObject && !store_.isAlive(object) ? Reason::Destroyed
                                                                    : Reason::WrongType);
    }

    Value set(const model::Property& property, const Value& owner, const Value& given) {
        // Null stands for an initial value that cannot be evaluated; actions have failed on one before they get here.
        Value value = given.is(Tag::Invalid) ? Value::null() : given;
        if (property.isStatic) {
            store_.write(store_.staticCell(property), std::move(value), origin_);
            return owner;
        }
        if (owner.is(Tag::Record)) {
            Value changed = owner;
            changed.editItems().replace(owner.items().recordType()->classifier->slotOf(property), std::move(value));
            return changed.items().isTooLarge() ? Value::invalid(Reason::TooLarge) : changed;
        }
        if (Value problem = obstacle(owner, property.owner); problem.is(Tag::Invalid)) {
            return problem;
        }
        if (property.kind == model::PropertyKind::Attribute) {
            store_.write(store_.cellOf(owner, property), std::move(value), origin_);
            return owner;
        }
        for (const Value& other : elementsOf(value)) {
            if (Value problem = obstacle(other, property.end->type); problem.is(Tag::Invalid)) {
                return problem;
            }
        }
        Writer(store_, origin_).relink(owner, property, elementsOf(value));
        return owner;
    }

    /// False if a script insists on a name that is taken. A test's wish is then passed over.
    bool chooseName(const Value& wish, std::string& name) {
        name = wish.is(Tag::String) ? toUtf8(wish) : "";
        if (!name.empty() && store_.objectNamed(name).is(Tag::Object)) {
            name.clear();
            culprits_ = {wish};
            return !i_.has(Flag::Strict);
        }
        return true;
    }

    Value create() {
        std::string name;
        return chooseName(r_[i_.b], name) ? store_.create(*program_.classifiers[i_.c], name, origin_)
                                          : Value::invalid(Reason::NameTaken);
    }

    Value destroy() {
        Value problem = obstacle(r_[i_.a], nullptr);
        if (problem.is(Tag::Invalid)) {
            return problem;
        }
        Writer(store_, origin_).destroy(r_[i_.a], !i_.has(Flag::Strict));
        return r_[i_.a];
    }

    /// As in UML, making a link that exists or removing one that does not has no effect, except in a script.
    Value changeLink(const model::Association& association) {
        const std::span<const Value> key(r_ + i_.b, i_.count - (i_.op == Op::Link ? 1U : 0U));
        for (std::size_t end = 0; end < association.ends.size(); ++end) {
            if (Value problem = obstacle(key[end], association.ends[end].type); problem.is(Tag::Invalid)) {
                return problem;
            }
        }
        const auto refuse = [&](Reason reason) {
            culprits_.assign(key.begin(), key.end());
            return Value::invalid(reason);
        };
        Writer writer(store_, origin_);
        if (i_.op == Op::Unlink) {
            return writer.unlink(association, key) || !i_.has(Flag::Strict) ? Value::null() : refuse(Reason::NotLinked);
        }
        if (std::ranges::all_of(association.ends, &model::AssociationEnd::isUnique)) {
            if (const Value existing = writer.findLink(association, key); !existing.isUndefined()) {
                return i_.has(Flag::Strict)       ? refuse(Reason::AlreadyLinked)
                       : existing.is(Tag::Object) ? existing
                                                  : Value::null();
            }
        }
        std::string name;
        return chooseName(r_[i_.b + key.size()], name) ? writer.link(association, key, name)
                                                       : Value::invalid(Reason::NameTaken);
    }

    Store& store_;
    const bytecode::Program& program_;
    const Instruction& i_;
    Value* r_;
    Origin origin_;
    std::vector<Value> culprits_;
};

} // namespace

Origin Machine::origin(Journal& journal) {
    const auto placeOf = [](const Frame& frame) { return Origin{frame.function->ranges[frame.next - 1], frame.call}; };
    std::size_t recorded = frames_.size() - 1;
    while (recorded > 0 && frames_[recorded].call == CallId::Root) {
        --recorded;
    }
    // Call stacks leave glue out, and it would double what the history of a call takes.
    for (std::size_t i = recorded + 1; i < frames_.size(); ++i) {
        if (frames_[i].function->role != bytecode::Role::Glue) {
            frames_[i].call = journal.record(
                Call{frames_[i].function, registers_[frames_[i].base], placeOf(frames_[std::exchange(recorded, i)])});
        }
    }
    return placeOf(frames_.back());
}

bool Machine::write(World& world, const Instruction& instruction, std::int64_t& budget) {
    Journal& journal = world.store.journal();
    const Mark before = journal.mark();
    if (before > Mark{world.limits.changes}) {
        return fail({.cause = Fault::Cause::Memory, .kind = bytecode::FailureKind::Limit, .reason = Reason::TooLarge});
    }
    Action action(world.store, instruction, top(), origin(journal));
    Value result = action.perform();
    // A change is dearer than other steps, in time and in memory.
    constexpr std::int64_t stepsPerChange = 32;
    budget -= stepsPerChange * std::ssize(journal.since(before));
    return deliver(instruction, std::move(result), action.culprits());
}

} // namespace towtank::runtime
