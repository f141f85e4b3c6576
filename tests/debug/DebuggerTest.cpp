#include "core/debug/Debugger.h"
#include "core/project/Project.h"
#include "tests/support/Sandbox.h"

#include <QTest>

using namespace towtank;
using namespace towtank::debug;
using Change = testing::Snapshot::Change;
using Names = std::vector<std::string>;

namespace {

const Row& rowNamed(const std::vector<Row>& rows, std::string_view name) {
    static const Row none = {.value = "no such row"};
    const auto found = std::ranges::find(rows, name, &Row::name);
    return found == rows.end() ? none : *found;
}

template <typename Items, typename Field>
Names textsOf(const Items& items, Field field) {
    Names texts;
    std::ranges::transform(items, std::back_inserter(texts), field);
    return texts;
}

} // namespace

/// What is expected is read off the bank example's text.
class DebuggerTest : public QObject {
    Q_OBJECT

    void open(std::string_view test = "paysGoldInterest") {
        debugger_.reset();
        project_ = files_->load();
        debugger_ = Debugger::open(*project_, test, {});
        QVERIFY(debugger_ != nullptr);
    }
    void openOwn(const QByteArray& statements) {
        files_->write("own.jal", "test own {\n" + statements + "\n}");
        open("own");
    }

    /// The text that is about to run, as far as it is on its first line.
    QString here() {
        const source::Location place = debugger_->moment({}).stack.at(0).location;
        return QString::fromStdString(place.lineText.substr(place.column - 1, place.endColumn - place.column));
    }
    QString after(Stride stride, Direction direction = Direction::Forwards) {
        debugger_->move(stride, direction);
        return here();
    }
    QString valueOf(const std::string& expression, std::size_t frame = 0) {
        return QString::fromStdString(debugger_->moment({.frame = frame, .watches = {expression}}).watches.at(0).value);
    }
    Breakpoint onLine(const QString& file, const QByteArray& text, const std::string& condition = {}) const {
        const QByteArray content = files_->read(file);
        return {.file = files_->path(file).toStdString(),
                .line = static_cast<int>(content.first(content.indexOf(text)).count('\n')) + 1,
                .condition = condition};
    }
    void runTo(const QString& file, const QByteArray& text, const std::string& condition = {}) {
        debugger_->setBreakpoints({onLine(file, text, condition)});
        debugger_->runFromStart();
        debugger_->setBreakpoints({});
    }

    std::unique_ptr<tests::Sandbox> files_;
    std::shared_ptr<const project::Project> project_;
    std::unique_ptr<Debugger> debugger_;

private Q_SLOTS:
    void init() {
        files_ = std::make_unique<tests::Sandbox>();
        files_->copyFrom(tests::sourcePath("resources/examples/bank"));
        open();
    }

    void stepsIntoOverAndOutBothWays() {
        runTo("tests.jal", "bank.transfer");
        QCOMPARE(after(Stride::Into), "source.withdraw(amount)");
        QCOMPARE(after(Stride::Into), "amount > 0 and amount <= balance");
        QCOMPARE(after(Stride::Over), "balance -= amount");
        QCOMPARE(textsOf(debugger_->moment({}).stack, &testing::CallSite::function),
                 Names({"Account::withdraw", "Bank::transfer", "test paysGoldInterest"}));
        QCOMPARE(after(Stride::Out), "target.deposit(amount)");
        QCOMPARE(after(Stride::Into, Direction::Backwards), "balance = balance@pre - amount");
        QCOMPARE(after(Stride::Over, Direction::Backwards), "bank.deposits -= amount");
        QCOMPARE(after(Stride::Out, Direction::Backwards), "source.withdraw(amount)");
        QCOMPARE(after(Stride::Over), "target.deposit(amount)");
        QCOMPARE(after(Stride::Over, Direction::Backwards), "source.withdraw(amount)");
    }

    void stopsBeforeTheMarkedAction() {
        runTo("bank.jal", "balance -= amount");
        QCOMPARE(valueOf("balance"), "1200");
        QCOMPARE(valueOf("target.balance + amount", 1), "500");
        QCOMPARE(textsOf(debugger_->moment({}).variables, &Row::name), Names({"self", "amount"}));
        debugger_->move(Stride::Over, Direction::Forwards);
        QCOMPARE(valueOf("self.balance"), "1000");
    }

    void stopsOnTheFirstStep() {
        runTo("tests.jal", "Bank bank =");
        QCOMPARE(debugger_->step(), 0);
        debugger_->setBreakpoints({{.kind = Breakpoint::Kind::Write, .name = "Bank::deposits"}});
        debugger_->runFromStart();
        QCOMPARE(debugger_->step(), 0);
    }

    void aBreakpointWithoutAStatementTakesTheNext() {
        runTo("bank.jal", "void Bank::promote");
        QCOMPARE(here(), "customer.tier = Tier.gold");
        runTo("bank.ocl", "pre Covered", "amount > balance");
        QCOMPARE(valueOf("amount"), "600");
        QVERIFY(debugger_->moment({}).isInReject);
    }

    void weighsConditions() {
        runTo("bank.jal", "balance += amount", "owner.name = 'Bob' and amount < 100");
        QCOMPARE(valueOf("amount"), "5");
        runTo("bank.jal", "balance += amount", "amout > 1");
        QCOMPARE(debugger_->moment({}).stop.cause, Stop::Cause::BadCondition);
        QVERIFY(debugger_->moment({}).stop.detail.find("amout") != std::string::npos);
    }

    void aWatchpointFindsEachWriteBothWays() {
        debugger_->setBreakpoints({{.kind = Breakpoint::Kind::Write, .name = "Account::rate", .object = "Account1"}});
        debugger_->goToFailure(0);
        QCOMPARE(after(Stride::Continue, Direction::Backwards), "account.rate = customer.bonus()");
        QCOMPARE(debugger_->moment({}).stop.detail, "Account1.rate goes from 2 to 1");
        QCOMPARE(valueOf("account.rate"), "2");
        QCOMPARE(after(Stride::Continue, Direction::Backwards), "account.rate = rate + owner.bonus()");
        QCOMPARE(valueOf("owner"), "ada");
        QCOMPARE(after(Stride::Continue), "account.rate = customer.bonus()");
        debugger_->move(Stride::Continue, Direction::Forwards);
        QCOMPARE(debugger_->moment({}).stop.cause, Stop::Cause::Failure);
    }

    void watchesLinksOfAnyObject() {
        debugger_->setBreakpoints({{.kind = Breakpoint::Kind::Write, .name = "Customer::accounts"}});
        debugger_->runFromStart();
        QCOMPARE(debugger_->moment({}).stop.detail, "ada.accounts gains Account1");
        QCOMPARE(after(Stride::Continue), "_create_link_Owns(owner, account)");
        QCOMPARE(debugger_->moment({}).stop.detail, "bob.accounts gains Account2");
    }

    void stopsWhereAConstraintTurnsFalse() {
        debugger_->setBreakpoints({{.kind = Breakpoint::Kind::Constraint, .name = "Bank::BooksBalance"},
                                   {.kind = Breakpoint::Kind::Constraint, .name = "Account::withdraw::Covered"}});
        debugger_->runFromStart();
        QCOMPARE(here(), "balance += amount");
        QCOMPARE(rowNamed(debugger_->rules({}), "Bank::BooksBalance").mark, Row::Mark::Holds);
        debugger_->move(Stride::Into, Direction::Forwards);
        const Row broken = rowNamed(debugger_->rules({.expanded = {"rules/Bank::BooksBalance"}}), "Bank::BooksBalance");
        QCOMPARE(broken.value, "false for bank");
        QCOMPARE(rowNamed(broken.parts.at(0).parts, "accounts.balance->sum()").value, "1200");
        QCOMPARE(after(Stride::Continue), "balance += amount");
        QCOMPARE(after(Stride::Continue), "balance -= amount");
        QCOMPARE(after(Stride::Continue), "balance += amount");
        QCOMPARE(after(Stride::Continue), "amount > 0 and amount <= balance");
        QCOMPARE(debugger_->rules({}).at(0).value, "false");
    }

    void followsAWrongValueToItsOrigin() {
        debugger_->goToFailure(0);
        const Row why = debugger_->moment({}).failures.at(0).parts.at(0);
        QCOMPARE(rowNamed(why.parts, "savings.balance").value, "1010");
        debugger_->goTo(rowNamed(why.parts, "savings.balance").writtenAt.value());
        QCOMPARE(here(), "balance += amount");
        debugger_->backToAssignment(0, "amount");
        QCOMPARE(here(), "account.deposit(earned)");
        debugger_->backToAssignment(0, "earned");
        QCOMPARE(here(), "int earned = account.interest()");
        const Row account = rowNamed(debugger_->moment({.expanded = {"variables/account"}}).variables, "account");
        debugger_->goTo(rowNamed(account.parts, "rate").writtenAt.value());
        QCOMPARE(here(), "account.rate = customer.bonus()");
    }

    void tracesObjectsAndLinksOfTheSnapshot() {
        debugger_->goToFailure(0);
        const testing::Snapshot snapshot = debugger_->moment({}).snapshot;
        const auto link = std::ranges::find(snapshot.links, "Owns", &testing::Snapshot::Link::association);
        const std::uint32_t account = snapshot.objects[link->to].id;
        QVERIFY(snapshot.objects[link->to].isOffending);
        debugger_->goTo(debugger_->writerOfLink(snapshot.objects[link->from].id, account, link->toRole).value());
        QCOMPARE(here(), "_create_link_Owns(owner, account)");
        debugger_->goTo(debugger_->writerOf(account, "").value());
        QCOMPARE(here(), "Account account = _create_object_Account()");
        QVERIFY(!debugger_->writerOf(account, "rate"));
    }

    void marksWhatAStepDid() {
        open("closesOnlyEmptyAccounts");
        runTo("bank.jal", "_delete_object");
        debugger_->move(Stride::Over, Direction::Forwards);
        const testing::Snapshot snapshot = debugger_->moment({}).snapshot;
        QCOMPARE(snapshot.objects.back().change, Change::Destroyed);
        QCOMPARE(snapshot.links.size(), 2U);
        QCOMPARE(std::ranges::count(snapshot.links, Change::Destroyed, &testing::Snapshot::Link::change), 2);
    }

    void comparesTwoSteps() {
        runTo("tests.jal", "bank.promote");
        const Step before = debugger_->step();
        debugger_->move(Stride::Over, Direction::Forwards);
        const Step now = debugger_->step();
        const auto inWords = [](const Comparison::Difference& one) {
            return one.object + "." + one.property + " " + one.before + " " + one.after;
        };
        QCOMPARE(textsOf(debugger_->compare(now, before, {}).differences, inWords),
                 Names({"ada.tier Tier::basic Tier::gold", "Account1.rate 2 1"}));
        QCOMPARE(debugger_->step(), now);
    }

    void recordsCalls() {
        open("closesOnlyEmptyAccounts");
        const RecordedCalls calls = debugger_->calls();
        QCOMPARE(textsOf(calls.interaction.lifelines, &model::Lifeline::name),
                 Names({"test", "bank", "Account1", "ada"}));
        QCOMPARE(textsOf(calls.interaction.messages, &model::Message::name),
                 Names({"open(ada, 2)", "new", "bonus()", "0", "Account1", "deposit(50)", "", "close()", "withdraw(50)",
                        "", "close()", "destroy", ""}));
        using Kind = model::Fragment::Kind;
        QCOMPARE(std::ranges::count(calls.interaction.fragments, Kind::ExecutionStart, &model::Fragment::kind),
                 std::ranges::count(calls.interaction.fragments, Kind::ExecutionFinish, &model::Fragment::kind));
        debugger_->goTo(calls.steps.at(5));
        QCOMPARE(here(), "account.deposit(50)");
    }

    void showsTheNeighbourhoodInALargeState() {
        openOwn("prefix { Bank bank = new Bank(); Customer ada = new Customer();"
                "for (int i = 0; i < 500; i++) { bank.open(ada, 1); } }\n"
                "ada.accounts.getAt(321).balance = -1;");
        debugger_->goToFailure(0);
        const testing::Snapshot near = debugger_->moment({}).snapshot;
        QVERIFY(near.objects.size() <= 30);
        QCOMPARE(near.objects.size() + near.omitted, 502U);
        QVERIFY(std::ranges::find(near.objects, "Account322", &testing::Snapshot::Object::name)->isOffending);
        QVERIFY(debugger_->moment({.opened = {{0, 4}}}).snapshot.objects.size() > 40);
    }

    void explainsAWatchDownToItsObject() {
        debugger_->goToFailure(0);
        const std::string text = "bank.accounts->forAll(a | a.balance > 600)";
        const Row watch = debugger_->moment({.watches = {text}, .expanded = {"watches/" + text}}).watches.at(0);
        QCOMPARE(watch.value, "false");
        QCOMPARE(rowNamed(watch.parts, "a").value, "Account2");
        const Row balance = rowNamed(rowNamed(watch.parts, "a.balance > 600").parts, "a.balance");
        debugger_->goTo(balance.writtenAt.value());
        QCOMPARE(valueOf("Sequence{balance, amount}"), "Sequence{500,5}");
    }

    void aWatchCannotChangeTheState() {
        debugger_->goToFailure(0);
        QCOMPARE(debugger_->moment({.watches = {"bank.open(ada, 1)"}}).watches.at(0).mark, Row::Mark::Error);
        QCOMPARE(valueOf("Account.allInstances()->size()"), "2");
    }

    void showsTheInnermostCallsOfAnEndlessRecursion() {
        files_->write("bank.jal",
                      files_->read("bank.jal").replace("return balance * rate / 100;", "return interest();"));
        open();
        debugger_->goToFailure(0);
        const Moment moment = debugger_->moment({});
        QCOMPARE(moment.stack.size() + moment.deeperCalls, 200'000U);
        QCOMPARE(after(Stride::Out, Direction::Backwards), "return interest()");
    }

    void stepsThroughAProtocolStateMachine() {
        files_ = std::make_unique<tests::Sandbox>();
        files_->write("door.use", R"(model M class Door operations knock() : Integer begin result := 1 end
statemachines psm Life states s:initial shut knocked
transitions s -> shut { create } shut -> knocked { knock() } end end)");
        openOwn("Door door = new Door();\ndoor.knock();\ndoor.knock();");
        QCOMPARE(debugger_->result().failures.at(0).kind, bytecode::FailureKind::State);
        runTo("own.jal", "door.knock");
        QCOMPARE(valueOf("door.knock()"), "'Door::knock' is not a query: it changes the state, so OCL cannot call it");
        while (debugger_->moment({}).failures.empty()) {
            QCOMPARE(debugger_->rules({}).front().mark, Row::Mark::Holds);
            debugger_->move(Stride::Into, Direction::Forwards);
        }
        QCOMPARE(debugger_->rules({}).front().mark, Row::Mark::Broken);
        QCOMPARE(debugger_->moment({}).stack.back().location.line, 4);
        QCOMPARE(valueOf("door.oclIsInState(knocked)"), "true");
    }

    void copesWithTestsThatHaveNoSteps() {
        for (const char* statements : {"", "nonsense nonsense nonsense"}) {
            openOwn(statements);
            debugger_->runFromStart();
            debugger_->move(Stride::Out, Direction::Backwards);
            debugger_->move(Stride::Over, Direction::Forwards);
            QCOMPARE(debugger_->moment({}).kind, StepKind::End);
            QVERIFY(debugger_->calls().steps.empty());
        }
        QVERIFY(Debugger::open(*project_, "unknown", {}) == nullptr);
    }

    void canBeCancelled() {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(Debugger::open(*project_, "paysGoldInterest", {.stop = stop.get_token()}) == nullptr);
        debugger_->goTo(0);
        debugger_->move(Stride::Continue, Direction::Forwards, stop.get_token());
        QCOMPARE(debugger_->moment({}).stop.cause, Stop::Cause::Cancelled);
    }
};

QTEST_GUILESS_MAIN(DebuggerTest)
#include "DebuggerTest.moc"
