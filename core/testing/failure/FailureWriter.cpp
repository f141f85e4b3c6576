// What every failure has: its place, its objects, its picture, and the diagram to suspect.
#include "core/testing/failure/FailureWriter.h"

#include "core/runtime/Printing.h"
#include "core/source/Spelling.h"
#include "core/testing/failure/Explainer.h"

#include <fmt/core.h>

namespace towtank::testing {
namespace {

using bytecode::FailureKind;
using runtime::Tag;
using runtime::Value;

/// After section 2.2.3 of Dinh-Trong et al., "A Tool-Supported Approach to Testing UML Design Models".
std::string suspectOf(const Failure& failure, const model::Operation* operation) {
    std::string behaviour = operation ? fmt::format("the activity diagram (the body of {})", operation->qualifiedName())
                                      : "the event's own actions";
    switch (failure.kind) {
    case FailureKind::Precondition:
        return fmt::format("{}, which made the call, or the precondition", behaviour);
    case FailureKind::Postcondition:
        return fmt::format("{} or the postcondition", behaviour);
    case FailureKind::Multiplicity:
    case FailureKind::Invariant:
        return fmt::format("{} or the class diagram ({})", behaviour, failure.rule);
    case FailureKind::State:
        return fmt::format("{} or {}", behaviour, failure.rule);
    case FailureKind::Oracle:
        return fmt::format("{} or the test's oracle",
                           operation ? behaviour : "the activity diagrams of the operations called");
    case FailureKind::NotRejected:
        return "the class diagram, which may lack a precondition, a multiplicity or an invariant";
    default:
        return behaviour;
    }
}

} // namespace

std::string FailureWriter::brief(const Value& value) const {
    return runtime::toBriefLiteral(value, world_.store);
}

std::string FailureWriter::listed(std::span<const Value> objects) const {
    constexpr std::size_t mostNamed = 4;
    const bool areAllNamed = objects.size() <= mostNamed;
    if (objects.size() < 2) {
        return objects.empty() ? "nothing" : brief(objects[0]);
    }
    const std::span<const Value> leading = objects.first(std::min(objects.size(), mostNamed) - 1);
    return source::join(leading, ", ", [this](const Value& object) { return brief(object); }) + " and " +
           (areAllNamed ? brief(objects.back()) : fmt::format("{} more", objects.size() - leading.size()));
}

void FailureWriter::addCallSite(Draft& draft, const bytecode::Function* function, const Value& self,
                                source::Range range) {
    // Endless recursion leaves more frames than anyone reads. The outermost stays, to show where it began.
    constexpr std::size_t mostFrames = 20;
    std::vector<CallSite>& stack = draft.failure.stack;
    if ((function != nullptr && function->role == bytecode::Role::Glue) ||
        (stack.size() >= mostFrames && function != nullptr)) {
        return;
    }
    if (stack.empty() && function != nullptr) {
        draft.behaviour = function->operation;
    }
    const bool hasSelf = function != nullptr && self.is(Tag::Object);
    stack.push_back(
        {function ? function->name : std::string(event_.owner), hasSelf ? brief(self) : "", sources_.locate(range)});
}

void FailureWriter::placeAt(Draft& draft, const runtime::Machine& machine, std::size_t skipped) {
    const std::span<const runtime::Frame> frames = machine.frames();
    for (std::size_t i = frames.size() - skipped; i-- > 0;) {
        const bytecode::Function* function = frames[i].function;
        const bool isOwner = i == 0 && function->role == bytecode::Role::Actions;
        addCallSite(draft, isOwner ? nullptr : function, machine.registersOf(frames[i])[0],
                    function->ranges[frames[i].next - 1]);
    }
}

bool FailureWriter::placeAtLastWrite(Draft& draft, std::span<const runtime::CellId> cells, runtime::Mark mark) {
    const runtime::Journal& journal = world_.store.journal();
    const runtime::Change* latest = nullptr;
    for (const runtime::CellId cell : cells) {
        const runtime::Change* change = journal.lastChange(cell, mark);
        latest = change != nullptr && (latest == nullptr || change > latest) ? change : latest;
    }
    if (latest == nullptr) {
        return false;
    }
    draft.failure.lastWrite = static_cast<std::uint32_t>(journal.afterLastChange(latest->cell));
    runtime::Origin origin = latest->origin;
    for (; origin.call != runtime::CallId::Root; origin = journal.call(origin.call).from) {
        addCallSite(draft, journal.call(origin.call).function, journal.call(origin.call).self, origin.range);
    }
    addCallSite(draft, nullptr, {}, origin.range);
    return true;
}

void FailureWriter::adopt(Draft& draft, Finding& finding) {
    draft.failure.why = std::move(finding.why);
    draft.failure.expected = finding.expected.empty() ? "true" : std::move(finding.expected);
    draft.failure.actual = finding.actual.empty() ? "not true" : std::move(finding.actual);
    std::vector<Value>& offending = draft.picture.offending;
    for (const Value& object : finding.objects) {
        offending.insert(offending.end(), std::ranges::count(offending, object.id(), &Value::id) == 0 ? 1 : 0, object);
    }
    constexpr std::size_t mostInFocus = 10;
    for (const runtime::CellId cell : std::span(finding.reads).last(std::min(finding.reads.size(), mostInFocus))) {
        draft.picture.focus.push_back(world_.store.ownerOf(cell));
    }
}

Failure FailureWriter::notRejected() {
    return finish({{.kind = FailureKind::NotRejected,
                    .message = "nothing stopped what the test expects to be rejected",
                    .expected = "a precondition, a multiplicity or an invariant stops it",
                    .actual = "it ran to its end, and every check held"}});
}

Failure FailureWriter::finish(Draft draft) {
    Failure& failure = draft.failure;
    if (failure.stack.empty() && event_.range.isKnown()) {
        addCallSite(draft, nullptr, {}, event_.range);
    }
    failure.location = failure.stack.empty() ? failure.ruleLocation : failure.stack.front().location;
    failure.event = sources_.excerpt(event_.range);
    failure.eventLocation = sources_.locate(event_.range);
    if (!failure.isUnavailable && failure.suspect.empty() && event_.range.isKnown()) {
        failure.suspect = suspectOf(failure, draft.behaviour);
    }
    std::vector<Value>& offending = draft.picture.offending;
    std::erase_if(offending, [](const Value& value) { return !value.is(Tag::Object); });
    constexpr std::size_t mostObjects = 1000;
    offending.resize(std::min(offending.size(), mostObjects));
    for (const Value& object : offending) {
        failure.objects.push_back(world_.store.nameOf(object));
    }
    draft.picture.since = event_.start;
    failure.snapshot = takeSnapshot(world_, draft.picture);
    return std::move(failure);
}

} // namespace towtank::testing
