#include "core/formats/use/UseSpelling.h"

#include "core/language/syntax/OclParser.h"
#include "core/source/Spelling.h"

#include <fmt/core.h>

namespace towtank::formats {
namespace {

using language::Form;
using language::Syntax;

class Speller {
public:
    explicit Speller(const model::Model& model) : model_(model) {}

    std::string spellAll(std::span<const Syntax* const> items) {
        return source::join(items, ", ", [this](const Syntax* item) { return spell(item); });
    }

    /// The two readings differ in precedence, so every operator inside another keeps its parentheses, except in a
    /// chain.
    std::string operand(const Syntax* syntax, std::string_view chained = {}) {
        const bool isCompound = syntax->form == Form::Let || syntax->form == Form::Unary ||
                                (syntax->form == Form::Binary && syntax->text != chained);
        return isCompound ? "(" + spell(syntax) + ")" : spell(syntax);
    }

    std::string member(const Syntax& syntax) {
        const Syntax* source = syntax.part(language::Source);
        const Syntax* qualifier = syntax.part(language::Qualifier);
        std::string text = source ? operand(source) + (syntax.isArrow ? "->" : ".") : "";
        // USE has no packages. What is left of a path is an enumeration before a literal, or a class before
        // allInstances.
        if (source == nullptr && qualifier != nullptr && !model_.classifiersNamed(qualifier->text).empty()) {
            text += useName(qualifier->text) + (syntax.isPath() ? "::" : ".");
        }
        text += syntax.text == "oclIsInvalid"                     ? "oclIsUndefined"
                : syntax.isArrow || syntax.text == "allInstances" ? std::string(syntax.text)
                                                                  : useName(syntax.text);
        for (const language::MemberPart selectors : {language::Selectors, language::MoreSelectors}) {
            text += syntax.part(selectors) ? "[" + spellAll(syntax.items(selectors)) + "]" : "";
        }
        text += syntax.isAtPre ? "@pre" : "";
        if (syntax.part(language::Arguments) == nullptr) {
            return text;
        }
        const Syntax* accumulator = syntax.part(language::Accumulator);
        const std::string variables =
            spellAll(syntax.items(language::Variables)) + (accumulator ? "; " + spell(accumulator) : "");
        return fmt::format("{}({}{}{})", text, variables, variables.empty() ? "" : " | ",
                           spellAll(syntax.items(language::Arguments)));
    }

    std::string spell(const Syntax* syntax) {
        const auto part = [this, syntax](std::size_t index) { return spell(syntax->part(index)); };
        switch (syntax->form) {
        case Form::String:
            return source::quoted(syntax->text);
        case Form::Null:
        case Form::Invalid:
            return "null";
        case Form::Unlimited:
            return "*";
        case Form::HashLiteral:
            return "#" + useName(syntax->text);
        case Form::Member:
            return member(*syntax);
        case Form::Collection:
            return syntax->part(0) && syntax->items(1).empty()
                       ? fmt::format("oclEmpty({}({}))", syntax->text, part(0))
                       : fmt::format("{}{{{}}}", syntax->text, spellAll(syntax->items(1)));
        case Form::Interval:
            return operand(syntax->part(0)) + ".." + operand(syntax->part(1));
        case Form::Tuple:
            return "Tuple{" + spellAll(syntax->parts) + "}";
        case Form::Let:
            return fmt::format("let {} in {}", part(0), part(1));
        case Form::Conditional:
            return fmt::format("if {} then {} else {} endif", part(0), part(1), part(2));
        case Form::Unary:
            return fmt::format("{} {}", syntax->text, operand(syntax->part(0)));
        case Form::Binary:
            return syntax->text == "mod" ? fmt::format("{}.mod({})", operand(syntax->part(0)), part(1))
                                         : fmt::format("{} {} {}", operand(syntax->part(0), syntax->text), syntax->text,
                                                       operand(syntax->part(1)));
        case Form::CollectionType:
            return fmt::format("{}({})", syntax->text, part(0));
        case Form::TupleType:
            return "Tuple(" + spellAll(syntax->parts) + ")";
        case Form::Declaration:
            return useName(syntax->text) + (syntax->part(0) ? " : " + part(0) : "") +
                   (syntax->part(1) ? " = " + part(1) : "");
        default:
            return std::string(syntax->text);
        }
    }

private:
    const model::Model& model_;
};

} // namespace

std::string useName(std::string_view name) {
    constexpr std::string_view reserved =
        " abstract allInstances and assign associationClass associationclass attributes Bag begin between byUseId "
        "Collection constraints "
        "context create declare delete destroy div do else end endif enum execute existential false for from if "
        "implies import in insert "
        "into inv iterate let model new not null openter operations opexit or ordered OrderedSet post pre psm "
        "redefines Sequence Set set "
        "statemachines states subsets then transitions true Tuple Undefined while xor ";
    std::string spelt;
    for (const char c : name) {
        const bool fits = c >= 0 && std::isalnum(c) != 0;
        spelt += fits ? std::string{c} : c < 0 ? fmt::format("x{:02X}", static_cast<unsigned char>(c)) : "_";
    }
    if (spelt.empty() || std::isdigit(spelt[0]) != 0) {
        spelt.insert(0, "_");
    }
    return reserved.find(" " + spelt + " ") == std::string_view::npos ? spelt : spelt + "_";
}

std::optional<std::string> useText(const source::SourceSet& sources, const model::Model& model,
                                   const model::Code& code) {
    if (code.language == model::Language::UseOcl || code.language == model::Language::Soil) {
        const std::string_view text = sources.text(code.range);
        return std::string(text.substr(0, text.size() - (text.ends_with(';') ? 1 : 0)));
    }
    if (code.language != model::Language::Ocl) {
        return std::nullopt;
    }
    language::Arena arena;
    language::Cursor in(sources, arena);
    in.open(code.range, language::Lexicon::Ocl);
    source::Diagnostics ignored;
    std::optional<std::string> text;
    language::attempt(ignored, [&] {
        const Syntax* parsed = language::OclParser(in, code.language).expression();
        in.accept(";");
        in.expectEnd();
        text = Speller(model).spell(parsed);
    });
    return text;
}

} // namespace towtank::formats
