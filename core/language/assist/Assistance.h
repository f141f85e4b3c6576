#pragma once

#include "core/language/assist/Notation.h"
#include "core/source/SourceSet.h"

#include <optional>

namespace towtank::model {
class Model;
}

namespace towtank::language::assist {

/// A text as it is being edited, which need not parse, and the newest model that could be read.
struct Draft {
    const model::Model& model;
    const source::SourceSet& sources;
    std::string path;
    std::string text;
    Notation notation = Notation::Plain;
};

/// In the order in which they are offered.
enum class SymbolKind {
    Variable,
    Property,
    Operation,
    Literal,
    Library,
    Action,
    Class,
    Association,
    Keyword,
    Constraint,
    Test,
    File
};

/// Something that a name can mean.
struct Symbol {
    SymbolKind kind = SymbolKind::Keyword;
    std::string name;
    /// Its type or its signature, in a few words.
    std::string detail;
    /// What declares it, and the body of an operation that has one.
    source::Range declaration;
    source::Range body;
};

struct Completions {
    /// Where the name that is being typed starts.
    std::uint32_t begin = 0;
    /// All that could stand there. None in a comment, a string or a new variable's name.
    std::vector<Symbol> symbols;

    /// Those that start with `typed`, and then those that contain it, whatever the case.
    [[nodiscard]] std::vector<const Symbol*> matching(std::string_view typed) const;
};

[[nodiscard]] Completions complete(const Draft& draft, std::uint32_t position);

struct Meaning {
    /// `products : Set(Product)`, with a line for each overload.
    std::string text;
    /// Without a file for what is built in.
    source::Location definition;
};

/// Of the name at or just before the position.
[[nodiscard]] std::optional<Meaning> explain(const Draft& draft, std::uint32_t position);

} // namespace towtank::language::assist
