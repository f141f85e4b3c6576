#include "core/language/assist/Assistance.h"
#include "core/language/assist/Editing.h"
#include "core/language/assist/Highlighting.h"
#include "core/language/assist/Tokens.h"
#include "core/project/Project.h"
#include "tests/support/Sandbox.h"

#include <QTest>

#include <random>

namespace towtank::tests {
namespace {

namespace assist = language::assist;
using assist::Notation;

constexpr auto library = R"(model Library
enum Genre { novel, essay }
class Item
attributes
  title : String
end
class Book < Item
attributes
  genre : Genre
operations
  lend(to : Member, days : Integer) : Boolean
end
class Member
attributes
  age : Integer
operations
  favourite() : Book
end
association Loans between
  Member[0..1] role borrower
  Book[*] role books
end
)";

/// Of the styles of a text: a letter for each byte, in the order of `assist::Style`.
QString lettersOf(std::string_view text, Notation notation) {
    QString letters;
    for (const assist::Style style : assist::highlight(text, notation).styles) {
        letters += QLatin1Char(".ktansc!"[static_cast<int>(style)]);
    }
    return letters;
}

QList<int> foldHeadersOf(std::string_view text, Notation notation) {
    QList<int> headers;
    int number = 0;
    for (const assist::FoldLine& line : assist::highlight(text, notation).lines) {
        headers.insert(headers.size(), line.isHeader ? 1 : 0, ++number);
    }
    return headers;
}

} // namespace

/// In these texts, `§` is the caret.
class AssistTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;
    std::shared_ptr<const project::Project> project_;

    std::pair<assist::Draft, std::uint32_t> draftOf(Notation notation, QString text) const {
        const auto caret = static_cast<std::uint32_t>(text.toUtf8().indexOf("§"));
        return {{project_->model(), project_->sources(), "draft", text.remove("§").toStdString(), notation}, caret};
    }

private slots:
    void initTestCase() {
        sandbox_.write("library.use", library);
        sandbox_.write("library.jal", "\n\nBook Member::favourite() { return null; }");
        project_ = sandbox_.load();
        QVERIFY(!project_->diagnostics().hasErrors());
    }

    void completes_data() {
        QTest::addColumn<Notation>("notation");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("offered");
        QTest::addColumn<QString>("withheld");
        const auto row = [](Notation notation, const char* text, const char* offered, const char* withheld) {
            QTest::newRow(QByteArray(text).simplified()) << notation << text << offered << withheld;
        };
        using enum Notation;
        row(Jal, "boolean Book::lend(Member m, int n) { m.§", "age books favourite _get_age _set_age", "title m");
        row(Jal, "boolean Book::lend(Member m, int n) { §", "m n this title borrower lend _create_link_Loans if",
            "age");
        row(Jal, "Book Member::favourite() { if (books.getAt(0).§ }", "title genre lend", "age getTotal");
        row(Jal, "Book Member::favourite() { books.§", "getTotal getAt", "title");
        row(Jal, "Book Member::favourite() { favourite().title.§", "length substring", "title");
        row(Jal, "Book Member::favourite() { { Book gone; } int a = 1, b; §", "a b", "gone");
        row(Jal, "Book Member::favourite() { for (var each : books) { each.§ } }", "genre", "age");
        row(Jal, "Book Member::favourite() { for (int i = 0; i < 2; i++) { } § }", "age", "i");
        row(Jal, "Book Member::favourite() { int early; oops( \ntest t { Book b; §", "b Book", "early age");
        row(Jal, "test t { prefix { Member m = _create_object_Member(); } m.§ }", "age", "title");
        row(Jal, "test t { Member m; oracle { m.books->forAll(b | b.§", "title oclIsKindOf", "_get_title");
        row(Jal, "test t { Genre g = Genre.§", "novel essay", "Book");
        row(Jal, "test t { Math.§", "abs", "length");
        row(Jal, "test t { Member m; m.FAV§", "favourite", "age");
        row(Jal, "test t { Book Boo§", "", "Book");
        row(Jal, "test t { // Boo§", "", "Book");
        row(Jal, "test t { String s = \"Boo§", "", "Book");
        row(Jal, "boolean Book::§", "lend", "favourite");
        row(Ocl, "context Member inv: self.books->§", "select size isEmpty", "title");
        row(Ocl, "context Member inv: books.§", "title borrower", "age");
        row(Ocl, "context Member inv: books->select(§", "genre age self", "novel");
        row(Ocl, "context Member inv: books->select(b | true)->first_() and §", "age", "b genre");
        row(Ocl, "context m : Member inv: m.books->any(true).§", "genre", "age");
        row(Ocl, "context Member inv A: let x = favourite() in x.§", "genre", "age");
        row(Ocl, "context Member inv A: let x = 1 in x > 0 inv B: §", "age", "x");
        row(Ocl, "context Book::lend(who : Member, n : Integer) : Boolean post: §", "who n result title", "age");
        row(Ocl, "context Book::lend(who : Member, n : Integer) : Boolean post: borrower@pre.§", "age", "title");
        row(Ocl, "context Book inv: Member.allInstances()->forAll(a, b | b.§", "age", "title");
        row(Ocl, "context Book inv: genre = Genre::§", "novel", "title");
        row(Ocl, "context Book::title derive: §", "genre", "age");
        row(Use, "class Member operations\n a() : Integer = 1;\n b(x : Book) : Integer = x.§", "genre", "age");
        row(Use, "class Book operations\n lend(to : Member) : Boolean\n pre: to.§\nend", "age", "title");
        row(Use, "class Member operations\n a(x : Book)\n b() : Integer = §\nend", "age", "x");
        row(Soil, "!create a, b : Book\n!a.§", "title", "age");
        row(Soil, "!new Member('ada')\n!x := new Book\n!insert (§", "ada x Loans", "age");
        row(PlantUml, "a -> b : le§", "lend", "favourite");
    }

    void completes() {
        QFETCH(Notation, notation);
        QFETCH(QString, text);
        QFETCH(QString, offered);
        QFETCH(QString, withheld);
        const auto [draft, caret] = draftOf(notation, text);
        const assist::Completions completions = assist::complete(draft, caret);
        QStringList names;
        for (const assist::Symbol* symbol :
             completions.matching(draft.text.substr(completions.begin, caret - completions.begin))) {
            names << QString::fromStdString(symbol->name);
        }
        for (const QString& name : offered.split(' ', Qt::SkipEmptyParts)) {
            QVERIFY2(names.contains(name), qPrintable(name + " is not among " + names.join(' ')));
        }
        for (const QString& name : withheld.split(' ')) {
            QVERIFY2(!names.contains(name), qPrintable(name));
        }
    }

    void explains_data() {
        QTest::addColumn<Notation>("notation");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("meaning");
        QTest::addColumn<QString>("definition");
        const auto row = [](Notation notation, const char* text, const char* meaning, const char* definition) {
            QTest::newRow(QByteArray(text).simplified()) << notation << text << meaning << definition;
        };
        using enum Notation;
        row(Jal, "test t {\nBook b;\nb§.title = ", "b : Book", "draft:2");
        row(Jal, "test t { Book b; b._get_TI§TLE()", "Item::title : String", "library.use:5");
        row(Jal, "test t { Member m; m.§favourite(); }", "Member::favourite() : Book", "library.jal:3");
        row(Jal, "Book Member::fav§ourite() { }", "Member::favourite() : Book", "library.use:17");
        row(Jal, "test t { _create_object_bo§ok()", "class Book < Item", "library.use:7");
        row(Ocl, "context Book inv: borr§ower", "Book::borrower : Member [0..1], through Loans", "library.use:20");
        row(Ocl, "context Member inv: books->coll§ect(title)->", "collect(...) : Bag(String)", ":0");
        row(Ocl, "context Member inv: books->exists(\nb | §b.title", "b : Book", "draft:2");
    }

    void explains() {
        QFETCH(Notation, notation);
        QFETCH(QString, text);
        QFETCH(QString, meaning);
        QFETCH(QString, definition);
        const auto [draft, caret] = draftOf(notation, text);
        const std::optional<assist::Meaning> found = assist::explain(draft, caret);
        QVERIFY(found);
        QCOMPARE(QString::fromStdString(found->text), meaning);
        QCOMPARE(QString::fromStdString(found->definition.file).section('/', -1) + ':' +
                     QString::number(found->definition.line),
                 definition);
    }

    void knowsEveryNavigationOfRoyalAndLoyal() {
        const QString base = sharedPath("corpus/xmi/eclipse");
        if (base.isEmpty()) {
            QSKIP("The corpus is not there.");
        }
        const std::string rules = base.toStdString() + "/royalandloyal.ocl";
        const project::Project loaded({{base.toStdString() + "/royalandloyal.uml", rules}});
        const std::vector<source::FileId> files = loaded.sources().files();
        const auto file = std::ranges::find(files, rules, [&](source::FileId id) { return loaded.sources().path(id); });
        const assist::Draft draft = {loaded.model(), loaded.sources(), rules, std::string(loaded.sources().text(*file)),
                                     Notation::Ocl};
        const std::vector<language::Token> tokens =
            assist::tokensOf(draft.text, draft.notation, language::Comments::Drop);
        QVERIFY(tokens.size() > 500);
        for (std::size_t i = 1; i < tokens.size(); ++i) {
            const bool isNavigated = assist::isAmong(tokens[i - 1], " . -> ");
            QVERIFY2(!isNavigated || assist::explain(draft, tokens[i].begin),
                     draft.text.substr(tokens[i].begin, 40).c_str());
        }
    }

    void anyTextIsSafe() {
        const QStringList words =
            QString("test t { } ( ) [ ] . -> :: : ; , | = := @ pre context inv def let in for var new oracle prefix "
                    "Book Member Genre books lend select iterate self this class operations ' \" ` _' /* /' -- é 1 \n")
                .split(' ');
        std::mt19937 random(7);
        for (int round = 0; round < 20'000; ++round) {
            QStringList text;
            for (auto count = random() % 24; count > 0; --count) {
                text << words[static_cast<qsizetype>(random() % words.size())];
            }
            text.insert(static_cast<qsizetype>(random() % (text.size() + 1)), "§");
            const auto [draft, caret] = draftOf(static_cast<Notation>(random() % 7), text.join(round % 2 ? " " : ""));
            QVERIFY(assist::complete(draft, caret).begin <= caret);
            const std::optional<assist::Meaning> meaning = assist::explain(draft, caret);
            QVERIFY(!meaning || !meaning->text.empty());
            const assist::Highlighting highlighting = assist::highlight(draft.text, draft.notation);
            QCOMPARE(highlighting.styles.size(), draft.text.size());
            QCOMPARE(std::ssize(highlighting.lines), std::ranges::count(draft.text, '\n') + 1);
        }
    }

    void highlights() {
        QCOMPARE(lettersOf("if (i-- > 1) _set_x(\"a\"); // c", Notation::Jal), "kk........n..aaaaaa.sss...cccc");
        QCOMPARE(lettersOf("oracle { not A.end } -- ", Notation::Jal), "kkkkkk...kkk.t..........");
        QCOMPARE(lettersOf("inv: 'a' -- c", Notation::Ocl), "kkk..sss.cccc");
        QCOMPARE(lettersOf("' c\nalt a -> b : it's", Notation::PlantUml), "ccc.kkk...aa.........");
    }

    void folds() {
        QCOMPARE(foldHeadersOf("test t {\nif (a) {\n// {\n}\n\n}\nx", Notation::Jal), QList({1, 2}));
        QCOMPARE(foldHeadersOf("class A\nattributes\n  x : T\nend\n\nclass B end", Notation::Use), QList({1, 2}));
        QCOMPARE(foldHeadersOf("a -> b\nloop\na -> b\nend\nb -> a", Notation::PlantUml), QList({2}));
    }

    void togglesComments() {
        const std::string text = "  a\r\n\r\n    // b\r\n  c";
        const std::string commented = assist::toggleComments(text, Notation::Jal);
        QCOMPARE(commented, "  // a\r\n\r\n  //   // b\r\n  // c");
        QCOMPARE(assist::toggleComments(commented, Notation::Jal), text);
        QCOMPARE(assist::toggleComments("--a\n-- b", Notation::Ocl), "a\nb");
    }
};

} // namespace towtank::tests

QTEST_GUILESS_MAIN(towtank::tests::AssistTest)
#include "AssistTest.moc"
