#include "core/testing/session/Bindings.h"

namespace towtank::testing {

using runtime::Tag;
using runtime::Value;

void Bindings::bind(std::string_view name, Value value, const model::Type* type) {
    // A script names most objects as it creates them, and the store has those names already.
    if (value.is(Tag::Object) && type == &store_->classOf(value).type && store_->nameOf(value) == name &&
        name != "self") {
        if (const auto hiding = variables_.find(name); hiding != variables_.end()) {
            variables_.erase(hiding);
        }
        return;
    }
    variables_.insert_or_assign(std::string(name), Binding{std::move(value), type});
}

const model::Type* Bindings::typeOf(std::string_view name) const {
    const auto found = variables_.find(name);
    return found == variables_.end() ? typeOfObject(name) : found->second.type;
}

const model::Type* Bindings::typeOfObject(std::string_view name) const {
    const Value object = store_->lastObjectNamed(name);
    return object.is(Tag::Object) ? &store_->classOf(object).type : nullptr;
}

Value Bindings::valueOf(std::string_view name) const {
    const auto found = variables_.find(name);
    const Value held = found != variables_.end() ? found->second.value
                                                 : store_->lastObjectNamed(name.substr(name.starts_with('@') ? 1 : 0));
    if (found == variables_.end() && held.is(Tag::Null)) {
        return {};
    }
    return held.is(Tag::Object) && !store_->isAlive(held) ? Value::null() : held;
}

void Bindings::load(const language::Snippet& snippet, std::vector<Value>& registers) const {
    registers.clear();
    for (const language::Variable& variable : snippet.variables) {
        registers.push_back(variable.isOuter ? valueOf(variable.name) : Value());
    }
}

void Bindings::keep(const language::Snippet& snippet, std::span<const Value> registers,
                    const runtime::Machine& machine) {
    for (bytecode::Register i = 0; i < snippet.variables.size(); ++i) {
        const language::Variable& variable = snippet.variables[i];
        const Value& value = machine.finalRegister(i);
        if (variable.isOuter && !value.is(Tag::Unset) && !value.isSameAs(registers[i])) {
            bind(variable.name, value, variable.type);
        }
    }
}

} // namespace towtank::testing
