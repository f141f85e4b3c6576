#include "core/testing/failure/Explainer.h"
#include "core/testing/failure/FailureWriter.h"

#include <fmt/core.h>

namespace towtank::testing {
namespace {

using bytecode::FailureKind;
using runtime::StructureFault;
using runtime::Value;

std::string inWords(const model::Multiplicity& bounds) {
    if (bounds.intervals.size() > 1) {
        return bounds.text();
    }
    return bounds.lower() == bounds.upper()              ? fmt::format("exactly {}", bounds.lower())
           : bounds.upper() == model::Multiplicity::many ? fmt::format("at least {}", bounds.lower())
           : bounds.lower() == 0                         ? fmt::format("at most {}", bounds.upper())
                                                         : fmt::format("{} to {}", bounds.lower(), bounds.upper());
}

} // namespace

std::vector<Failure> FailureWriter::ofBrokenRules(std::span<const runtime::BrokenRule> rules) {
    std::vector<Failure> failures;
    for (const runtime::BrokenRule& rule : rules) {
        if (rule.invariant != nullptr) {
            failures.push_back(ofInvariant(rule));
            continue;
        }
        // One failure for each way of breaking the diagram, with all the objects that break it so.
        std::vector<std::pair<StructureFault, std::vector<Value>>> groups;
        for (const Value& object : rule.objects) {
            for (StructureFault& fault : runtime::structureFaultsOf(world_, object)) {
                const auto isAlike = [&fault](const auto& group) {
                    return group.first.kind == fault.kind && group.first.property == fault.property;
                };
                const auto found = std::ranges::find_if(groups, isAlike);
                std::vector<Value>& objects =
                    (found == groups.end() ? groups.emplace_back(std::move(fault), std::vector<Value>()) : *found)
                        .second;
                objects.insert(objects.end(), objects.empty() || !objects.back().isSameAs(object) ? 1 : 0, object);
            }
        }
        for (const auto& [fault, objects] : groups) {
            failures.push_back(ofStructure(fault, objects));
        }
    }
    return failures;
}

Failure FailureWriter::ofStructure(const StructureFault& fault, std::span<const Value> objects) {
    const model::Property& property = *fault.property;
    const std::string first = brief(objects[0]);
    const std::string through = property.association ? property.association->displayName() : property.qualifiedName();
    Draft draft = {{.kind = FailureKind::Multiplicity,
                    .rule = "the composition " + through,
                    .ruleLocation = sources_.locate(property.range)},
                   {.offending = {objects.begin(), objects.end()}, .focus = fault.others, .brokenEnd = &property}};
    Failure& failure = draft.failure;
    switch (fault.kind) {
    case StructureFault::Kind::Bounds: {
        const std::string bounds = inWords(runtime::multiplicityOf(property));
        const std::string count = fault.count == 0 ? "no" : std::to_string(fault.count);
        failure.rule = "the multiplicity of " + through;
        failure.expected = fmt::format("{}.{} has {}", first, property.name, bounds);
        failure.actual = fmt::format("{}.{} has {}", first, property.name,
                                     fault.count == 0 ? "none" : count + ": " + listed(fault.others));
        failure.message = property.end
                              ? fmt::format("{} is linked to {} {}{} through {}, whose end '{}' requires {}", first,
                                            count, property.end->type->name, fault.count > 1 ? " objects" : "", through,
                                            property.name, bounds)
                              : fmt::format("{} has {} values of {}, which allows {}", first, count, through, bounds);
        break;
    }
    case StructureFault::Kind::SeveralWholes:
        failure.expected = fmt::format("{} is a part of at most one whole", first);
        failure.message = failure.actual = fmt::format("{} is a part of {} at once", first, listed(fault.others));
        break;
    case StructureFault::Kind::OwnWhole:
        failure.expected = "no object is a part of itself";
        failure.message = failure.actual = fmt::format("{} is a part of itself through {}", first, through);
        break;
    case StructureFault::Kind::NoValue:
    case StructureFault::Kind::Unavailable:
        failure.isUnavailable = fault.kind == StructureFault::Kind::Unavailable;
        failure.rule = "the multiplicity of " + through;
        failure.message = fmt::format("the derived end {}.{} cannot be evaluated, so its bounds cannot be checked",
                                      first, property.name);
        break;
    case StructureFault::Kind::NotASubset:
        failure.rule = fmt::format("{} subsets {}", property.name, fault.superset->name);
        failure.expected = fmt::format("{0}.{1} is a subset of {0}.{2}", first, property.name, fault.superset->name);
        failure.message = failure.actual = fmt::format("{0}.{1} has {2}, which {0}.{3} lacks", first, property.name,
                                                       listed(fault.others), fault.superset->name);
        break;
    }
    if (objects.size() > 1) {
        failure.message += fmt::format("; likewise {}", listed(objects.subspan(1)));
    }
    // A link that was never made is missing from where its object was created.
    runtime::ReadSet reads = {objects[0].base()};
    std::ignore = property.association
                      ? runtime::objectsAt(world_, objects[0], property, &reads)
                      : runtime::Reader(world_.store, runtime::Mark::Now, &reads).get(objects[0], property);
    placeAtLastWrite(draft, reads, event_.start);
    return finish(std::move(draft));
}

Failure FailureWriter::ofInvariant(const runtime::BrokenRule& rule) {
    const model::Constraint& invariant = *rule.invariant;
    const bytecode::Function& function =
        compilation_.program().function(compilation_.program().constraints[invariant.id]);
    const std::span<const Value> first = std::span(rule.objects).first(1);
    const std::string subject = "the invariant " + invariant.qualifiedName();
    const std::string whom = invariant.isGlobal() ? "" : " for " + listed(rule.objects);
    runtime::Machine machine;
    machine.start(function, first);
    Draft draft = {{}, {.offending = rule.objects}};
    Failure& failure = draft.failure;
    if (machine.runWithin(world_, {.budget = world_.limits.steps}) == runtime::Status::Done) {
        const language::Unit& unit = *compilation_.unitOf(function);
        Finding finding = explain(sources_, world_, unit, *unit.body, first);
        failure.kind = FailureKind::Invariant;
        failure.message = fmt::format("{} is {}{}", subject, brief(machine.result()), whom);
        finding.reads.insert(finding.reads.begin(), invariant.isGlobal() ? 0 : 1, first[0].base());
        placeAtLastWrite(draft, finding.reads, event_.start);
        adopt(draft, finding);
    } else {
        failure = ofFault(machine);
        failure.objects.clear();
        const bool keepsKind =
            failure.kind == FailureKind::Limit || machine.fault().cause == runtime::Fault::Cause::Assertion;
        failure.kind = keepsKind ? failure.kind : FailureKind::Invariant;
        if (!failure.isUnavailable || machine.frames().size() > 1) {
            failure.message = fmt::format("{} cannot be evaluated{}: {}", subject, whom, failure.message);
        }
    }
    failure.rule = invariant.qualifiedName();
    failure.ruleLocation = sources_.locate(invariant.code.range);
    return finish(std::move(draft));
}

} // namespace towtank::testing
