#pragma once

#include "core/language/typing/Typer.h"

namespace towtank::language {

/// What a library function accepts in one place.
enum class Takes : std::uint8_t {
    Nothing,
    Any,
    Int,
    Number,
    String,
    Char,
    /// A string, or a character that is made one.
    Text,
    Collection,
    Ordered,
    Unique,
    Numbers,
    /// A collection of numbers or of strings.
    Comparables,
};

/// How the type of its result follows from those of its operands, of which the first is the receiver.
enum class Gives : std::uint8_t {
    Boolean,
    Int,
    Real,
    String,
    Char,
    Strings,
    Chars,
    Receiver,
    /// The common type of all operands.
    Common,
    Element,
    /// The receiver's kind, with room for the last operand or for its elements.
    WithLast,
    WithElementsOfLast,
    Union,
    Intersection,
    Product,
    Flat,
    FlatOnce,
    Set,
    OrderedSet,
    Bag,
    Sequence,
};

struct Signature {
    std::string_view name;
    std::array<Takes, 3> takes = {};
    Gives gives = Gives::Boolean;
    bytecode::Builtin builtin = bytecode::Builtin::End;
};

using Library = std::span<const Signature>;

/// OCL's operations after a dot, and after an arrow. USE's differences and additions are looked up before them.
[[nodiscard]] Library oclValueLibrary();
[[nodiscard]] Library oclCollectionLibrary();
[[nodiscard]] Library useValueLibrary();
[[nodiscard]] Library useCollectionLibrary();
/// Java's methods, and its static methods under names such as `Math.abs`.
[[nodiscard]] Library javaLibrary();

/// Null if no function of that name takes these operands.
[[nodiscard]] const Node* callLibrary(Typer& typer, Library library, std::string_view name, Nodes operands,
                                      source::Range range);
/// The names of the functions that take such a receiver.
[[nodiscard]] std::vector<std::string_view> namesFor(Library library, const model::Type* receiver);

} // namespace towtank::language
