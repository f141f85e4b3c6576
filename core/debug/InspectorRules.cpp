// The Inspector's part that tells whether rules hold, and why.
#include "core/debug/Inspector.h"
#include "core/runtime/Printing.h"
#include "core/source/Spelling.h"
#include "core/testing/failure/Explainer.h"
#include "core/testing/failure/FailureWriter.h"

#include <fmt/core.h>

#include <algorithm>

namespace towtank::debug {
namespace {

using runtime::BrokenRule;
using runtime::Mark;
using runtime::Value;

constexpr std::size_t mostExplained = 10;

Row ruleRow(const std::string& name, bool holds) {
    return {.path = "rules/" + name,
            .name = name,
            .value = holds ? "true" : "false",
            .mark = holds ? Row::Mark::Holds : Row::Mark::Broken};
}

std::string falseFor(const runtime::Store& store, std::span<const Value> offenders) {
    return offenders.size() == 1 ? "false for " + store.nameOf(offenders[0])
                                 : fmt::format("false for {} objects", offenders.size());
}

} // namespace

std::vector<Row> Inspector::invariants(runtime::Checker& checker) {
    const std::vector<BrokenRule> broken = checker.check(world_);
    const bool isSound = broken.empty() || broken.front().invariant != nullptr;
    std::vector<Row> rows = {structure(std::span(broken).first(isSound ? 0 : 1))};
    for (const model::Constraint& constraint : project_.model().constraints()) {
        if (constraint.kind == model::ConstraintKind::Invariant) {
            const auto found = std::ranges::find(broken, &constraint, &BrokenRule::invariant);
            rows.push_back(invariant(constraint, found == broken.end() ? std::span<const Value>() : found->objects));
        }
    }
    std::stable_partition(rows.begin() + 1, rows.end(), [](const Row& row) { return row.mark != Row::Mark::Holds; });
    return rows;
}

Row Inspector::structure(std::span<const BrokenRule> broken) {
    Row row = ruleRow("multiplicities", broken.empty());
    row.hasParts = !broken.empty();
    row.value = row.hasParts ? falseFor(store_, broken[0].objects) : row.value;
    if (row.hasParts && isExpanded(row)) {
        // Without a replay, the writes are those of commands, whose texts the project does not have.
        const testing::Event blamed = {.start = replay_ ? Mark::Start : store_.journal().mark()};
        for (const testing::Failure& fault :
             testing::FailureWriter(project_.sources(), project_.compilation(), world_, blamed).ofBrokenRules(broken)) {
            Row& part = row.parts.emplace_back(failure(fault, row.path));
            if (!fault.expected.empty()) {
                part = {part.path + "/actual", fault.expected, fault.actual, {}, part.mark,
                        part.location,         part.writtenAt};
            }
        }
    }
    return row;
}

Row Inspector::invariant(const model::Constraint& constraint, std::span<const Value> offenders) {
    const bytecode::Program& program = project_.program();
    const language::Unit* unit = project_.compilation().unitOf(program.function(program.constraints[constraint.id]));
    Row row = ruleRow(constraint.qualifiedName(), offenders.empty());
    row.location = project_.sources().locate(constraint.code.range);
    row.subject = row.name;
    if (unit == nullptr) {
        row.value = "does not compile";
        row.mark = Row::Mark::Error;
        return row;
    }
    if (constraint.isGlobal()) {
        row.hasParts = true;
        if (isExpanded(row)) {
            addExplanation(row, testing::explain(project_.sources(), world_, *unit, *unit->body, {}).why);
        }
        return row;
    }
    const std::span<const Value> objects =
        offenders.empty() ? runtime::elementsOf(store_[runtime::Store::extentCell(*constraint.context)]) : offenders;
    if (!offenders.empty()) {
        row.value = falseFor(store_, offenders);
    }
    row.hasParts = !objects.empty();
    if (!isExpanded(row)) {
        return row;
    }
    for (const Value& object : objects.first(std::min(objects.size(), mostExplained))) {
        testing::Explanation why = testing::explain(project_.sources(), world_, *unit, *unit->body, {&object, 1}).why;
        why.text = fmt::format("{}: {}", store_.nameOf(object), why.text);
        row.parts.push_back(explanationRow(row.path, why));
    }
    if (objects.size() > mostExplained) {
        row.parts.push_back(remainder(row.path, objects.size() - mostExplained));
    }
    return row;
}

Row Inspector::contract(const model::Constraint& constraint, const Activation& activation, const Value& verdict) {
    Row row = ruleRow(constraint.qualifiedName(), verdict.isTrue());
    row.value = runtime::toBriefLiteral(verdict, store_);
    row.location = project_.sources().locate(activation.place);
    row.subject = row.name;
    // A state machine's contract has taken its transition by now, so it cannot be evaluated again.
    const language::Unit* unit = constraint.machine ? nullptr : project_.compilation().unitOf(*activation.function);
    if (unit != nullptr) {
        row.hasParts = true;
        row.parts.push_back(
            explanationRow(row.path, testing::explain(project_.sources(), world_, *unit, *unit->body,
                                                      activation.registers, activation.entered, activation.viewed)
                                         .why));
    }
    return row;
}

Row Inspector::failure(const testing::Failure& failure, const std::string& parent) const {
    Row row = {.path = parent + "/" + failure.message,
               .name = failure.message,
               .mark = Row::Mark::Broken,
               .location = failure.ruleLocation.line > 0 ? failure.ruleLocation : failure.location};
    traceTo(row, Mark{failure.lastWrite != 0 ? failure.lastWrite : failure.why.lastWrite});
    if (!failure.why.text.empty()) {
        row.parts.push_back(explanationRow(row.path, failure.why));
    } else if (!failure.expected.empty()) {
        row.parts = {{.path = row.path + "/expected", .name = "expected", .value = failure.expected},
                     {.path = row.path + "/actual", .name = "actual", .value = failure.actual}};
        row.parts.back().writtenAt = row.writtenAt;
    }
    row.hasParts = !row.parts.empty();
    return row;
}

Row Inspector::explanationRow(const std::string& parent, const testing::Explanation& explanation) const {
    Row row = {.path = parent + "/" + explanation.text,
               .name = explanation.text,
               .value = explanation.value,
               .location = explanation.location};
    addExplanation(row, explanation);
    return row;
}

void Inspector::addExplanation(Row& row, const testing::Explanation& explanation) const {
    traceTo(row, Mark{explanation.lastWrite});
    for (const testing::Explanation& part : explanation.parts) {
        row.parts.push_back(explanationRow(row.path, part));
    }
    row.hasParts = !row.parts.empty();
}

} // namespace towtank::debug
