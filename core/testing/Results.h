#pragma once

#include "core/bytecode/FailureKind.h"
#include "core/source/SourceSet.h"
#include "core/testing/Snapshot.h"

namespace towtank::testing {

// What a run tells its user. It is all text and numbers, so it outlives the run and may cross threads.

enum class Verdict { Pass, Fail, Inconclusive };

[[nodiscard]] constexpr std::string_view nameOf(Verdict verdict) {
    return verdict == Verdict::Pass ? "pass" : verdict == Verdict::Fail ? "fail" : "inconclusive";
}

struct CallSite {
    /// `Catalog::addProduct`, or `test addsAProduct`
    std::string function;
    /// The name of the object that it runs on, if any.
    std::string self;
    source::Location location;
};

/// A part of a constraint, with its value and the parts that led to that value.
struct Explanation {
    std::string text;
    std::string value;
    source::Location location;
    std::vector<Explanation> parts;
    /// The journal's mark after the last change to what this part read, for a run that keeps its history; else unused.
    std::uint32_t lastWrite = 0;
};

struct Failure {
    bytecode::FailureKind kind = bytecode::FailureKind::Runtime;
    /// It needed something that did not compile or has no body, so it says nothing about the design.
    bool isUnavailable = false;
    /// One sentence that names the check and the objects.
    std::string message;
    /// The statement to look at first: the one that failed, or else the last that wrote what the broken rule read.
    source::Location location;
    /// As in `Explanation`, if that statement is such a write.
    std::uint32_t lastWrite = 0;
    /// How the run got to that statement, innermost first.
    std::vector<CallSite> stack;
    /// The statement of the test or script, as written.
    std::string event;
    source::Location eventLocation;
    /// The constraint or association end that is broken, if there is one.
    std::string rule;
    source::Location ruleLocation;
    std::string expected;
    std::string actual;
    /// The names of the offending objects.
    std::vector<std::string> objects;
    /// Which diagram is probably at fault.
    std::string suspect;
    /// For a constraint; otherwise its text is empty.
    Explanation why;
    /// The objects at the moment of the failure.
    Snapshot snapshot;
};

struct TestResult {
    std::string name;
    source::Location location;
    Verdict verdict = Verdict::Pass;
    /// The calls of model operations that the test made after its prefix.
    std::int64_t events = 0;
    std::int64_t steps = 0;
    std::vector<Failure> failures;
};

} // namespace towtank::testing
