#pragma once

#include "core/bytecode/Builtin.h"
#include "core/bytecode/Function.h"

#include <span>
#include <string_view>
#include <utility>

namespace towtank::language {

/// Each kind is followed by the fields and operands that it uses. An operand in brackets may be null.
enum class Kind : std::uint8_t {
    Constant,    ///< a `Load` op; `bits` or `text`
    Local,       ///< variable `number`
    Unary,       ///< an op with one operand or none, and `number` or `tested` as its C
    Binary,      ///< an op; left, right
    Logic,       ///< `And`, `Or` or `Implies`, which skip the right operand when the left one decides
    Apply,       ///< an op that takes any number of operands, with `number` or `tested`; `Call` has an operation's id
    Initialize,  ///< gives the new object, of class `number`, its initial values
    Require,     ///< the operand, which must meet Requirement `number` or fail as FailureKind `bits`
    Conditional, ///< condition, then, [else]. Without a type it is a statement, and only true takes the first branch
    Collection,  ///< elements and intervals
    Interval,    ///< first, last

    // Iterators over variable `number`: source, body. The other iterators of OCL are written with these.
    ForAll,
    Exists,
    Filter,
    Collect, ///< with `Flag::Flatten` or without
    Closure,
    Fold,    ///< source, body, initial value of the accumulator, which is variable `bits`
    ForEach, ///< a statement

    Indexed, ///< `Summarize` or `Narrow` on index `number`: the plain form, [owner], [key]

    Assign,    ///< to variable `number`: value, which is also its own
    Set,       ///< property `number`: owner, value. Its value is the owner, changed if it is a data value
    Destroy,   ///< object
    Block,     ///< its operands in turn; with a type, its value is the last one's. `Exit` leaves it by label `number`
    Statement, ///< marks its operand as one step for a debugger
    Loop,      ///< [condition], body
    Exit,      ///< from the block with label `number`
    Return,    ///< [value]
    Yield,     ///< Marker `number`
    Oracle,    ///< condition
    Reject,    ///< body
};

/// The typed tree that every language becomes. Names are resolved and conversions explicit; what is left of the
/// language is `onUndefined`. Nodes live in an arena, never change, and may be shared.
struct Node {
    Kind kind = Kind::Constant;
    bytecode::Op op = bytecode::Op::LoadNull;
    bytecode::OnUndefined onUndefined = bytecode::OnUndefined::Invalid;
    std::uint8_t flags = 0;
    /// It assigns to a named variable, so an operand that is evaluated before it must be copied.
    bool assigns = false;
    /// A call that counts as an event of a test.
    bool isEvent = false;
    /// A call that stands for reading a derived property.
    bool isDerivation = false;
    std::uint32_t number = 0;
    std::uint64_t bits = 0;
    /// Null for a statement, and for a call that returns nothing.
    const model::Type* type = nullptr;
    const model::Type* tested = nullptr;
    source::Range range;
    std::string_view text;
    std::span<const Node* const> operands;

    [[nodiscard]] const Node* operand(std::size_t index) const {
        return index < operands.size() ? operands[index] : nullptr;
    }
    [[nodiscard]] bool has(bytecode::Flag flag) const { return (flags & static_cast<std::uint8_t>(flag)) != 0; }
    Node* with(bytecode::Flag flag, bool wanted = true) {
        flags |= wanted ? static_cast<std::uint8_t>(flag) : 0;
        return this;
    }
    [[nodiscard]] bool is(bytecode::Op wanted) const {
        return op == wanted && (kind <= Kind::Apply) && kind != Kind::Local;
    }
    [[nodiscard]] bool is(bytecode::Builtin wanted) const {
        return is(bytecode::Op::Builtin) && number == static_cast<std::uint32_t>(wanted);
    }
    [[nodiscard]] bool isIterator() const { return kind >= Kind::ForAll && kind <= Kind::ForEach; }
    [[nodiscard]] bool isErroneous() const { return type != nullptr && type->is(model::TypeKind::Error); }
};

struct Variable {
    /// Empty for one that the compiler made.
    std::string_view name;
    const model::Type* type = nullptr;
    /// From its declaration to the end of its block.
    source::Range scope;
    bool mayBeUnassigned = false;
    /// It belongs to whoever runs the unit, who fills it in before and reads it back after.
    bool isOuter = false;
};

/// One body, rule, test or command, typed. A variable's index is its register.
struct Unit {
    std::vector<Variable> variables;
    /// Null if it has errors.
    const Node* body = nullptr;
    /// The body as it is run, with its indexes; null if it was lowered as it is.
    const Node* indexed = nullptr;
};

/// Calls `visit` on the node and all below it, parents first.
template <typename Visit>
void forEachNode(const Node* node, const Visit& visit) {
    if (node != nullptr) {
        visit(*node);
        for (const Node* operand : node->operands) {
            forEachNode(operand, visit);
        }
    }
}

} // namespace towtank::language
