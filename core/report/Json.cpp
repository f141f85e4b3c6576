#include "core/report/Json.h"

#include "core/testing/session/Scripts.h"

namespace towtank::report {
namespace {

QJsonObject diagnosticJson(const source::Diagnostic& diagnostic, const source::SourceSet& sources) {
    QJsonObject object = {{"severity", toJson(source::nameOf(diagnostic.severity))},
                          {"code", toJson(diagnostic.message.code)},
                          {"message", toJson(diagnostic.text())}};
    if (!diagnostic.notes.empty()) {
        object["notes"] = toJsonArray(
            diagnostic.notes, [&sources](const source::Diagnostic& note) { return diagnosticJson(note, sources); });
    }
    return withLocation(object, sources.locate(diagnostic.range));
}

QJsonObject explanationJson(const testing::Explanation& explanation) {
    return {{"text", toJson(explanation.text)},
            {"value", toJson(explanation.value)},
            {"parts", toJsonArray(explanation.parts, explanationJson)}};
}

QJsonObject callSiteJson(const testing::CallSite& site) {
    return withLocation({{"function", toJson(site.function)}, {"self", toJson(site.self)}}, site.location);
}

QJsonObject testJson(const testing::TestResult& test) {
    return withLocation({{"name", toJson(test.name)},
                         {"verdict", toJson(nameOf(test.verdict))},
                         {"events", qint64{test.events}},
                         {"steps", qint64{test.steps}},
                         {"failures", toJsonArray(test.failures, failureJson)}},
                        test.location);
}

QJsonObject answerJson(const testing::Answer& answer) {
    return answer.error.empty() ? QJsonObject{{"value", toJson(answer.value)}, {"type", toJson(answer.type)}}
                                : QJsonObject{{"error", toJson(answer.error)}};
}

} // namespace

QJsonObject withLocation(QJsonObject object, const source::Location& location) {
    object["file"] = toJson(location.file);
    object["line"] = location.line;
    object["column"] = location.column;
    return object;
}

QJsonArray diagnosticsJson(const source::Diagnostics& diagnostics, const source::SourceSet& sources) {
    return toJsonArray(diagnostics.all(),
                       [&sources](const source::Diagnostic& one) { return diagnosticJson(one, sources); });
}

QJsonObject failureJson(const testing::Failure& failure) {
    QJsonObject object = {{"kind", toJson(bytecode::nameOf(failure.kind))},
                          {"message", toJson(failure.message)},
                          {"objects", toJsonArray(failure.objects, toJson)},
                          {"event", withLocation({{"text", toJson(failure.event)}}, failure.eventLocation)},
                          {"expected", toJson(failure.expected)},
                          {"actual", toJson(failure.actual)},
                          {"stack", toJsonArray(failure.stack, callSiteJson)},
                          {"suspect", toJson(failure.suspect)},
                          {"unavailable", failure.isUnavailable}};
    if (!failure.rule.empty()) {
        object["rule"] = withLocation({{"name", toJson(failure.rule)}}, failure.ruleLocation);
    }
    if (!failure.why.text.empty()) {
        object["why"] = explanationJson(failure.why);
    }
    return withLocation(object, failure.location);
}

QJsonObject testsJson(std::span<const testing::TestResult> tests) {
    return {{"tests", toJsonArray(tests, testJson)}, {"coverage", QJsonObject()}};
}

QJsonObject checkJson(const testing::ScriptOutcome& outcome, double secondsLoading) {
    if (!outcome.state) {
        return {};
    }
    QJsonObject invariants;
    for (const auto& [name, holds] : outcome.state->invariants) {
        // Classes in two packages may share a name, and then one entry.
        const QString key = QString::fromStdString(name);
        invariants[key] = holds && invariants.value(key).toBool(true);
    }
    std::vector<testing::Failure> failures = outcome.failures;
    failures.insert(failures.end(), outcome.state->failures.begin(), outcome.state->failures.end());
    return {
        {"objects", static_cast<qint64>(outcome.state->objects)},
        {"links", static_cast<qint64>(outcome.state->links)},
        {"structure_ok", outcome.state->isStructureSound},
        {"invariants", invariants},
        {"checks",
         toJsonArray(outcome.checks,
                     [](const testing::CheckSummary& check) { return toJsonArray(check.failedInvariants, toJson); })},
        {"queries", toJsonArray(outcome.answers, answerJson)},
        {"failures", toJsonArray(failures, failureJson)},
        {"seconds",
         QJsonObject{{"load", secondsLoading}, {"run", outcome.secondsRunning}, {"check", outcome.secondsChecking}}}};
}

QJsonObject evalJson(const testing::ScriptOutcome& outcome) {
    return {{"results", toJsonArray(outcome.answers, answerJson)},
            {"failures", toJsonArray(outcome.failures, failureJson)}};
}

} // namespace towtank::report
