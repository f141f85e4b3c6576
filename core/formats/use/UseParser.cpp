#include "core/formats/EmbeddedCode.h"
#include "core/formats/Messages.h"
#include "core/formats/use/UseFile.h"
#include "core/formats/use/UseStateMachines.h"
#include "core/language/syntax/OclParser.h"

#include <charconv>

namespace towtank::formats {
namespace {

using language::Form;
using language::Syntax;
using language::Token;
using language::TokenKind;
using model::ClassifierKind;
using model::Language;

class UseParser {
public:
    UseParser(Reading& reading, source::FileId file)
        : reading_(reading),
          text_(reading.sources.text(file)),
          in_(reading.sources, reading.arena),
          ocl_(in_, Language::UseOcl) {
        in_.open(reading.sources.whole(file), language::Lexicon::Ocl);
    }

    UseFile parse() {
        recovering([this] { header(); });
        while (!in_.isAtEnd()) {
            recovering([this] { item(); });
        }
        return std::move(file_);
    }

private:
    template <typename Parse>
    void recovering(Parse parse) {
        const std::size_t start = in_.position();
        if (!language::attempt(reading_.diagnostics, parse)) {
            reading_.isBroken = true;
            in_.seek(in_.position() == start && !in_.isAtEnd() ? start + 1 : in_.position());
            while (!in_.isAtEnd() && !(startsItem() && in_.startsLine())) {
                in_.take();
            }
        }
    }

    [[nodiscard]] bool startsItem() const {
        return in_.isName(1) && !in_.previous().is(".") &&
               in_.isAnyOf({"class", "abstract", "enum", "dataType", "signal", "association", "aggregation",
                            "composition", "associationclass", "associationClass", "context"});
    }

    [[nodiscard]] bool startsSection() const {
        return in_.isAnyOf({"attributes", "operations", "constraints", "statemachines", "end"});
    }
    [[nodiscard]] bool startsInvariant() const {
        return in_.is("inv") || (in_.is("existential") && in_.peek(1).is("inv"));
    }
    [[nodiscard]] bool startsContract() const { return (in_.is("pre") || in_.is("post")) && !in_.previous().is("@"); }
    [[nodiscard]] bool startsAnnotation() const {
        return in_.is("@") && in_.isName(1) && !in_.peek(1).is("pre") && in_.peek(2).is("(");
    }
    [[nodiscard]] bool endsClause() const {
        return startsInvariant() || startsContract() || startsSection() || startsItem() || startsAnnotation();
    }

    [[nodiscard]] std::size_t columnOf(const Token& token) const {
        return token.begin - (token.begin == 0 ? 0 : text_.find_last_of("\r\n", token.begin - 1) + 1);
    }

    /// After a mistake in a member's code, indentation is the only sign of where the next member starts.
    model::Code memberCode(const Token& member, Language language) {
        const auto canResume = [&] {
            const bool isNextMember =
                in_.isName() && (in_.peek(1).is("(") || in_.peek(1).is(":") || in_.peek(1).is("["));
            const bool endsClass = in_.is("end") && (columnOf(in_.peek()) < columnOf(member) || !in_.isName(1) ||
                                                     in_.peek(1).is("constraints") || nextStartsItem());
            return in_.is("end")
                       ? endsClass
                       : endsClause() || (in_.startsLine() && isNextMember && columnOf(in_.peek()) <= columnOf(member));
        };
        return skipCode(in_, language, canResume, [this] { return mayFollowMember(); });
    }

    [[nodiscard]] bool mayFollowMember() const {
        const std::string_view second = in_.peek(1).text;
        return in_.is("end") || startsEndModifier() ||
               (in_.isName() && (second == "(" || second == ":" || second == "[" || second == "#"));
    }

    [[nodiscard]] bool startsEndModifier() const {
        return !in_.peek(1).is("[") &&
               in_.isAnyOf({"ordered", "union", "subsets", "redefines", "qualifier", "derive", "derived"});
    }

    bool nextStartsItem() {
        const std::size_t here = in_.position();
        in_.take();
        const bool starts = startsItem();
        in_.seek(here);
        return starts;
    }

    void annotations() {
        while (startsAnnotation()) {
            while (!in_.isAtEnd() && !in_.take().is(")")) {
            }
        }
    }

    const Syntax* name(std::string_view what) { return ocl_.path(what); }
    std::span<const Syntax* const> names(std::string_view what) {
        return in_.list(",", [&] { return name(what); })->parts;
    }

    void header() {
        while (in_.accept("import")) {
            UseImport import;
            const bool hasBraces = in_.accept("{");
            import.names = in_.accept("*") ? import.names : names("a name to import");
            if (hasBraces) {
                in_.expect("}");
            }
            in_.expect("from");
            if (in_.peek().kind != TokenKind::DoubleQuoted && in_.peek().kind != TokenKind::SingleQuoted) {
                in_.failExpecting("a file's name in quotes");
            }
            import.range = in_.rangeOf(in_.peek());
            import.path = in_.decode(in_.take());
            file_.imports.push_back(std::move(import));
        }
        annotations();
        in_.expect("model");
        file_.name = name("the model's name")->text;
    }

    void item() {
        annotations();
        if (in_.accept("constraints")) {
            return;
        }
        if (in_.accept("context")) {
            context();
            return;
        }
        UseDeclaration declared = {.isAbstract = in_.accept("abstract")};
        if (!startsItem()) {
            in_.failExpecting("a class, an association, an enumeration or a constraint");
        }
        const Token& keyword = in_.take();
        declared.name = name("a name");
        declared.isAssociation =
            keyword.text.starts_with("association") || keyword.is("aggregation") || keyword.is("composition");
        declared.aggregation = aggregationNamed(keyword.text);
        if (keyword.is("enum")) {
            declared.kind = ClassifierKind::Enumeration;
            in_.expect("{");
            declared.literals = in_.listUntil("}", [this] { return name("a literal"); })->parts;
            in_.accept(";");
        } else {
            if (!declared.isAssociation || keyword.text.ends_with("lass")) {
                declared.kind = keyword.is("dataType") ? ClassifierKind::DataType
                                : keyword.is("signal") ? ClassifierKind::Signal
                                                       : ClassifierKind::Class;
            }
            declared.generals = declared.kind && in_.accept("<") ? names("a superclass") : declared.generals;
            sections(declared);
        }
        file_.declarations.push_back(std::move(declared));
    }

    static model::Aggregation aggregationNamed(std::string_view word) {
        return word == "composition"   ? model::Aggregation::Composite
               : word == "aggregation" ? model::Aggregation::Shared
                                       : model::Aggregation::None;
    }

    template <typename Read>
    void members(Read read) {
        const auto endsAssociationClass = [this] {
            return in_.isAnyOf({"aggregation", "composition"}) && in_.peek(1).is("end");
        };
        for (annotations(); !in_.isAtEnd() && !startsSection() && !startsItem() && !endsAssociationClass();
             annotations()) {
            read();
            in_.accept(";");
        }
    }

    void sections(UseDeclaration& declared) {
        if (declared.isAssociation && (declared.generals.empty() || in_.is("between"))) {
            in_.expect("between");
            members([&] { declared.ends.push_back(end()); });
            if (declared.ends.size() < 2) {
                in_.failExpecting("another association end");
            }
        }
        while (declared.kind && !in_.is("end")) {
            if (in_.accept("attributes")) {
                members([&] { declared.attributes.push_back(attribute()); });
            } else if (in_.accept("operations")) {
                members([&] { declared.operations.push_back(operation()); });
            } else if (in_.accept("constraints")) {
                members([&] { declared.invariants.push_back(invariant()); });
            } else if (in_.accept("statemachines")) {
                members([&] { declared.stateMachines.push_back(parseStateMachine(in_)); });
            } else if (declared.isAssociation && in_.isAnyOf({"aggregation", "composition"})) {
                declared.aggregation = aggregationNamed(in_.take().text);
            } else {
                in_.failExpecting("'attributes', 'operations', 'constraints' or 'end'");
            }
        }
        in_.expect("end");
    }

    UseAttribute attribute() {
        const Token& first = in_.expectName("an attribute's name");
        in_.expect(":");
        UseAttribute read = {in_.node(Form::Declaration, first, &first, {ocl_.type()})};
        if (in_.isAnyOf({"init", "derive", "derived"}) && (in_.peek(1).is(":") || in_.peek(1).is("="))) {
            const Token& keyword = in_.take();
            in_.take();
            read.rule = Clause{
                .keyword = keyword.text, .range = in_.rangeOf(keyword), .code = memberCode(first, Language::UseOcl)};
        }
        return read;
    }

    UseOperation operation() {
        const Token& first = in_.peek();
        UseOperation read = {{.path = name("an operation's name"), .parameters = ocl_.parameters()->parts}};
        read.inherited = in_.accept("(") ? in_.listUntil(")", [this] { return name("a parameter"); }) : nullptr;
        read.heading.result = in_.accept(":") ? ocl_.type() : nullptr;
        if (in_.is("begin") || in_.accept("=")) {
            read.body = memberCode(first, in_.previous().is("=") ? Language::UseOcl : Language::Soil);
        }
        for (annotations(); startsContract(); annotations()) {
            const auto canResume = [&] {
                return endsClause() ||
                       (in_.startsLine() && in_.peek(1).is("(") && columnOf(in_.peek()) <= columnOf(first));
            };
            read.contracts.push_back(
                readClause(in_, Language::UseOcl, canResume, [this] { return mayFollowMember(); }));
        }
        return read;
    }

    Clause invariant() {
        if (!startsInvariant()) {
            in_.failExpecting("'inv'");
        }
        const bool isExistential = in_.accept("existential");
        Clause clause = readClause(in_, Language::UseOcl, [this] { return endsClause(); });
        clause.isExistential = isExistential;
        return clause;
    }

    void context() {
        std::vector<std::string> variables;
        while (in_.isName() && (in_.peek(1).is(",") || in_.peek(1).is(":"))) {
            variables.emplace_back(in_.decode(in_.take()));
            in_.take();
        }
        UseContext read = {{.path = name("a class"), .ignoresTypes = true}};
        read.isOperation = read.heading.path->part(language::Qualifier) != nullptr && in_.is("(");
        if (read.isOperation) {
            read.heading.parameters = ocl_.parameters()->parts;
            read.heading.result = in_.accept(":") ? ocl_.type() : nullptr;
        }
        for (annotations(); read.isOperation ? startsContract() : startsInvariant(); annotations()) {
            read.clauses.push_back(read.isOperation ? readClause(in_, Language::UseOcl, [this] { return endsClause(); })
                                                    : invariant());
            read.clauses.back().code.names = variables;
        }
        if (read.clauses.empty() && !in_.isAtEnd() && !startsItem() && !in_.is("constraints")) {
            in_.failExpecting(read.isOperation ? "'pre' or 'post'" : "'inv'");
        }
        file_.contexts.push_back(std::move(read));
    }

    std::int64_t bound() {
        std::int64_t value = model::Multiplicity::many;
        const std::string_view digits = in_.peek().text;
        if (!in_.is("*") && (in_.peek().kind != TokenKind::Integer ||
                             std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc())) {
            in_.failExpecting("a number or '*'");
        }
        in_.take();
        return value;
    }

    model::Multiplicity multiplicity() {
        model::Multiplicity read;
        read.intervals.clear();
        in_.expect("[");
        do {
            const Token& first = in_.peek();
            const std::int64_t lower = bound();
            const bool isRange = in_.accept("..");
            const std::int64_t upper = isRange ? bound() : lower;
            if (lower > upper) {
                in_.fail(diag::BadMultiplicity, in_.from(first), {first.text, in_.previous().text});
            }
            read.intervals.push_back({first.is("*") ? 0 : lower, upper});
        } while (in_.accept(","));
        in_.expect("]");
        return read;
    }

    UseEnd end() {
        const Token& first = in_.peek();
        UseEnd read = {.type = name("a class")};
        read.end.range = read.type->range;
        read.end.multiplicity = multiplicity();
        if (in_.accept("role")) {
            read.end.range = in_.rangeOf(in_.peek());
            read.end.role = in_.decode(in_.expectName("the role's name"));
        }
        while (startsEndModifier()) {
            const Token& modifier = in_.take();
            read.end.isOrdered = read.end.isOrdered || modifier.is("ordered");
            read.end.isUnion = read.end.isUnion || modifier.is("union");
            if (modifier.is("subsets") || modifier.is("redefines")) {
                (modifier.is("subsets") ? read.subsets : read.redefines).push_back(name("a role"));
            } else if (modifier.is("qualifier")) {
                read.qualifiers = ocl_.parameters()->parts;
            } else if (modifier.text.starts_with("derive")) {
                derivation(first, read.end);
            }
        }
        return read;
    }

    void derivation(const Token& first, model::AssociationEnd& end) {
        std::vector<std::string> others;
        for (const Syntax* declared : in_.accept("(") ? in_.listUntil(")", [this] { return ocl_.declaration(); })->parts
                                                      : std::span<const Syntax* const>()) {
            others.emplace_back(declared->text);
        }
        in_.expect("=");
        end.derivation = memberCode(first, Language::UseOcl);
        end.derivation->selfName = others.empty() ? "" : others[0];
        end.derivation->names = std::move(others);
    }

    Reading& reading_;
    std::string_view text_;
    language::Cursor in_;
    language::OclParser ocl_;
    UseFile file_;
};

} // namespace

UseFile parseUseFile(Reading& reading, source::FileId file) {
    return UseParser(reading, file).parse();
}

} // namespace towtank::formats
