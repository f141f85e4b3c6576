#include "core/debug/Activation.h"
#include "core/debug/Difference.h"
#include "core/debug/Goals.h"
#include "core/runtime/Printing.h"
#include "tests/support/Sandbox.h"

#include <QTest>

#include <fmt/core.h>

#include <random>

using namespace towtank;
using namespace towtank::debug;

namespace {

constexpr auto useModel = R"(model Yard
class Yard
attributes
  total : Integer init = 0
  log : Sequence(Integer) init = Sequence{}
operations
  grow(n : Integer) : Crate
  churn(rounds : Integer)
  prune(n : Integer)
  spoil(rounds : Integer)
  sum(n : Integer) : Integer
  lie() : Integer
end
class Crate
attributes
  id : Integer
  label : String
end
composition Holds between Yard[1] role yard Crate[*] role crates ordered end
constraints
context Yard inv NotNegative: total >= 0
context Crate inv Unique: Crate.allInstances()->isUnique(id)
context Yard::grow(n : Integer) : Crate pre New: not Crate.allInstances()->exists(c | c.id = n)
context Yard::churn(rounds : Integer) post Grown: total >= total@pre
context Yard::lie() : Integer post True: result = total
)";

constexpr auto bodies = R"(
Crate Yard::grow(int n) { Crate c = new Crate(); c.id = n; c.label = "c" + n; _create_link_Holds(this, c); return c; }
void Yard::churn(int rounds) { for (int i = 0; i < rounds; i++) { total = total + sum(i % 4); log.add(i); } }
void Yard::prune(int n) { for (Crate c : crates) { if (c.id % n == 0) { _delete_object(c); } } }
void Yard::spoil(int rounds) { churn(rounds); grow(-rounds - 1); prune(2); total = -1; }
int Yard::sum(int n) { if (n == 0) { return 1; } return n + sum(n - 1); }
int Yard::lie() { total++; return -1; }
)";

/// Some thousands of steps, so that there are checkpoints inside calls and inside `reject`.
std::string randomTest(std::mt19937& random) {
    const auto below = [&random](unsigned limit) { return random() % limit; };
    std::string text = "test t {\nprefix { Yard y = new Yard(); y.grow(1); }\n";
    for (unsigned i = 0, next = 2; i < 10; ++i, next += 100) {
        const std::array choices = {
            fmt::format("for (int i = 0; i < {}; i++) {{ y.grow({} + i); }}", below(60), next),
            fmt::format("y.churn({});", below(200)),
            fmt::format("y.prune({});", 2 + below(4)),
            fmt::format("reject {{ y.spoil({}); }}", below(400)),
            fmt::format("reject {{ y.churn({}); y.grow({}); y.grow(1); }}", below(300), next),
            std::string("oracle { y.sum(2) = 4 }"),
        };
        text += choices.at(below(choices.size())) + "\n";
    }
    constexpr std::array endings = {"",
                                    "y.spoil(3);",
                                    "y.grow(1);",
                                    "y.lie();",
                                    "oracle { false } oracle { y.total < 0 } y.churn(1);",
                                    "reject { y.churn(2); }",
                                    "Crate gone = y.grow(0); y.prune(2); gone.id = 3;",
                                    "while (true) { y.churn(1); }"};
    return text + endings.at(below(endings.size())) + "\n}\n";
}

/// Every object by name, with every cell.
std::map<std::string, std::string> cellsOf(const runtime::Store& store) {
    std::map<std::string, std::string> cells;
    for (const runtime::Value& object : runtime::elementsOf(store[runtime::Store::everyObject])) {
        cells[store.nameOf(object) + "."] = store.classOf(object).name;
        for (const model::Property* property : store.classOf(object).layout) {
            cells[store.nameOf(object) + "." + property->name] =
                runtime::toLiteral(runtime::Reader(store).get(object, *property), store);
        }
    }
    return cells;
}

std::string stateOf(Replay& replay) {
    const runtime::Store& store = replay.world().store;
    std::string state =
        fmt::format("step {}, {} changes, {} calls, {} failures, {} events\n", replay.step(),
                    static_cast<int>(store.journal().mark()), static_cast<int>(store.journal().lastCall()),
                    replay.progress().result.failures.size(), replay.progress().result.events);
    state += fmt::format("{} instructions, {} left\n", replay.progress().result.steps, replay.progress().budget);
    for (const Activation& activation : activationsOf(replay, SIZE_MAX)) {
        state += fmt::format("{} at {}\n", activation.function->name, activation.place.begin);
        for (const bytecode::VariableInfo* variable : activation.variables()) {
            state += variable->name + " = " + runtime::toLiteral(activation.registers[variable->place], store) + "\n";
        }
    }
    for (const auto& [place, value] : cellsOf(store)) {
        state.append(place).append(" = ").append(value).append("\n");
    }
    return state;
}

std::string summaryOf(const testing::TestResult& result) {
    std::string summary = fmt::format("{}, {} events, {} steps", nameOf(result.verdict), result.events, result.steps);
    for (const testing::Failure& failure : result.failures) {
        summary += fmt::format("\n{} at line {}", failure.message, failure.location.line);
    }
    return summary;
}

struct Subject {
    explicit Subject(const std::string& test, runtime::Limits chosen = {.steps = 150'000}) : limits(chosen) {
        files.write("yard.use", useModel);
        files.write("yard.jal", QByteArray(bodies) + test.c_str());
        project = files.load();
    }

    [[nodiscard]] std::unique_ptr<Replay> start() const {
        return std::make_unique<Replay>(*project, project->program().tests.at(0), limits);
    }
    /// A first run that has never gone back.
    [[nodiscard]] std::unique_ptr<Replay> straightTo(Step step) const {
        std::unique_ptr<Replay> run = start();
        run->play(step);
        return run;
    }
    [[nodiscard]] std::string plainResult() const {
        testing::TestRun run(*project, project->program().tests.at(0), {.limits = limits});
        run.advance();
        return summaryOf(run.result());
    }

    tests::Sandbox files;
    runtime::Limits limits;
    std::shared_ptr<const project::Project> project;
};

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyMixOfMovesReachesTheStateOfAStraightRun() {
        std::set<bytecode::FailureKind> failures;
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            const Subject subject(randomTest(random));
            QVERIFY(!subject.project->diagnostics().hasErrors());
            const std::unique_ptr<Replay> replay = subject.start();
            QVERIFY(replay->record({}, {}));
            QCOMPARE(summaryOf(replay->result()), subject.plainResult());
            for (const testing::Failure& failure : replay->result().failures) {
                failures.insert(failure.kind);
            }

            // Conditions and invariants are evaluated on the way, and must leave no trace.

            Lookout lookout(*subject.project, *replay,
                            {{.kind = Breakpoint::Kind::Constraint},
                             {.kind = Breakpoint::Kind::Write,
                              .name = "Crate::id",
                              .condition = "Crate.allInstances()->select(c | c.id = 7)->size() = 1 and id = 9"}});
            for (int move = 0; move < 25; ++move) {
                const Goal goal = goalOf(*replay, static_cast<Stride>(random() % 4));
                const auto way = random() % 5;
                if (way == 0) {
                    replay->seek(static_cast<Step>(random() % (replay->lastStep() + 1)));
                } else if (way < 3) {
                    searchForwards(*replay, lookout, goal, replay->lastStep(), {});
                } else {
                    searchBackwards(*replay, lookout, goal, {});
                }
                QCOMPARE(stateOf(*replay), stateOf(*subject.straightTo(replay->step())));
            }
            replay->seek(replay->lastStep());
            QCOMPARE(summaryOf(replay->progress().result), subject.plainResult());
        }
        using enum bytecode::FailureKind;
        QCOMPARE(failures,
                 std::set({MissingTarget, Precondition, Postcondition, Invariant, Oracle, NotRejected, Limit}));
    }

    void theDifferenceOfTwoStepsIsThatOfTheirStates() {
        for (unsigned seed = 100; seed < 115; ++seed) {
            std::mt19937 random(seed);
            const Subject subject(randomTest(random));
            const std::unique_ptr<Replay> replay = subject.start();
            QVERIFY(replay->record({}, {}));
            for (int round = 0; round < 8; ++round) {
                const auto anyStep = [&] { return static_cast<Step>(random() % (replay->lastStep() + 1)); };
                const Step one = anyStep();
                const Comparison comparison = compareSteps(subject.project->sources(), *replay, one, anyStep(), {});
                QVERIFY(comparison.isComplete);
                auto before = cellsOf(subject.straightTo(comparison.earlier)->world().store);
                auto after = cellsOf(subject.straightTo(comparison.later)->world().store);
                std::set<std::string> listed;
                for (const Comparison::Difference& difference : comparison.differences) {
                    listed.insert(difference.object + "." + difference.property);
                }
                std::set<std::string> places;
                std::ranges::transform(before, std::inserter(places, places.end()),
                                       [](const auto& cell) { return cell.first; });
                std::ranges::transform(after, std::inserter(places, places.end()),
                                       [](const auto& cell) { return cell.first; });
                for (const std::string& place : places) {
                    const std::string object = place.substr(0, place.find('.') + 1);
                    if (place == object || (!before[object].empty() && !after[object].empty())) {
                        QVERIFY2(listed.contains(place) == (before[place] != after[place]), place.c_str());
                    }
                }
            }
        }
    }

    void historyDoesNotCountAgainstWhatAnEventMayWrite() {
        const runtime::Limits limits = {.changes = 50};
        const std::string start = "test t { prefix { Yard y = new Yard(); } y.churn(20); y.churn(20); y.churn(20);";
        for (const auto& [ending, verdict] :
             {std::pair("}", testing::Verdict::Pass), std::pair("y.churn(30); }", testing::Verdict::Fail)}) {
            const Subject subject(start + ending, limits);
            const std::unique_ptr<Replay> replay = subject.start();
            QVERIFY(replay->record({}, {}));
            QCOMPARE(replay->result().verdict, verdict);
            replay->seek(0);
            replay->seek(replay->lastStep());
            QCOMPARE(summaryOf(replay->progress().result), subject.plainResult());
        }
    }
};

QTEST_GUILESS_MAIN(ReplayTest)
#include "ReplayTest.moc"
