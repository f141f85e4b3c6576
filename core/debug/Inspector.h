#pragma once

#include "core/debug/Activation.h"
#include "core/debug/Views.h"

namespace towtank::debug {

/// Turns the values and rules of a state into rows.
///
/// Inspector.cpp has the values, and InspectorRules.cpp the constraints and their explanations.
class Inspector {
public:
    /// Without a `replay`, nothing is traced to a step. What was written from `since` on is marked as changed.
    Inspector(const project::Project& project, runtime::World& world, const Interest& interest,
              const Replay* replay = nullptr, runtime::Mark since = runtime::Mark::Now)
        : project_(project), world_(world), store_(world.store), interest_(interest), replay_(replay), since_(since) {}

    [[nodiscard]] std::vector<Row> variables(const Activation& activation);
    [[nodiscard]] std::vector<Row> watches(const testing::Bindings& names);
    /// The selected object with its properties, if it exists.
    [[nodiscard]] std::optional<Row> selection();

    /// The class diagram's rules as one row, then each invariant, those that do not hold first.
    [[nodiscard]] std::vector<Row> invariants(runtime::Checker& checker);
    /// A precondition or postcondition that is being checked.
    [[nodiscard]] Row contract(const model::Constraint& constraint, const Activation& activation,
                               const runtime::Value& verdict);
    [[nodiscard]] Row failure(const testing::Failure& failure, const std::string& parent) const;

private:
    [[nodiscard]] Row valueRow(const std::string& parent, std::string name, const runtime::Value& value,
                               const model::Type* type);
    void addParts(Row& row, const runtime::Value& value);
    [[nodiscard]] Row propertyRow(const std::string& parent, const runtime::Value& object,
                                  const model::Property& property);
    [[nodiscard]] Row structure(std::span<const runtime::BrokenRule> broken);
    [[nodiscard]] Row invariant(const model::Constraint& constraint, std::span<const runtime::Value> offenders);
    [[nodiscard]] Row explanationRow(const std::string& parent, const testing::Explanation& explanation) const;
    void addExplanation(Row& row, const testing::Explanation& explanation) const;

    void traceTo(Row& row, std::span<const runtime::CellId> reads) const;
    void traceTo(Row& row, runtime::Mark written) const;
    [[nodiscard]] bool isExpanded(const Row& row) const { return interest_.expanded.contains(row.path); }
    /// The row that stands for those left out.
    [[nodiscard]] static Row remainder(const std::string& parent, std::size_t count);

    const project::Project& project_;
    runtime::World& world_;
    const runtime::Store& store_;
    const Interest& interest_;
    const Replay* replay_;
    runtime::Mark since_;
};

} // namespace towtank::debug
