#include "core/debug/explore/Explorer.h"
#include "core/debug/Debugger.h"
#include "core/testing/Suite.h"
#include "tests/support/Sandbox.h"

#include <QDirIterator>
#include <QTest>

#include <fmt/core.h>

#include <random>

using namespace towtank;
using namespace towtank::debug;

namespace {

constexpr auto useModel = R"(model Shop
enum Size { small, large }
class Shop
operations
  hire(name : String) : Person
    begin
      result := new Clerk; result.name := name; insert (self, result) into Job
    end
  staffCount() : Integer = staff->size()
end
class Person
attributes
  name : String
  size : Size
  weight : Real
  scores : Sequence(Integer)
  friend : Person
operations
  rename(name : String) begin self.name := name end
end
class Clerk < Person end
class Shelf end
associationclass Job between Shop[*] role shops Person[*] role staff attributes pay : Integer end
composition Has between Shop[0..1] role shop Shelf[*] role shelves ordered end
association Knows between Person[*] role known Person[*] role knowers end
association Files between Shelf[*] role shelf qualifier (code : String) Person[0..1] role keeper end
)";

/// Picks among the explorer's offers at random.
class Wanderer {
public:
    Wanderer(Explorer& explorer, unsigned seed) : explorer_(explorer), random_(seed) {}

    /// Returns the commands that failed. If it `keepsBounds`, it undoes those that break a multiplicity.
    std::string wander(bool keepsBounds) {
        for (int i = 0; i < 40; ++i) {
            take(offers(i < 4 ? 0 : random_() % 12));
            const Row structure = explorer_.scene({.expanded = {"rules/multiplicities"}}).rules.front();
            if (keepsBounds && structure.mark == Row::Mark::Broken) {
                explorer_.undo();
            }
        }
        return failed_;
    }

private:
    std::vector<Offer> offers(std::size_t kind) {
        const Explorer::Scene scene = explorer_.scene({});
        const auto one = static_cast<std::uint32_t>(random_() % 8);
        const auto other = static_cast<std::uint32_t>(random_() % 8);
        if (kind == 10 && !scene.snapshot.links.empty()) {
            const testing::Snapshot::Link& link = pick(scene.snapshot.links);
            return explorer_.unlinks(scene.snapshot.objects[link.from].id, scene.snapshot.objects[link.to].id,
                                     link.toRole);
        }
        return kind < 1    ? scene.creations
               : kind < 4  ? explorer_.offersFor(one).assignments
               : kind < 6  ? explorer_.offersFor(one).calls
               : kind < 10 ? explorer_.linksBetween(one, other)
                           : explorer_.offersFor(one).destruction;
    }

    void take(const std::vector<Offer>& offered) {
        if (offered.empty()) {
            return;
        }
        const std::map<std::string, std::string> answers = {{"String", "it's \"so\" \\ é" + std::to_string(random_())},
                                                            {"Integer", "-4"},
                                                            {"Real", "1 / 3"},
                                                            {"Sequence(Integer)", "Sequence{3, 1, 3}"}};
        const Offer& offer = pick(offered);
        std::vector<std::string> given;
        given.reserve(offer.blanks.size());
        for (const Offer::Blank& blank : offer.blanks) {
            given.push_back(!blank.choices.empty()         ? pick(blank.choices)
                            : answers.contains(blank.type) ? answers.at(blank.type)
                                                           : blank.suggestion);
        }
        if (const Explorer::Reply reply = explorer_.enter("!" + offer.command(given)); !reply.succeeded) {
            failed_ += fmt::format("{}: {}\n", offer.command(given), reply.text);
        }
    }

    template <typename Item>
    const Item& pick(const std::vector<Item>& items) {
        return items[random_() % items.size()];
    }

    Explorer& explorer_;
    std::mt19937 random_;
    std::string failed_;
};

} // namespace

class ExplorerTest : public QObject {
    Q_OBJECT

    void open() {
        explorer_.reset();
        project_ = files_->load();
        QVERIFY(!project_->diagnostics().hasErrors());
        explorer_ = std::make_unique<Explorer>(*project_);
    }
    void openBank() {
        files_->copyFrom(tests::sourcePath("resources/examples/bank"));
        open();
    }
    void enter(std::initializer_list<std::string_view> lines) {
        for (const std::string_view line : lines) {
            const Explorer::Reply reply = explorer_->enter(line);
            QVERIFY2(reply.succeeded, reply.text.c_str());
        }
    }
    /// "pass", or else what went wrong.
    std::string outcomeOf(const std::string& test) {
        files_->write("saved.jal", test.c_str());
        const auto project = files_->load();
        QFile::remove(files_->path("saved.jal"));
        if (project->diagnostics().hasErrors()) {
            return project->diagnostics().all().front().text();
        }
        const testing::TestResult result = testing::runSuite(*project, {.filter = "saved", .jobs = 1}).tests.at(0);
        return result.failures.empty() ? "pass" : result.failures.front().message;
    }

    std::unique_ptr<tests::Sandbox> files_;
    std::shared_ptr<const project::Project> project_;
    std::unique_ptr<Explorer> explorer_;

private Q_SLOTS:
    void init() { files_ = std::make_unique<tests::Sandbox>(); }

    void tellsStatementsFromQuestions() {
        openBank();
        enter({"create bank : Bank", "!create ada : Customer", "ada.name := 'Ada'"});
        QCOMPARE(explorer_->enter("bank.open(ada, 2)").text, "Account1");
        QCOMPARE(explorer_->enter("ada.accounts->size()").text, "1 : Integer");
        QCOMPARE(explorer_->enter("? ada.name").text, "'Ada' : String");
        QVERIFY(explorer_->enter("Account1.withdraw(5)").text.find("Covered") != std::string::npos);
        QVERIFY(explorer_->enter("ada.nam := 1").text.find("nam") != std::string::npos);
        QCOMPARE(explorer_->scene({}).commands, 4U);
    }

    void undoesAndRedoesWithLiveRules() {
        openBank();
        enter({"create bank : Bank", "bank.deposits := 3"});
        const auto books = [this] {
            const std::vector<Row> rules = explorer_->scene({}).rules;
            return std::ranges::find(rules, "Bank::BooksBalance", &Row::name)->value;
        };
        QCOMPARE(books(), "false for bank");
        explorer_->undo();
        QCOMPARE(books(), "true");
        QVERIFY(!explorer_->enter("bank.deposits := 'x'").succeeded);
        explorer_->redo();
        QCOMPARE(books(), "false for bank");
        QVERIFY(!explorer_->scene({}).canRedo);
    }

    void writesAReadableTest() {
        openBank();
        enter({"create bank : Bank", "create ada : Customer", "bank.open(ada, 1 + 1)", "Account1.deposit(100)",
               "create spare : Account", "insert (bank, spare) into Keeps", "insert (ada, spare) into Owns",
               "Account1.interest()"});
        const std::string test = explorer_->asTest("saved").text;
        QCOMPARE(test.substr(0, test.find("  oracle { Bank")).c_str(), R"(test saved {
  prefix {
    Bank bank = _create_object_Bank();
    Customer ada = _create_object_Customer();
  }
  Account account1 = bank.open(ada, 2);
  account1.deposit(100);
  Account spare;
  {
    spare = _create_object_Account();
    _create_link_Keeps(bank, spare);
    _create_link_Owns(ada, spare);
  }
  int interestResult = account1.interest();
  oracle { interestResult = 2 }
)");
        QCOMPARE(outcomeOf(test), "pass");
        files_->write("bank.jal",
                      files_->read("bank.jal").replace("rate + owner.bonus();", "rate; owner.name = \"?\";"));
        QVERIFY(outcomeOf(test).find("ada.name") != std::string::npos);
    }

    void followsEditsUnlessItsCommandsFail() {
        openBank();
        enter({"create bank : Bank", "create ada : Customer", "bank.open(ada, 2)"});
        files_->write("bank.jal", files_->read("bank.jal").replace("rate + owner", "10 * rate + owner"));
        const auto edited = files_->load();
        QCOMPARE(explorer_->carriedOverTo(*edited)->enter("Account1.rate").text, "20 : Integer");
        files_->write("bank.jal", "");
        QVERIFY(explorer_->carriedOverTo(*files_->load()) == nullptr);
    }

    void refusesATakenName() {
        openBank();
        QVERIFY(!explorer_->asTest("paysGoldInterest").problem.empty());
    }

    void takesOverTheStateOfScripts() {
        files_->write("start.soil", "-- two banks\n!create a, b : Bank\n?1\n!create c : Bank\nundo\ncheck\n");
        openBank();
        QVERIFY(explorer_->runScripts().succeeded);
        QCOMPARE(explorer_->enter("Bank.allInstances()").text, "Set{a,b} : Set(Bank)");
    }

    void whateverIsOfferedCanBeSavedAsATestThatPasses() {
        files_->write("shop.use", useModel);
        for (unsigned seed = 0; seed < 60; ++seed) {
            open();
            QCOMPARE(Wanderer(*explorer_, seed).wander(true).c_str(), "");
            const WrittenTest test = explorer_->asTest("saved");
            QCOMPARE(test.problem.c_str(), "");
            const std::string outcome = outcomeOf(test.text);
            QVERIFY2(outcome == "pass", fmt::format("seed {}: {}\n{}", seed, outcome, test.text).c_str());
        }
    }

    void aSavedTestAgreesWithTheRulesOfOtherPeoplesModels_data() {
        const QString corpus = tests::sharedPath("corpus");
        if (corpus.isEmpty()) {
            QSKIP("The corpus is not there");
        }
        QTest::addColumn<QString>("file");
        for (const char* folder : {"/use/models", "/xmi"}) {
            for (QDirIterator files(corpus + folder, {"*.use", "*.uml", "*.emx", "*.xmi"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = files.next();
                QTest::newRow(qPrintable(file.mid(corpus.size()))) << file;
            }
        }
    }

    /// The test is then debugged, with everything opened.
    void aSavedTestAgreesWithTheRulesOfOtherPeoplesModels() {
        QFETCH(const QString, file);
        const project::Project original({.paths = {file.toStdString()}});
        if (!original.isCompiled() || original.diagnostics().hasErrors()) {
            return;
        }
        Explorer explorer(original);
        std::ignore = Wanderer(explorer, 1).wander(false);
        const WrittenTest test = explorer.asTest("saved");
        QCOMPARE(test.problem.c_str(), "");
        const project::Project saved(
            {.paths = {file.toStdString(), files_->write("saved.jal", test.text.c_str()).toStdString()}});
        QVERIFY2(!saved.diagnostics().hasErrors(),
                 saved.diagnostics().hasErrors() ? (saved.diagnostics().all().back().text() + "\n" + test.text).c_str()
                                                 : "");
        const std::unique_ptr<Debugger> debugger = Debugger::open(saved, "saved", {});
        const bool holds = std::ranges::all_of(explorer.scene({}).rules,
                                               [](const Row& rule) { return rule.mark == Row::Mark::Holds; });
        QVERIFY2((debugger->result().verdict == testing::Verdict::Pass) == holds, test.text.c_str());
        for (const testing::Failure& failure : debugger->result().failures) {
            QVERIFY2(failure.kind != bytecode::FailureKind::Oracle, (failure.message + "\n" + test.text).c_str());
        }
        Interest interest;
        for (int round = 0; round < 6; ++round) {
            for (const std::vector<Row>& rows : {debugger->moment(interest).variables, debugger->rules(interest)}) {
                std::ranges::transform(rows, std::inserter(interest.expanded, interest.expanded.end()), &Row::path);
            }
            debugger->move(Stride::Into, Direction::Backwards);
        }
    }
};

QTEST_GUILESS_MAIN(ExplorerTest)
#include "ExplorerTest.moc"
