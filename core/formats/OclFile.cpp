#include "core/formats/OclFile.h"

#include "core/formats/EmbeddedCode.h"
#include "core/formats/Messages.h"
#include "core/formats/Rules.h"
#include "core/language/syntax/OclParser.h"
#include "core/language/typing/Typer.h"

#include <memory>

namespace towtank::formats {
namespace {

using language::Syntax;
using language::TypeNames;
using model::Classifier;
using model::Language;

/// `def: name [(parameters)] [: type] = expression`
struct Definition {
    const Syntax* name = nullptr;
    const Syntax* parameters = nullptr;
    const Syntax* type = nullptr;
    bool isStatic = false;
    model::Code code;
};

/// A `context` with all that stands under it.
struct Context {
    std::vector<std::string> package;
    std::vector<std::string> variables;
    /// Of the class, the operation or the property.
    OperationHeading heading;
    bool isOperation = false;
    std::vector<Clause> clauses;
    std::vector<Definition> definitions;
};

void define(Reading& reading, const TypeNames& types, const Classifier& owner, const Definition& definition) {
    const std::string name(definition.name->text);
    const source::Range range = definition.name->range;
    const model::Type* type = types.resolve(*definition.type);
    const model::Operation wanted = {.parameters = resolveParameters(types, definition.parameters
                                                                                ? definition.parameters->parts
                                                                                : std::span<const Syntax* const>())};
    const auto clashes = [&](const model::Operation* own) {
        return own->name == name && !own->derives && own->hasParametersOf(wanted);
    };
    const auto operation = std::ranges::find_if(owner.operations, clashes);
    const model::Property* property = owner.findProperty(name);
    if (definition.parameters && operation != owner.operations.end()) {
        addOperationClause(reading, **operation, {.keyword = "body", .range = range, .code = definition.code});
    } else if (definition.parameters) {
        model::Operation& query = reading.model.addOperation(owner, name, range);
        query.parameters = wanted.parameters;
        query.result = type;
        query.isQuery = query.isDefinition = true;
        query.isStatic = definition.isStatic;
        query.body = definition.code;
    } else if (property != nullptr && (property->owner == &owner || !property->isDefinition)) {
        reading.diagnostics.error(diag::DefinedTwice, range, {"the property", name})
            .note(diag::DeclaredHere, property->range, {name});
    } else {
        if (property == nullptr) {
            model::Property& added = reading.model.addProperty(owner, name, type, range);
            added.isDerived = added.isDefinition = true;
            added.isStatic = definition.isStatic;
            property = &added;
        }
        reading.model.addDerivation(owner, *property, definition.code);
    }
}

void attachToProperty(Reading& reading, const TypeNames& types, const Context& context) {
    const Syntax& path = *context.heading.path;
    const Classifier* owner = types.resolveClassifier(*path.part(language::Qualifier));
    if (owner == nullptr) {
        return;
    }
    language::Typer lookUp(reading.model, reading.arena, reading.diagnostics);
    const model::Property* property = lookUp.findProperty(*owner, path.text, path.textRange);
    if (property == nullptr) {
        lookUp.unknownMember(&owner->type, path);
        return;
    }
    for (const Clause& clause : context.clauses) {
        addPropertyClause(reading, *owner, *property, clause);
    }
}

void attach(Reading& reading, const std::shared_ptr<const Context>& context) {
    const auto typeNames = [&reading, context] {
        return TypeNames(reading.model, reading.diagnostics, Language::Ocl, context->package);
    };
    const bool isProperty =
        !context->clauses.empty() && (context->clauses[0].keyword == "init" || context->clauses[0].keyword == "derive");
    if (context->isOperation || isProperty) {
        reading.later(Phase::Rules, [&reading, context, typeNames] {
            context->isOperation ? addClausesUnder(reading, typeNames(), context->heading, context->clauses)
                                 : attachToProperty(reading, typeNames(), *context);
        });
        return;
    }
    reading.later(Phase::Definitions, [&reading, context, typeNames] {
        const Classifier* owner = typeNames().resolveClassifier(*context->heading.path);
        for (std::size_t i = 0; owner && i < context->definitions.size(); ++i) {
            define(reading, typeNames(), *owner, context->definitions[i]);
        }
        // After the model's own, so that unnamed invariants are numbered in that order.
        reading.later(Phase::Rules, [&reading, context, owner] {
            for (std::size_t i = 0; owner && i < context->clauses.size(); ++i) {
                addInvariant(reading, *owner, context->clauses[i]);
            }
        });
    });
}

class OclFileReader {
public:
    OclFileReader(Reading& reading, source::FileId file)
        : reading_(reading), in_(reading.sources, reading.arena), ocl_(in_, Language::Ocl) {
        in_.open(reading.sources.whole(file), language::Lexicon::Ocl);
    }

    void read() {
        while (!in_.isAtEnd()) {
            const std::size_t start = in_.position();
            if (!language::attempt(reading_.diagnostics, [this] { item(); })) {
                in_.seek(std::max(in_.position(), start + 1));
                while (!in_.isAtEnd() && !startsItem()) {
                    in_.take();
                }
            }
        }
    }

private:
    [[nodiscard]] bool followsNavigation() const {
        return in_.previous().is(".") || in_.previous().is("@") || in_.previous().is("::");
    }

    [[nodiscard]] bool startsItem() const {
        return !followsNavigation() &&
               (in_.is("endpackage") ||
                ((in_.is("context") || in_.is("package")) && in_.isName(1) && in_.startsLine()) ||
                (in_.is("context") && in_.isName(1) && !language::isKeyword(in_.peek(1).text, language::Lexicon::Ocl)));
    }

    [[nodiscard]] bool startsClause() const {
        const bool hasColon = in_.peek(1).is(":") || (in_.isName(1) && in_.peek(2).is(":"));
        return !followsNavigation() &&
               (in_.isAnyOf({"inv", "pre", "post", "def"}) || (in_.is("static") && in_.peek(1).is("def")) ||
                (hasColon && in_.isAnyOf({"body", "init", "derive", "der"})));
    }

    void item() {
        if (in_.accept("import") || in_.accept("include") || in_.accept("library")) {
            // The project is the files that the user named, so this one needs no following.
            in_.seek(in_.position() + (in_.peek(1).is(":") ? 2 : 0));
            do {
                in_.take();
            } while (!in_.isAtEnd() && !in_.startsLine() && !startsItem());
        } else if (in_.accept("package")) {
            package_.clear();
            for (const Syntax* name = ocl_.path("the package's name"); name != nullptr;
                 name = name->part(language::Qualifier)) {
                package_.emplace(package_.begin(), name->text);
            }
        } else if (in_.accept("endpackage")) {
            package_.clear();
        } else if (in_.accept("context")) {
            context();
        } else {
            in_.failExpecting("'context' or 'package'");
        }
    }

    void context() {
        const auto context = std::make_shared<Context>(Context{.package = package_});
        while (in_.isName() && (in_.peek(1).is(",") || in_.peek(1).is(":"))) {
            context->variables.emplace_back(in_.decode(in_.take()));
            in_.take();
        }
        context->heading.path = ocl_.path("a class, an operation or a property");
        const bool isMember = context->heading.path->part(language::Qualifier) != nullptr;
        context->isOperation = isMember && in_.accept("(");
        if (context->isOperation) {
            context->heading.parameters = in_.listUntil(")", [this] { return ocl_.declaration(); })->parts;
        }
        context->heading.result = isMember && in_.accept(":") && !startsClause() ? ocl_.type() : nullptr;
        const bool isProperty =
            isMember && !context->isOperation && (context->heading.result || in_.isAnyOf({"init", "derive", "der"}));
        while (!in_.isAtEnd() && !startsItem()) {
            const language::Token& first = in_.peek();
            if (!language::attempt(reading_.diagnostics, [&] { clause(*context, isProperty); })) {
                skipBrokenClause(*context, first, isProperty);
            }
        }
        attach(reading_, context);
    }

    /// Whatever the clause was meant to say, it must not count as holding.
    void skipBrokenClause(Context& context, const language::Token& first, bool isProperty) {
        while (!in_.isAtEnd() && (&in_.peek() == &first || !canResume())) {
            in_.take();
        }
        if (!first.is("def") && !first.is("static")) {
            const std::string_view keyword = context.isOperation ? "pre" : isProperty ? "derive" : "inv";
            context.clauses.push_back(
                {.keyword = keyword, .range = in_.rangeOf(first), .code = brokenCode(in_.from(first))});
        }
    }

    [[nodiscard]] bool canResume() const { return startsItem() || startsClause(); }

    void clause(Context& context, bool isProperty) {
        const auto resumes = [this] { return canResume(); };
        const bool isExpected = context.isOperation ? in_.isAnyOf({"pre", "post", "body"})
                                : isProperty        ? in_.isAnyOf({"init", "derive", "der"})
                                                    : in_.isAnyOf({"inv", "def", "static"});
        if (!isExpected) {
            in_.failExpecting(context.isOperation ? "'pre', 'post' or 'body'"
                              : isProperty        ? "'init' or 'derive'"
                                                  : "'inv' or 'def'");
        }
        const std::string selfName = context.variables.empty() ? "" : context.variables[0];
        if (in_.is("def") || in_.is("static")) {
            Definition definition = definitionHeading();
            definition.code = skipCode(in_, Language::Ocl, resumes);
            definition.code.selfName = selfName;
            context.definitions.push_back(std::move(definition));
            return;
        }
        Clause& added = context.clauses.emplace_back(readClause(in_, Language::Ocl, resumes));
        added.keyword = added.keyword == "der" ? "derive" : added.keyword;
        added.code.names = context.variables;
        added.code.selfName = selfName;
    }

    Definition definitionHeading() {
        Definition definition = {.isStatic = in_.accept("static")};
        in_.expect("def");
        in_.seek(in_.position() + (in_.isName() ? 1 : 0));
        in_.expect(":");
        // The spellings of OCL before 2.0
        in_.seek(in_.position() + (in_.isAnyOf({"let", "attr", "oper"}) && in_.isName(1) ? 1 : 0));
        definition.name = ocl_.path("the name being defined");
        definition.parameters = in_.is("(") ? ocl_.parameters() : nullptr;
        if (!in_.accept(":")) {
            in_.failExpecting("':' and the definition's type");
        }
        definition.type = ocl_.type();
        in_.expect("=");
        return definition;
    }

    Reading& reading_;
    language::Cursor in_;
    language::OclParser ocl_;
    std::vector<std::string> package_;
};

} // namespace

void readOclFile(Reading& reading, source::FileId file) {
    OclFileReader(reading, file).read();
}

} // namespace towtank::formats
