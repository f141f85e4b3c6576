#include "core/testing/session/CommandCache.h"

#include "core/language/lowering/Analysis.h"

#include <charconv>

namespace towtank::testing {
namespace {

using bytecode::Op;
using language::Kind;
using language::Token;
using language::TokenKind;

constexpr std::size_t mostShapes = 4096;

bool startsOperand(const Token& before) {
    return before.is("(") || before.is(",") || before.is(":=") || before.is("{") || before.is("set") ||
           before.is("destroy");
}

/// Whether its meaning follows from its tokens and the types of its variables alone, and it assigns to none of them.
bool isSimple(const language::Node& node) {
    return !node.isIterator() && node.kind != Kind::Assign && node.kind != Kind::Loop && !node.is(Op::Extent);
}

Op loadOf(const Token& literal) {
    return literal.kind == TokenKind::Integer ? Op::LoadInteger
           : literal.kind == TokenKind::Real  ? Op::LoadReal
                                              : Op::LoadString;
}

} // namespace

bool CommandCache::describe(const Bindings& bindings) {
    for (const Token* token = tokens_.data(); token->kind != TokenKind::End; ++token) {
        const bool isOperand = token == tokens_.data() || startsOperand(token[-1]);
        const bool isNumber = token->kind == TokenKind::Integer || token->kind == TokenKind::Real;
        if (isNumber || token->kind == TokenKind::SingleQuoted) {
            holes_.push_back({token, isNumber && !isOperand && token[-1].is("-")});
            key_ += static_cast<char>(token->kind);
            continue;
        }
        const bool mayBeVariable =
            token->kind == TokenKind::Name && isOperand && token[1].kind != TokenKind::Name && !token[1].is("(");
        if (Bindings::Binding found = mayBeVariable ? bindings.find(token->text) : Bindings::Binding();
            found.type != nullptr) {
            holes_.push_back({token, false, std::move(found.value)});
            const auto type = std::bit_cast<std::array<char, sizeof(void*)>>(found.type);
            key_.append(1, '\0').append(type.data(), type.size());
        } else if (token->kind == TokenKind::Name || token->kind == TokenKind::Symbol) {
            key_.append(token->text).push_back(' ');
        } else {
            return false;
        }
    }
    return true;
}

const bytecode::Function* CommandCache::find(std::string_view command, std::uint32_t offset, const Bindings& bindings,
                                             std::vector<runtime::Value>& registers) {
    language::tokenize(command, offset, language::Lexicon::Ocl, tokens_);
    holes_.clear();
    key_.clear();
    if (!describe(bindings)) {
        key_.clear();
    }
    const auto found = shapes_.find(key_);
    if (found == shapes_.end()) {
        return nullptr;
    }
    auto& [function, places] = found->second;
    registers.clear();
    for (std::size_t i = 0; i < holes_.size(); ++i) {
        if (holes_[i].token->kind == TokenKind::Name) {
            registers.resize(std::max<std::size_t>(registers.size(), places[i] + 1));
            registers[places[i]] = std::move(holes_[i].variable);
        } else if (!fill(holes_[i], function, places[i])) {
            return nullptr;
        }
    }
    return &function;
}

/// False for a literal that needs the compiler: one with escapes, or one that is an error.
bool CommandCache::fill(const Hole& hole, bytecode::Function& function, std::uint32_t instruction) {
    bytecode::Instruction& load = function.code[instruction];
    const std::string_view text = hole.token->text;
    if (load.op == Op::LoadString) {
        function.strings[load.b] = text.substr(1, text.size() - 2);
        return std::ranges::none_of(text, [](char c) { return c == '\\' || c == '\r' || c == '\xef'; });
    }
    const auto parse = [&](auto number) {
        const bool isRead =
            std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number).ec == std::errc();
        const auto bits = std::bit_cast<std::uint64_t>(hole.isNegative ? -number : number);
        load.b = static_cast<std::uint32_t>(bits);
        load.c = static_cast<std::uint32_t>(bits >> 32U);
        return isRead;
    };
    return load.op == Op::LoadInteger ? parse(std::int64_t{}) : parse(0.0);
}

void CommandCache::learn(const language::Snippet& snippet) {
    if (key_.empty() || shapes_.size() >= mostShapes ||
        language::anyNode(snippet.body, [](const language::Node& node) { return !isSimple(node); })) {
        return;
    }
    const bytecode::Function& function = snippet.function;
    std::vector<std::uint32_t> places;
    std::ptrdiff_t variables = 0;
    for (const Hole& hole : holes_) {
        const Token& token = *hole.token;
        std::vector<std::uint32_t> found;
        for (std::uint32_t i = 0; token.kind == TokenKind::Name && i < snippet.variables.size(); ++i) {
            found.insert(found.end(), snippet.variables[i].name == token.text ? 1 : 0, i);
        }
        const source::Range written = {function.range.file, hole.isNegative ? (&token - 1)->begin : token.begin,
                                       token.end()};
        for (std::uint32_t i = 0; token.kind != TokenKind::Name && i < function.code.size(); ++i) {
            found.insert(found.end(), function.code[i].op == loadOf(token) && function.ranges[i] == written ? 1 : 0, i);
        }
        const bool isNamedAgain =
            token.kind == TokenKind::Name && std::ranges::count(tokens_, token.text, &Token::text) > 1;
        if (found.size() != 1 || isNamedAgain) {
            return;
        }
        places.push_back(found[0]);
        variables += token.kind == TokenKind::Name ? 1 : 0;
    }
    if (variables == std::ranges::count_if(snippet.variables, &language::Variable::isOuter)) {
        shapes_.try_emplace(key_, Shape{function, std::move(places)});
    }
}

} // namespace towtank::testing
