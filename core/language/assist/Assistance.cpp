#include "core/language/assist/Assistance.h"

#include "core/language/assist/Symbols.h"
#include "core/source/Spelling.h"

#include <set>

namespace towtank::language::assist {
namespace {

std::size_t findIgnoringCase(std::string_view text, std::string_view wanted) {
    for (std::size_t at = 0; at + wanted.size() <= text.size(); ++at) {
        if (source::equalIgnoringCase(text.substr(at, wanted.size()), wanted)) {
            return at;
        }
    }
    return std::string_view::npos;
}

bool isInProse(const Draft& draft, std::uint32_t position) {
    return std::ranges::any_of(tokensOf(draft.text, draft.notation, Comments::Keep), [position](const Token& token) {
        const bool isOpenEnded = token.kind == TokenKind::UnclosedString || token.kind == TokenKind::UnclosedComment ||
                                 token.kind == TokenKind::Integer || token.kind == TokenKind::Real ||
                                 (token.kind == TokenKind::Comment && !token.text.starts_with("/*"));
        return token.kind != TokenKind::Name && token.begin < position &&
               position < token.end() + (isOpenEnded ? 1 : 0);
    });
}

} // namespace

std::vector<const Symbol*> Completions::matching(std::string_view typed) const {
    std::vector<const Symbol*> found;
    std::vector<const Symbol*> containing;
    for (const Symbol& symbol : symbols) {
        if (const std::size_t at = findIgnoringCase(symbol.name, typed); symbol.name == typed) {
            found.insert(found.begin(), &symbol);
        } else if (at != std::string_view::npos) {
            (at == 0 ? found : containing).push_back(&symbol);
        }
    }
    found.insert(found.end(), containing.begin(), containing.end());
    return found;
}

Completions complete(const Draft& draft, std::uint32_t position) {
    Completions completions = {position};
    if (isInProse(draft, position)) {
        return completions;
    }
    Surroundings around(draft, position);
    const Token& typed = around.text()[around.index()];
    completions.begin = isName(typed) ? std::min(typed.begin, position) : position;
    std::set<std::string> seen;
    for (Symbol& symbol : symbolsAt(around)) {
        if (symbol.kind == SymbolKind::Variable && typed.begin < position &&
            symbol.declaration == around.text().rangeOf(around.index())) {
            return {position};
        }
        if (seen.insert(symbol.name).second) {
            completions.symbols.push_back(std::move(symbol));
        }
    }
    std::ranges::sort(completions.symbols, {}, [](const Symbol& symbol) { return std::tie(symbol.kind, symbol.name); });
    return completions;
}

std::optional<Meaning> explain(const Draft& draft, std::uint32_t position) {
    Surroundings around(draft, position);
    const TokenText& text = around.text();
    const Index at = around.index();
    if (!isName(text[at]) || text[at].begin > position) {
        return std::nullopt;
    }
    const std::string_view name = around.nameAt(at);
    const bool isCall = text[at + 1].is("(");
    const auto fitness = [&](const Symbol& symbol) {
        // JAL's actions are named regardless of case.
        const bool isNamed =
            symbol.kind == SymbolKind::Action ? source::equalIgnoringCase(symbol.name, name) : symbol.name == name;
        const bool isValue = symbol.kind == SymbolKind::Variable || symbol.kind == SymbolKind::Property;
        return !isNamed || symbol.kind == SymbolKind::Keyword ? 0 : isCall == isValue ? 1 : 2;
    };
    const std::vector<Symbol> symbols = symbolsAt(around);
    const auto best = std::ranges::max_element(symbols, {}, fitness);
    if (best == symbols.end() || fitness(*best) == 0 || best->kind == SymbolKind::Library) {
        // What is built in has no declaration to show, but the typer knows what it gives here.
        const model::Type* type = around.typeOfPostfix(isCall ? text.partner(at + 1) : at);
        return type ? std::optional(Meaning{std::string(name) + (isCall ? "(...) : " : " : ") + type->name()})
                    : std::nullopt;
    }
    // From a call to the body, and from the body's heading on to the model.
    const bool isHeading = isCall && text[text.partner(at + 1) + 1].is("{");
    Meaning meaning = {best->detail,
                       text.sources().locate(best->body.isKnown() && !isHeading ? best->body : best->declaration)};
    for (auto other = best + 1; other != symbols.end(); ++other) {
        if (other->kind == SymbolKind::Operation && best->kind == other->kind && other->name == name) {
            meaning.text += '\n' + other->detail;
        }
    }
    return meaning;
}

} // namespace towtank::language::assist
