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

Bindings::Binding Bindings::find(std::string_view name) const {
    Binding found;
    if (const auto variable = variables_.find(name); variable != variables_.end()) {
        found = variable->second;
    } else if (Value object = store_->lastObjectNamed(name.substr(name.starts_with('@') ? 1 : 0));
               object.is(Tag::Object)) {
        found = {object, &store_->classOf(object).type};
    }
    if (found.value.is(Tag::Object) && !store_->isAlive(found.value)) {
        found.value = Value::null();
    }
    return found;
}

const model::Type* Bindings::typeOf(std::string_view name) const {
    return find(name).type;
}

const model::Type* Bindings::typeOfObject(std::string_view name) const {
    return typeOf("@" + std::string(name));
}

void Bindings::load(const language::Snippet& snippet, std::vector<Value>& registers) const {
    registers.clear();
    for (const language::Variable& variable : snippet.variables) {
        registers.push_back(variable.isOuter ? find(variable.name).value : Value());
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
