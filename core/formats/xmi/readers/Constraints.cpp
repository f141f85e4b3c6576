#include "core/formats/OclFile.h"
#include "core/formats/Rules.h"
#include "core/formats/xmi/Messages.h"
#include "core/formats/xmi/readers/Readers.h"
#include "core/formats/xmi/readers/Texts.h"
#include "core/source/Spelling.h"

namespace towtank::formats::xmi {
namespace {

using model::Language;

/// What a constraint is about. At most one of the operation and the property is set.
struct Subject {
    const model::Classifier* context = nullptr;
    const model::Operation* operation = nullptr;
    const model::Property* property = nullptr;
};

class ConstraintReader {
public:
    explicit ConstraintReader(Import& import) : import_(import), reading_(import.reading) {}

    void readAll() {
        for (const Element* holder : import_.allOf({"Operation", "OpaqueBehavior", "Activity"})) {
            // A method's conditions hold for its operation.
            const Element* operation = holder->is("Operation") ? holder : holder->one("specification");
            for (const auto& [feature, keyword] : {std::pair("precondition", "pre"), {"postcondition", "post"}}) {
                for (const Element* constraint : operation ? holder->all(feature) : std::vector<Element*>()) {
                    if (!constraint->isRead) {
                        read(*constraint, subjectOf(operation), keyword);
                    }
                }
            }
            for (const Element* condition : holder->all("bodyCondition")) {
                condition->isRead = true;
            }
        }
        for (const Element* constraint : import_.allOf({"Constraint"})) {
            const bool isOfBehaviour = constraint->enclosing({"StateMachine", "ProtocolStateMachine", "Interaction",
                                                              "Activity", "OpaqueBehavior", "UseCase"}) != nullptr;
            if (!isOfBehaviour && !constraint->isRead && !constraint->document->reasons.contains(constraint)) {
                read(*constraint, subjectOfRule(*constraint), keywordOf(*constraint));
            }
        }
    }

    void readBodyConditions() {
        for (const Element* operation : import_.allOf({"Operation"})) {
            for (const Element* condition : operation->all("bodyCondition")) {
                read(*condition, subjectOf(operation), "body");
            }
        }
    }

private:
    [[nodiscard]] Subject subjectOf(const Element* element) const {
        if (const model::Operation* operation = import_.operations.of(element)) {
            return {.context = operation->owner, .operation = operation};
        }
        const model::AssociationEnd* end = import_.ends.of(element);
        if (const model::Property* property = end ? end->property : import_.attributes.of(element)) {
            return {.context = property->owner, .property = property};
        }
        return {import_.classifiers.of(element)};
    }

    /// The class that owns it is its context; what it constrains may say more.
    [[nodiscard]] Subject subjectOfRule(const Element& constraint) const {
        const Subject owner = subjectOf(constraint.parent);
        for (const Element* constrained : constraint.all("constrainedElement")) {
            Subject subject = subjectOf(constrained);
            if (subject.context != nullptr && owner.context == nullptr) {
                return subject;
            }
            if (subject.context != nullptr && owner.operation == nullptr && owner.context->isKindOf(*subject.context)) {
                subject.context = owner.context;
                return subject;
            }
        }
        return owner.context ? owner : subjectOf(constraint.one("context"));
    }

    static std::string_view keywordOf(const Element& constraint) {
        const auto isMarked = [&constraint](Words names) {
            return std::ranges::any_of(names, [&](std::string_view name) { return constraint.hasStereotype(name); });
        };
        return isMarked({"precondition", "pre-condition"})     ? "pre"
               : isMarked({"postcondition", "post-condition"}) ? "post"
               : isMarked({"derive"})                          ? "derive"
               : isMarked({"init"})                            ? "init"
                                                               : "inv";
    }

    /// Takes off a heading such as `context Order inv paid:`. False if the text has more than that one clause.
    bool takeHeading(Clause& clause, const Subject& subject) {
        language::Cursor in(reading_.sources, reading_.arena);
        in.open(clause.code.range, language::Lexicon::Ocl);
        const auto startsClause = [&in] {
            return in.isAnyOf({"inv", "pre", "post", "body", "def", "derive", "init"}) && !in.previous().is(".") &&
                   !in.previous().is("@") && (in.peek(1).is(":") || (in.isName(1) && in.peek(2).is(":")));
        };
        if (in.isAnyOf({"context", "package"}) && in.isName(1) && !in.peek(2).is(".") &&
            !language::isKeyword(in.peek(1).text, language::Lexicon::Ocl)) {
            const bool namesSubject = subject.context != nullptr && in.peek(1).is(subject.context->name);
            in.seek(2);
            if (!namesSubject || !in.is("inv")) {
                return false;
            }
        }
        if (!startsClause()) {
            return true;
        }
        const std::string_view keyword = in.take().text;
        const std::string_view name = in.isName() ? in.take().text : "";
        const std::uint32_t begin = in.take().end();
        for (; !in.isAtEnd(); in.take()) {
            if (startsClause()) {
                return false;
            }
        }
        if (keyword != "def") {
            clause.keyword = keyword;
            clause.name = name.empty() ? clause.name : name;
            clause.code.range.begin = begin;
        }
        return keyword != "def";
    }

    /// Several clauses are Complete OCL, once they have a context.
    void readClauses(const Element& constraint, const Subject& subject, const Text& text) {
        std::string heading;
        if (subject.context != nullptr && !text.label.starts_with("context") && !text.label.starts_with("package")) {
            const auto name = [](const std::string& written) { return "_" + inQuotes(written); };
            const auto parameter = [&name](const model::Parameter& each) { return name(each.name); };
            std::vector<std::string> path = subject.context->package;
            path.push_back(subject.context->name);
            heading = "context " + source::join(path, "::", name);
            if (subject.operation != nullptr) {
                heading += "::" + name(subject.operation->name) + "(" +
                           source::join(subject.operation->parameters, ", ", parameter) + ")";
            }
            heading += " ";
        }

        constraint.isRead = true;
        readOclFile(reading_, surround(reading_.sources, heading, text.code.range, {}).file);
    }

    void read(const Element& constraint, const Subject& subject, std::string_view keyword) {
        const std::optional<Text> text = readText(import_, constraint, Purpose::Constraint);
        if (!text) {
            constraint.ignore("it has no text");
            return;
        }
        Clause clause = {keyword, std::string(constraint.name), constraint.range(), text->code,
                         constraint.flag("isExistential")};
        const model::Type* result = subject.operation ? subject.operation->result : nullptr;
        if (keyword == "body" && text->label == "true" && !(result && result->is(model::TypeKind::Boolean))) {
            constraint.ignore("it is just 'true', which says nothing of the result");
        } else if (text->code.language == Language::Other && !constraint.flag("isKept")) {
            leaveOut(constraint, *text, text->code.obstacle);
        } else if (keyword != "body" && isProse(*text, subject)) {
            leaveOut(constraint, *text, "is prose, or in a language that is not named");
        } else if (text->code.language == Language::Ocl && !takeHeading(clause, subject)) {
            readClauses(constraint, subject, *text);
        } else if (const std::string_view obstacle = add(clause, subject); !obstacle.empty()) {
            leaveOut(constraint, *text, std::string(obstacle));
        } else {
            constraint.isRead = true;
        }
    }

    /// Without a language, a lone word or number is a remark, such as `{xor}` or the 10 of a `maxlength`.
    static bool isProse(const Text& text, const Subject& subject) {
        const bool isNumber =
            !text.hasLanguage && text.label.find_first_not_of("-0123456789.") == std::string_view::npos;
        return isNumber || (isOnlyAWord(text) && !(subject.context && subject.context->findProperty(text.label)));
    }

    /// Returns why it cannot, if so.
    std::string_view add(Clause& clause, const Subject& subject) {
        if (subject.context == nullptr) {
            return "constrains no class, attribute or operation";
        }
        if (clause.keyword == "derive" || clause.keyword == "init") {
            if (subject.property == nullptr) {
                return "constrains no property";
            }
            addPropertyClause(reading_, *subject.context, *subject.property, clause);
            return {};
        }
        if ((clause.keyword == "inv") != (subject.operation == nullptr)) {
            return subject.operation ? "is neither a precondition nor a postcondition" : "constrains no operation";
        }
        makeUnique(clause, subject);
        if (subject.operation == nullptr) {
            addInvariant(reading_, *subject.context, clause);
            return {};
        }
        if (clause.keyword == "body") {
            restateBody(clause, *subject.operation);
        }
        addOperationClause(reading_, *subject.operation, clause);
        return {};
    }

    /// A body condition is the result's value, or says `result = ` first. Beside a method it is a postcondition.
    void restateBody(Clause& clause, const model::Operation& operation) {
        source::Range& range = clause.code.range;
        language::Cursor in(reading_.sources, reading_.arena);
        in.open(range, language::Lexicon::Ocl);
        const bool namesResult = in.is("result") && in.peek(1).is("=");
        if (!operation.body || operation.body->language == Language::Other) {
            range.begin = namesResult ? in.peek(1).end() : range.begin;
            return;
        }
        clause.keyword = "post";
        clause.name = "body condition";
        if (!in.is("result")) {
            range = surround(reading_.sources, "result = (", range, "\n)");
        }
    }

    /// Tools let names repeat.
    void makeUnique(Clause& clause, const Subject& subject) {
        const void* owner = subject.operation ? static_cast<const void*>(subject.operation) : subject.context;
        if (const int uses = ++names_[{owner, clause.keyword, clause.name}]; uses > 1 && !clause.name.empty()) {
            clause.name += " (" + std::to_string(uses) + ")";
        }
    }

    void leaveOut(const Element& constraint, const Text& text, const std::string& why) {
        constraint.ignore("it " + why);
        const std::string name =
            constraint.name.empty() ? reading_.sources.excerpt(text.code.range) : constraint.label();
        reading_.diagnostics.warning(diag::ConstraintNotChecked, constraint.range(), {name, why});
    }

    Import& import_;
    Reading& reading_;
    std::map<std::tuple<const void*, std::string_view, std::string>, int> names_;
};

} // namespace

void readConstraints(Import& import) {
    ConstraintReader(import).readAll();
}

void readBodyConditions(Import& import) {
    ConstraintReader(import).readBodyConditions();
}

} // namespace towtank::formats::xmi
