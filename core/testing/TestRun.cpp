#include "core/testing/TestRun.h"

#include "core/testing/failure/FailureWriter.h"

namespace towtank::testing {

using bytecode::Marker;
using runtime::Fault;
using runtime::Status;

namespace {

/// A loop around a call whose postcondition is false would otherwise report it without end.
constexpr std::size_t mostFailures = 20;

} // namespace

TestRun::TestRun(const project::Project& project, const bytecode::Test& test, Options options)
    : project_(&project),
      function_(&project.program().function(test.function)),
      options_(options),
      world_(project.program(), options.limits) {
    progress_.result = {.name = test.name, .location = project.sources().locate(test.range)};
    progress_.event = test.range;
    progress_.budget = options.limits.steps;
    if (!runtime::initializeStatics(world_, progress_.machine)) {
        progress_.result.failures.push_back(writer().ofFault(progress_.machine));
        finish();
    }
    progress_.machine.start(*function_, {});
}

FailureWriter TestRun::writer() {
    return {
        project_->sources(), project_->compilation(), world_, {progress_.event, progress_.eventStart, function_->name}};
}

bool TestRun::advance(runtime::Observer* observer, const std::stop_token& stop) {
    runtime::Machine& machine = progress_.machine;
    while (!progress_.isFinished && !stop.stop_requested()) {
        const std::int64_t before = machine.steps();
        const Status status = machine.runWithin(world_, {.budget = progress_.budget, .observer = observer});
        progress_.budget -= machine.steps() - before;
        progress_.result.steps += machine.steps() - before;
        if (status == Status::Paused) {
            break;
        }
        if (status == Status::Waiting) {
            pass(machine.lastInstruction(), function_->ranges[machine.frames().back().next - 1]);
        } else {
            status == Status::Done ? finish() : handleFault();
        }
    }
    return progress_.isFinished;
}

void TestRun::pass(const bytecode::Instruction& marker, source::Range range) {
    Progress& now = progress_;
    const auto kind = static_cast<Marker>(marker.b);
    // Only oracles can have failed between events. All that stand together are reported.
    if (!now.result.failures.empty() && (kind == Marker::BeginEvent || kind == Marker::BeginReject)) {
        finish();
        return;
    }
    switch (kind) {
    case Marker::BeginStatement:
        now.budget = options_.limits.steps;
        now.event = now.isInPrefix ? range : now.event;
        break;
    case Marker::Call:
        now.result.events += now.isInPrefix ? 0 : 1;
        break;
    case Marker::BeginEvent:
        if (!now.beforeReject) {
            if (!options_.keepsHistory) {
                world_.forgetHistory();
            }
            now.historyStart = world_.store.journal().mark();
            limitChanges();
        }
        now.event = range;
        now.eventStart = world_.store.journal().mark();
        break;
    case Marker::EndPrefix:
        now.event = range;
        checkState();
        now.isInPrefix = false;
        break;
    case Marker::EndEvent:
        checkState();
        break;
    case Marker::BeginReject:
        // What is broken already, half-way through a block, is no credit to the statements that follow.
        checkState();
        now.beforeReject = now.machine;
        now.rejectStart = world_.store.journal().mark();
        break;
    case Marker::EndReject:
        if (now.result.failures.empty()) {
            now.event = range;
            now.eventStart = now.rejectStart;
            now.result.failures.push_back(writer().notRejected());
        }
        finish();
        break;
    }
}

void TestRun::handleFault() {
    const Fault& fault = progress_.machine.fault();
    std::vector<Failure>& failures = progress_.result.failures;
    if (fault.cause == Fault::Cause::Assertion && progress_.machine.frames().back().isRefused &&
        progress_.beforeReject && failures.empty() && !progress_.machine.frames().back().isInContract) {
        rejected();
        return;
    }
    if (fault.cause != Fault::Cause::Refused) {
        failures.push_back(writer().ofFault(progress_.machine));
    }
    if (fault.cause != Fault::Cause::Assertion || failures.size() >= mostFailures) {
        finish();
    }
}

void TestRun::checkState() {
    const Check check = progress_.checks < checks_.size() ? checks_[progress_.checks] : checkAnew();
    if (options_.keepsHistory && progress_.checks++ == checks_.size()) {
        checks_.push_back(check);
    }
    progress_.budget -= check.cost;
    std::vector<Failure>& failures = progress_.result.failures;
    if (check.outcome == Outcome::Rejects) {
        rejected();
    } else if (check.outcome == Outcome::Fails) {
        failures.insert(failures.end(), brokenRules_.begin(), brokenRules_.end());
    }
    if (!failures.empty()) {
        finish();
    }
}

TestRun::Check TestRun::checkAnew() {
    const std::int64_t before = world_.steps;
    const std::vector<runtime::BrokenRule> broken = runtime::Checker::checkChanges(world_);
    // A loop of cheap events with dear checks must come to its limit as soon as any other.
    constexpr std::int64_t costOfAsking = 100;
    const std::int64_t cost = costOfAsking + std::min(world_.steps - before, options_.limits.steps / 10);
    if (broken.empty()) {
        return {cost, Outcome::Holds};
    }
    const auto isVerdict = [this](const runtime::BrokenRule& rule) {
        return runtime::Checker::hasVerdict(world_, rule);
    };
    if (progress_.beforeReject && progress_.result.failures.empty() && std::ranges::any_of(broken, isVerdict)) {
        return {cost, Outcome::Rejects};
    }
    brokenRules_ = writer().ofBrokenRules(broken);
    return {cost, Outcome::Fails};
}

/// History that is kept must not count against what an event may write.
void TestRun::limitChanges() {
    world_.limits.changes = options_.limits.changes + static_cast<std::uint32_t>(progress_.historyStart);
}

TestRun::Checkpoint TestRun::checkpoint() const {
    return {progress_, world_.store.journal().mark(), world_.store.journal().lastCall()};
}

void TestRun::rewind(const Checkpoint& checkpoint) {
    // To follow a long way back would cost the tables more, in time and in memory, than to start afresh.
    if (world_.store.journal().since(checkpoint.mark).size() > world_.store.objects().size()) {
        world_.indexes.tables() = {};
        world_.store.journal().dropFollower();
        checker_ = {};
    }
    world_.store.rollBack(checkpoint.mark);
    world_.store.journal().forgetCallsAfter(checkpoint.lastCall);
    progress_ = checkpoint.progress;
    limitChanges();
}

void TestRun::rejected() {
    world_.store.rollBack(progress_.rejectStart);
    progress_.machine = *std::exchange(progress_.beforeReject, std::nullopt);
    progress_.event = function_->ranges[progress_.machine.frames().back().next - 1];
    progress_.eventStart = progress_.rejectStart;
    progress_.machine.jumpTo(progress_.machine.lastInstruction().c);
}

void TestRun::finish() {
    progress_.isFinished = true;
    const std::vector<Failure>& failures = progress_.result.failures;
    const bool saysNothing = progress_.isInPrefix || std::ranges::all_of(failures, &Failure::isUnavailable);
    progress_.result.verdict = failures.empty() ? Verdict::Pass : saysNothing ? Verdict::Inconclusive : Verdict::Fail;
}

} // namespace towtank::testing
