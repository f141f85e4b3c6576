#include "core/debug/Inspector.h"

#include "core/debug/Question.h"
#include "core/debug/Writes.h"
#include "core/runtime/Printing.h"

#include <fmt/core.h>

#include <algorithm>

namespace towtank::debug {

using runtime::Mark;
using runtime::Tag;
using runtime::Value;

std::vector<Row> Inspector::variables(const Activation& activation) {
    std::vector<Row> rows;
    for (const bytecode::VariableInfo* variable : activation.variables()) {
        rows.push_back(valueRow("variables", variable->name, activation.registers[variable->place], variable->type));
        rows.back().isVariable = true;
    }
    return rows;
}

std::vector<Row> Inspector::watches(const testing::Bindings& names) {
    std::vector<Row> rows;
    for (const std::string& text : interest_.watches) {
        Question question(project_, text);
        const Question::Answer answer = question.ask(world_, names);
        Row& row = rows.emplace_back(valueRow("watches", text, answer.value, answer.type));
        if (!answer.error.empty()) {
            row.value = answer.error;
            row.mark = Row::Mark::Error;
            continue;
        }
        traceTo(row, answer.reads);
        const bool hasOwnParts = std::exchange(row.hasParts, true);
        if (isExpanded(row)) {
            const testing::Explanation why = question.explain(world_);
            if (!hasOwnParts) {
                addExplanation(row, why);
            } else if (!why.parts.empty()) {
                Row reasons = {.path = row.path + "/?", .name = "why?"};
                addExplanation(reasons, why);
                row.parts.insert(row.parts.begin(), std::move(reasons));
            }
        }
    }
    return rows;
}

std::optional<Row> Inspector::selection() {
    if (!interest_.selected || *interest_.selected >= store_.objects().size()) {
        return std::nullopt;
    }
    const Value& found = store_.objects()[*interest_.selected];
    Row row = valueRow("objects", store_.nameOf(found), found, nullptr);
    if (row.hasParts && row.parts.empty()) {
        addParts(row, found);
    }
    traceTo(row, store_.journal().afterLastChange(found.base()));
    return row;
}

Row Inspector::valueRow(const std::string& parent, std::string name, const Value& value, const model::Type* type) {
    const bool isObject = value.is(Tag::Object);
    Row row = {.path = parent + "/" + name,
               .value = runtime::toBriefLiteral(value, store_),
               .type = isObject ? store_.classOf(value).name
                       : type   ? type->name()
                                : ""};
    row.name = std::move(name);
    if (isObject && !store_.isAlive(value)) {
        row.value += " (destroyed)";
    }
    row.hasParts = isObject ? store_.isAlive(value)
                            : (value.is(Tag::Collection) || value.is(Tag::Record)) && value.items().size() > 0;
    if (row.hasParts && isExpanded(row)) {
        addParts(row, value);
    }
    return row;
}

void Inspector::addParts(Row& row, const Value& value) {
    if (value.is(Tag::Object)) {
        std::vector<const model::Property*> properties = store_.classOf(value).allProperties();
        std::ranges::sort(properties, {}, &model::Property::id);
        for (const model::Property* property : properties) {
            if (!property->name.empty() && !property->isDefinition && property->redefined == nullptr) {
                row.parts.push_back(propertyRow(row.path, value, *property));
            }
        }
        return;
    }
    constexpr std::size_t mostElements = 200;
    const std::span<const Value> parts = value.items().values();
    const model::Type* record = value.items().recordType();
    for (std::size_t i = 0; i < std::min(parts.size(), mostElements); ++i) {
        std::string name = record == nullptr    ? fmt::format("[{}]", i)
                           : record->classifier ? record->classifier->layout[i]->name
                                                : record->parts[i].name;
        row.parts.push_back(valueRow(row.path, std::move(name), parts[i], nullptr));
    }
    if (parts.size() > mostElements) {
        row.parts.push_back(remainder(row.path, parts.size() - mostElements));
    }
}

Row Inspector::propertyRow(const std::string& parent, const Value& object, const model::Property& property) {
    // What was never written has the value that the object was created with.
    runtime::ReadSet reads = {object.base()};
    const Value value = readProperty(world_, object, property, reads);
    Row row = valueRow(parent, (property.derivation ? "/" : "") + property.name, value, property.type);
    traceTo(row, reads);
    if (property.derivation == nullptr) {
        row.owner = property.isStatic ? "" : store_.nameOf(object);
        row.subject = property.qualifiedName();
    }
    return row;
}

void Inspector::traceTo(Row& row, std::span<const runtime::CellId> reads) const {
    const Mark latest = afterLastChange(store_, reads);
    traceTo(row, latest);
    row.mark = latest > since_ ? Row::Mark::Changed : row.mark;
}

void Inspector::traceTo(Row& row, Mark written) const {
    row.writtenAt = replay_ ? replay_->writerBefore(written) : std::nullopt;
}

Row Inspector::remainder(const std::string& parent, std::size_t count) {
    return {.path = parent + "/...", .name = "...", .value = fmt::format("{} more", count)};
}

} // namespace towtank::debug
