#include "core/report/Text.h"
#include "core/runtime/Printing.h"
#include "core/source/Spelling.h"
#include "core/testing/session/Session.h"
#include "tests/engine/RandomModel.h"
#include "tests/support/GlobalRules.h"
#include "tests/support/Sandbox.h"

#include <QTest>

#include <fmt/core.h>

using namespace towtank;
using runtime::Checker;
using runtime::Value;
using runtime::World;

namespace {

std::string describe(const std::vector<runtime::BrokenRule>& rules, const World& world) {
    return source::join(rules, "; ", [&world](const runtime::BrokenRule& rule) {
        return (rule.invariant ? rule.invariant->name : "structure") + " " +
               runtime::toLiteral(runtime::makeCollection(model::CollectionKind::Sequence, rule.objects), world.store);
    });
}

/// Each invariant's value for each object, which tells false, null and invalid apart.
std::string valuesIn(World& world) {
    const bytecode::Program& program = world.store.program();
    std::string values;
    runtime::Machine machine;
    for (const model::Constraint& invariant : program.model->constraints()) {
        for (const Value& object : runtime::elementsOf(world.store[runtime::Store::extentCell(*invariant.context)])) {
            machine.start(program.function(program.constraints[invariant.id]), {&object, 1});
            const bool isDone = machine.run(world, {}) == runtime::Status::Done;
            values +=
                invariant.name + "=" + (isDone ? runtime::toLiteral(machine.result(), world.store) : "fault") + " ";
        }
    }
    return values;
}

std::string stateOf(const World& world) {
    std::string state;
    for (const Value& object : world.store.objects()) {
        state += world.store.nameOf(object) + ":";
        for (runtime::CellId cell = object.base(); cell <= object.base() + world.store.classOf(object).layout.size();
             ++cell) {
            state += source::join(runtime::elementsOf(world.store[cell]), ",",
                                  [&world](const Value& one) { return runtime::toLiteral(one, world.store); }) +
                     "|";
        }
    }
    return state;
}

bool execute(testing::Session& session, const std::string& command) {
    return session.execute(session.sources().whole(session.sources().addFile("edit", command)));
}

} // namespace

class CheckerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// TOWTANK_SEEDS asks for a longer search.
    void agreesWithThePlainCheck() {
        const int seeds =
            qEnvironmentVariableIsSet("TOWTANK_SEEDS") ? qEnvironmentVariableIntValue("TOWTANK_SEEDS") : 1000;
        std::size_t indexes = 0;
        for (int seed = 0; seed < seeds && !QTest::currentTestFailed(); ++seed) {
            tests::RandomModel random(seed);
            const tests::Sandbox folder;
            const std::string classes = random.classes();
            const std::string rules = random.invariants(8);
            folder.write("model.use", QByteArray::fromStdString(
                                          seed % 2 == 0 ? fmt::format("{}constraints\n{}", classes, rules) : classes));
            folder.write("rules.ocl", QByteArray::fromStdString(seed % 2 == 0 ? "" : rules));
            const auto project = folder.load();
            QVERIFY2(!project->diagnostics().hasErrors(),
                     report::diagnosticsText(project->diagnostics(), project->sources()).c_str());
            indexes += project->program().indexes.size();
            explore(*project, random, "seed " + std::to_string(seed) + "\n" + rules);
        }
        QVERIFY(indexes > static_cast<std::size_t>(seeds));
    }

    /// A session that keeps its history compiles every command; one that does not reuses the code of repeated shapes.
    void repeatedShapesDoWhatCompiledCommandsDo() {
        for (int seed = 0; seed < 100; ++seed) {
            tests::RandomModel random(seed);
            const tests::Sandbox folder;
            folder.write("model.use", QByteArray::fromStdString(random.classes()));
            const auto project = folder.load();
            testing::Session repeating(*project);
            testing::Session compiling(*project);
            compiling.keepHistory();
            for (int step = 0; step < 400; ++step) {
                const std::string edit = random.edit();
                QCOMPARE(execute(repeating, edit), execute(compiling, edit));
                QVERIFY2(stateOf(repeating.world()) == stateOf(compiling.world()), edit.c_str());
            }
        }
    }

    void explainsADuplicateAmongMany() {
        const tests::Sandbox folder;
        folder.write("model.use", tests::shopModel);
        folder.write("rules.ocl", "context Shop inv: items->forAll(a, b | a <> b implies a.code <> b.code)");
        const auto project = folder.load();
        testing::Session session(*project);
        QVERIFY(execute(session, tests::stockShop(20000)) && execute(session, "Item19999.code := 15000"));
        QCOMPARE(session.check().failures.at(0).objects, std::vector<std::string>({"shop", "Item15000", "Item19999"}));
    }

    void costFollowsTheChange_data() {
        QTest::addColumn<QString>("rule");
        for (const char* rule : tests::globalRules()) {
            QTest::newRow(rule) << rule;
        }
    }

    /// Counted in steps and evaluations, which do not depend on the computer.
    void costFollowsTheChange() {
        QFETCH(QString, rule);
        const tests::Sandbox folder;
        folder.write("model.use", tests::shopModel);
        folder.write("rules.ocl", rule.toUtf8());
        const auto project = folder.load();
        QVERIFY(!project->diagnostics().hasErrors());
        const auto costAmong = [&](int size) -> std::int64_t {
            testing::Session session(*project);
            World& world = session.world();
            bool holds = execute(session, tests::stockShop(size));
            holds = holds && Checker::checkChanges(world).empty();
            const std::int64_t before = world.steps + world.indexes.tables().evaluations();
            for (const std::string& event :
                 {tests::addItem("-1"), std::string("i.code := -2"), std::string("destroy Item7")}) {
                holds = holds && execute(session, event) && Checker::checkChanges(world).empty();
            }
            return holds ? world.steps + world.indexes.tables().evaluations() - before : -1;
        };
        const std::int64_t small = costAmong(100);
        QVERIFY(small > 0);
        QCOMPARE(costAmong(1000), small);
    }

private:
    static void explore(const project::Project& project, tests::RandomModel& random, std::string story) {
        testing::Session session(project);
        session.keepHistory();
        World& world = session.world();
        world.indexes.smallestIndexed = random.below(2) == 0 ? 0 : 3;
        std::vector<std::string> states;
        for (int step = 0; step < 80; ++step) {
            const std::string edit = random.below(6) == 0 ? "undo" : random.edit();
            const std::string before = stateOf(world);
            story += "!" + edit + "\n";
            if (edit != "undo" && execute(session, edit)) {
                states.push_back(before);
            } else if (edit == "undo" && session.undo()) {
                QVERIFY2(stateOf(world) == states.back(), story.c_str());
                states.pop_back();
            } else {
                QVERIFY2(stateOf(world) == before, story.c_str());
            }
            if (random.below(3) > 0) {
                World plain = world;
                plain.indexes.isEnabled = false;
                const std::string expected = describe(Checker::checkFully(plain), plain) + "\n" + valuesIn(plain);
                const std::string verdicts = describe(Checker::checkChanges(world), world);
                const std::string actual = verdicts + "\n" + valuesIn(world);
                if (actual != expected) {
                    fmt::print("{}expected: {}\nactual:   {}\n", story, expected, actual);
                    QFAIL("the incremental check differs from the plain one");
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(CheckerTest)
#include "CheckerTest.moc"
