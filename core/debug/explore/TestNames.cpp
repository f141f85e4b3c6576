#include "core/debug/explore/TestNames.h"

#include "core/debug/explore/Spelling.h"
#include "core/language/syntax/Lexer.h"
#include "core/runtime/Printing.h"
#include "core/runtime/Reader.h"
#include "core/runtime/Text.h"
#include "core/source/Spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

namespace towtank::debug {

using model::Property;
using runtime::elementsOf;
using runtime::Tag;
using runtime::Value;

std::string TestNames::freshName(std::string_view wish) {
    const std::string stem = source::withLowerInitial(plainName(wish));
    std::string name = stem;
    for (int number = 2;
         language::isKeyword(name, language::Lexicon::Ocl) || language::isKeyword(name, language::Lexicon::Jal) ||
         !model_.classifiersNamed(name).empty() || !taken_.insert(name).second;
         ++number) {
        name = fmt::format("{}_{}", stem, number);
    }
    return name;
}

void TestNames::declare(TestLine& line, const Value& object, const model::Type& type) {
    const model::Type& own = store_.classOf(object).type;
    line.type = jalType(model_, own);
    line.variable = variables_[object.id()] = freshName(store_.nameOf(object));
    if (&own != &type) {
        line.action = fmt::format("({}) {}", line.type, line.action);
    }
}

const std::string* TestNames::variableOf(const Value& object) const {
    const auto found = variables_.find(object.id());
    return found == variables_.end() ? nullptr : &found->second;
}

std::optional<std::string> TestNames::reach(const Value& object) {
    struct Way {
        Value from;
        const Property* end = nullptr;
    };
    std::map<runtime::ObjectId, Way> ways;
    std::deque<Value> waiting;
    for (const auto& [id, variable] : variables_) {
        ways[id] = {};
        waiting.push_back(store_.objects()[id]);
    }
    for (; !waiting.empty() && !ways.contains(object.id()); waiting.pop_front()) {
        const Value from = waiting.front();
        for (const Property* end : nameablePropertiesOf(store_.classOf(from))) {

            const Value held =
                store_.isAlive(from) && !end->isComputed() ? runtime::Reader(store_).get(from, *end) : Value();
            for (const Value& next : elementsOf(held)) {
                if (next.is(Tag::Object) && ways.try_emplace(next.id(), Way{from, end}).second) {
                    waiting.push_back(next);
                }
            }
        }
    }
    if (!ways.contains(object.id())) {
        return std::nullopt;
    }
    std::deque<Value> path;
    for (Value on = object; ways[on.id()].end != nullptr; on = ways[on.id()].from) {
        path.push_front(on);
    }
    for (const Value& on : path) {
        declareNeighbour(ways[on.id()].from, *ways[on.id()].end, on);
    }
    return *variableOf(object);
}

void TestNames::declareNeighbour(const Value& from, const Property& end, const Value& object) {
    const Value held = runtime::Reader(store_).get(from, end);
    TestLine line = {*variableOf(from) + "." + jalName(end.name)};
    if (end.type->isCollection()) {
        const std::span<const Value> all = elementsOf(held);
        line.action += fmt::format(".getAt({})", std::ranges::find(all, object.id(), &Value::id) - all.begin());
    }
    declare(line, object, end.type->isCollection() ? *end.type->element : *end.type);
    lines_.push_back(std::move(line));
}

std::optional<std::string> TestNames::inJal(const Value& value, const model::Type& type) {
    switch (value.tag()) {
    case Tag::Object:
        return reach(value);
    case Tag::String:
        return quoted(runtime::toUtf8(value), '"');
    case Tag::Literal:
        return jalType(model_, store_.classOf(value).type) + "." + jalName(store_.classOf(value).literals[value.id()]);
    case Tag::Collection:
    case Tag::Record:
        break;
    default:
        return value.isUndefined() ? "null" : runtime::toLiteral(value, store_);
    }
    const model::Type* record = value.items().recordType();
    const std::string name = record                ? jalType(model_, *record)
                             : type.isCollection() ? jalType(model_, *type.element)
                                                   : "";
    if (name.empty()) {
        return std::nullopt;
    }
    std::vector<std::string> parts;
    for (const Value& part : value.items().values()) {
        const std::optional<std::string> spelled =
            inJal(part, record ? *record->classifier->layout[parts.size()]->type : *type.element);
        if (!spelled) {
            return std::nullopt;
        }
        parts.push_back(*spelled);
    }
    return record ? fmt::format("new {}({})", name, source::join(parts, ", "))
                  : fmt::format("new {}[] {{{}}}", name, source::join(parts, ", "));
}

std::optional<std::string> TestNames::inOcl(const Value& value) const {
    constexpr std::size_t mostElements = 20;
    if (value.is(Tag::Object)) {
        return variableOf(value) ? std::optional(*variableOf(value)) : std::nullopt;
    }
    if (value.is(Tag::Literal)) {
        return oclType(model_, store_.classOf(value)) + "::" + oclName(store_.classOf(value).literals[value.id()]);
    }
    if (value.is(Tag::Record) || (value.is(Tag::Collection) && value.items().size() > mostElements)) {
        return std::nullopt;
    }
    if (!value.is(Tag::Collection)) {
        return runtime::toLiteral(value, store_);
    }
    std::vector<std::string> elements;
    for (const Value& element : value.items().values()) {
        const std::optional<std::string> spelled = inOcl(element);
        if (!spelled) {
            return std::nullopt;
        }
        elements.push_back(*spelled);
    }
    return fmt::format("{}{{{}}}", model::nameOf(value.items().kind()), source::join(elements, ", "));
}

std::string TestNames::pin(const std::string& expression, const Value& value) const {
    if (value.is(Tag::Boolean)) {
        return (value.isTrue() ? "" : "not ") + expression;
    }
    if (value.isUndefined()) {
        return expression + ".oclIsUndefined()";
    }
    if (value.is(Tag::Collection) && value.items().size() == 0) {
        return expression + "->isEmpty()";
    }
    if (const std::optional<std::string> literal = inOcl(value)) {
        return expression + " = " + *literal;
    }
    if (value.is(Tag::Collection)) {
        return fmt::format("{}->size() = {}", expression, value.items().size());
    }
    std::vector<std::string> parts;
    for (const Value& part : value.is(Tag::Record) ? value.items().values() : std::span<const Value>()) {
        const model::Type& record = *value.items().recordType();
        const std::size_t i = parts.size();
        parts.push_back(pin(expression + "." +
                                oclName(record.classifier ? record.classifier->layout[i]->name : record.parts[i].name),
                            part));
    }
    return parts.empty() ? expression + " <> null" : source::join(parts, " and ");
}

} // namespace towtank::debug
