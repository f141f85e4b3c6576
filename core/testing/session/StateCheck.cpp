// Session's part that checks the state that the commands have made.
#include "core/testing/SnapshotTaking.h"
#include "core/testing/Stopwatch.h"
#include "core/testing/failure/FailureWriter.h"
#include "core/testing/session/Session.h"

namespace towtank::testing {

using runtime::BrokenRule;
using runtime::Checker;

std::size_t countLinks(runtime::World& world, const model::Association& association) {
    const runtime::Store& store = world.store;
    if (association.linkClass != nullptr) {
        const auto isOwn = [&](const runtime::Value& link) { return &store.classOf(link) == association.linkClass; };
        return std::ranges::count_if(runtime::elementsOf(store[runtime::Store::extentCell(*association.linkClass)]),
                                     isOwn);
    }
    // From the side whose rule gives them, if one does.
    const model::Property& end = *association.ends[association.ends[0].derivation ? 0 : 1].property;
    std::size_t links = 0;
    for (const runtime::Value& object : runtime::elementsOf(store[runtime::Store::extentCell(*end.owner)])) {
        links += association.isDerived() ? runtime::elementsOf(runtime::objectsAt(world, object, end)).size()
                                         : store.countAt(store.cellOf(object, end), runtime::Mark::Now);
    }
    return links;
}

const std::vector<BrokenRule>& Session::brokenRules(Checker::Detail detail) {
    const bool lacksDetail =
        broken_ && detail == Checker::Detail::Objects && !broken_->empty() && broken_->front().objects.empty();
    if (!broken_ || lacksDetail) {
        const Stopwatch stopwatch;
        broken_ = checker_.check(world_, detail);
        secondsChecking_ += stopwatch.seconds();
    }
    return *broken_;
}

CheckSummary Session::checkBriefly() {
    CheckSummary summary;
    for (const BrokenRule& rule : brokenRules(Checker::Detail::Rules)) {
        if (rule.invariant == nullptr) {
            summary.isStructureSound = false;
        } else {
            summary.failedInvariants.push_back(rule.invariant->qualifiedName());
        }
    }
    std::ranges::sort(summary.failedInvariants);
    return summary;
}

Snapshot Session::picture(std::size_t mostObjects) {
    SnapshotRequest request = {.mostObjects = mostObjects};
    for (const BrokenRule& rule : brokenRules(Checker::Detail::Objects)) {
        std::ranges::copy_if(rule.objects, std::back_inserter(request.offending),
                             [](const runtime::Value& one) { return one.is(runtime::Tag::Object); });
    }
    return takeSnapshot(world_, request);
}

StateReport Session::check() {
    const std::vector<BrokenRule>& broken = brokenRules(Checker::Detail::Objects);
    const bytecode::Program& program = project_.program();
    StateReport report = {.objects = runtime::elementsOf(world_.store[runtime::Store::everyObject]).size(),
                          .isStructureSound = broken.empty() || broken.front().invariant != nullptr};
    for (const model::Association& association : program.model->associations()) {
        report.links += countLinks(world_, association);
    }
    for (const model::Constraint& invariant : program.model->constraints()) {
        if (invariant.kind == model::ConstraintKind::Invariant) {
            const bool compiles =
                project_.compilation().unitOf(program.function(program.constraints[invariant.id])) != nullptr;
            report.invariants.emplace_back(invariant.qualifiedName(),
                                           compiles &&
                                               std::ranges::count(broken, &invariant, &BrokenRule::invariant) == 0);
        }
    }
    // The state is the work of all the commands, so none of them is to blame.
    report.failures = FailureWriter(sources_, project_.compilation(), world_, {.start = world_.store.journal().mark()})
                          .ofBrokenRules(broken);
    return report;
}

} // namespace towtank::testing
