#pragma once

#include "core/language/syntax/Lexer.h"
#include "core/testing/session/Bindings.h"

namespace towtank::testing {

/// A long script says the same few things over and over, about other objects and values. This keeps the code of each
/// such shape, so that a command that has it needs only its tokens read.
///
/// The code's source ranges are those of the first command of its shape, so it cannot tell where a later one fails.
class CommandCache {
public:
    /// The code for the command, with its registers filled in; null if its shape is new or cannot be kept.
    [[nodiscard]] const bytecode::Function* find(std::string_view command, std::uint32_t offset,
                                                 const Bindings& bindings, std::vector<runtime::Value>& registers);
    /// Offers what the command that was last looked for has compiled to.
    void learn(const language::Snippet& snippet);

private:
    /// A variable or a literal.
    struct Hole {
        const language::Token* token = nullptr;
        bool isNegative = false;
        runtime::Value variable;
    };

    struct Shape {
        bytecode::Function function;
        /// For each hole, its variable's register or the instruction that loads its literal.
        std::vector<std::uint32_t> places;
    };

    /// False if the command has a token that no shape can stand for.
    bool describe(const Bindings& bindings);
    [[nodiscard]] static bool fill(const Hole& hole, bytecode::Function& function, std::uint32_t instruction);

    std::vector<language::Token> tokens_;
    std::vector<Hole> holes_;
    /// The command's tokens, with a type or a kind of literal for each hole. Empty if it has no shape.
    std::string key_;
    absl::flat_hash_map<std::string, Shape> shapes_;
};

} // namespace towtank::testing
