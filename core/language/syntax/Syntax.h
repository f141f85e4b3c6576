#pragma once

#include "core/source/Range.h"

#include <span>
#include <string_view>
#include <utility>

namespace towtank::language {

/// Each form is followed by its text and parts. A part in brackets may be null.
enum class Form : std::uint8_t {
    List, ///< the items

    Integer, ///< text
    Real,    ///< text
    String,  ///< decoded text
    Char,    ///< decoded text
    Boolean, ///< text
    Null,    ///< [type]
    Invalid,
    Unlimited,
    HashLiteral, ///< USE's `#red`: text
    ObjectName,  ///< USE's `@ada`: text
    Member,      ///< a name or a call: text; see `MemberPart`
    Collection,  ///< kind, empty for an array; [element type], items
    Interval,    ///< first, last
    Tuple,       ///< declarations
    Let,         ///< declaration, body
    Conditional, ///< condition, then, else
    Unary,       ///< operator; operand
    Binary,      ///< operator; left, right
    Assign,      ///< operator; target, value
    Increment,   ///< operator; target
    Cast,        ///< type, operand
    InstanceOf,  ///< operand, type
    Index,       ///< array, index
    New,         ///< type, [arguments or name], [participants]
    Participant, ///< object, [qualifier values]

    CollectionType, ///< kind; element type
    TupleType,      ///< declarations
    Declaration,    ///< name; [type], [initial value]

    Block,     ///< statements
    Declare,   ///< declarations
    Evaluate,  ///< expression
    If,        ///< condition, then, [else]
    While,     ///< condition, body
    DoWhile,   ///< condition, body
    For,       ///< start, [condition], updates, body
    ForEach,   ///< declaration, collection, body
    Switch,    ///< selector, cases
    Case,      ///< ":" or "->"; values (none for the default), statements
    Labeled,   ///< label; statement
    Break,     ///< [label]
    Continue,  ///< [label]
    Return,    ///< [value]
    Prefix,    ///< statements
    Oracle,    ///< expression
    Reject,    ///< statements
    Destroy,   ///< objects
    Insert,    ///< association; participants
    Delete,    ///< association; participants
    EnterCall, ///< USE's `openter`: operation; target, arguments
    ExitCall,  ///< USE's `opexit`: [result]
};

/// `source.Qualifier::name[selectors][more]@pre(variables; accumulator | arguments)`, where only the name is needed.
enum MemberPart : std::uint8_t { Source, Qualifier, Arguments, Variables, Accumulator, Selectors, MoreSelectors };

/// What the parsers of all the languages make. It lives in an arena, and knows nothing of the model.
struct Syntax {
    Form form = Form::List;
    bool isArrow = false;
    bool isAtPre = false;
    /// `++i` rather than `i++`.
    bool isPrefix = false;
    std::uint16_t depth = 1;
    source::Range range;
    /// Of the name or the operator.
    source::Range textRange;
    std::string_view text;
    std::span<const Syntax* const> parts;

    [[nodiscard]] const Syntax* part(std::size_t index) const { return index < parts.size() ? parts[index] : nullptr; }
    /// The items of a part that is a list; none if it is absent.
    [[nodiscard]] std::span<const Syntax* const> items(std::size_t index) const {
        return part(index) ? parts[index]->parts : std::span<const Syntax* const>();
    }
    /// A name, perhaps qualified, with nothing else.
    [[nodiscard]] bool isPath() const {
        return form == Form::Member && !part(Source) && parts.size() <= Arguments && !isAtPre;
    }
    [[nodiscard]] bool isSimpleName() const { return isPath() && !part(Qualifier); }
};

} // namespace towtank::language
