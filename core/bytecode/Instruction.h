#pragma once

#include <cstdint>

namespace towtank::bytecode {

using Register = std::uint32_t;

/// A, B and C are the operands. R[x] is a register of the frame; "R[B]..." is `count` registers from B on.
/// Properties, operations, classes, associations and constraints are given by their ids in the model.
enum class Op : std::uint8_t {
    Move,        ///< R[A] = R[B]
    Take,        ///< R[A] = R[B], which is not read again, so that a collection can grow in place
    LoadUnset,   ///< R[A] = the mark of a variable that was never assigned
    LoadNull,    ///< R[A] = null
    LoadInvalid, ///< R[A] = invalid
    LoadBoolean, ///< R[A] = B
    LoadInteger, ///< R[A] = the integer whose low and high halves are B and C
    LoadReal,    ///< R[A] = the real whose low and high halves are B and C
    LoadString,  ///< R[A] = strings[B]
    LoadLiteral, ///< R[A] = literal C of enumeration B

    // R[A] = R[B] op R[C]; with Flag::Immediate, R[B] op C.
    Add,
    Subtract,
    Multiply,
    Divide,   ///< always gives a real
    Quotient, ///< of integers, rounded towards zero
    Remainder,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    And,
    Or,
    Xor,
    Implies, ///< only in trees: it is lowered as `not a or b`

    Not,     ///< R[A] = not R[B]
    IsTrue,  ///< R[A] = whether R[B] is true, and neither false nor undefined
    Builtin, ///< R[A] = library function C of R[B]...

    Jump,            ///< to C
    JumpIfTrue,      ///< to C if R[A] is true
    JumpIfFalse,     ///< to C if R[A] is false
    JumpUnlessTrue,  ///< to C if R[A] is anything but true
    JumpIfUndefined, ///< if R[B] is null or invalid: R[A] = the undefined result, and to C
    Require,         ///< fails unless R[A] meets Requirement B, as FailureKind C

    NewCollection, ///< R[A] = an empty collection of kind B; of the kind of R[C] if B is the abstract kind
    Append,        ///< adds R[B] to R[A]; with Flag::Flatten, its elements if it is a collection
    AppendRange,   ///< adds the integers R[B] to R[C] to R[A]
    Next,          ///< R[A] = element R[B+1]++ of R[B], or to C when there is none
    Visit,         ///< for closure: pops R[B] until an element is new to R[B+1], R[A] = it; to C when none is
    Defer,         ///< for closure: pushes R[B] or its elements on R[A], the first on top; to C if it is invalid
    NewRecord,     ///< R[A] = a tuple or data value of types[C] with the parts R[B]...
    GetPart,       ///< R[A] = part C of the tuple R[B]
    IsKindOf,      ///< R[A] = whether R[B] conforms to types[C]
    IsTypeOf,      ///< R[A] = whether R[B] is exactly of types[C]
    Cast,          ///< R[A] = R[B] if it conforms to types[C]

    Get,     ///< R[A] = property C of R[B]; with Flag::Many, as a collection
    Select,  ///< R[A] = the objects that end C leads to from R[B] under the qualifier values R[B+1]...
    Count,   ///< R[A] = how many objects the plain end C of R[B] has; with Flag::Many, how many class C has
    Extent,  ///< R[A] = the objects of class C
    IsNew,   ///< R[A] = whether R[B] was created during the call
    Set,     ///< property C of R[A] = R[B]; a data value in R[A] is replaced by a changed copy
    Create,  ///< R[A] = a new object of class C, named R[B] if that is a string; see Flag::Strict
    Destroy, ///< R[A], and its composite parts unless Flag::Strict
    Link,    ///< links R[B]... (objects, qualifier values, a name) in association C; R[A] = the link object, if any
    Unlink,  ///< removes the link of R[B]... (objects, qualifier values) from association C

    Call,   ///< R[A] = function C of R[B]...
    Invoke, ///< R[A] = operation C, as R[B] overrides it, of R[B]...
    Return, ///< R[A]

    EnterContracts, ///< to C if this operation's contracts are being evaluated already, which would never end
    Assert,         ///< reports constraint C, or oracle C with Flag::Oracle, unless R[A] is true; the run can go on
    EndAsserts,     ///< ends the run if a precondition was reported
    Unavailable,    ///< ends the run without a verdict, for the reason strings[B]
    Yield,          ///< hands Marker B to whoever runs the test; C is where a `reject` block ends

    Summarize, ///< if index B can answer for the owner R[A]: R[A] = the answer, and to C
    Narrow,    ///< if index B can: R[A] = the elements of owner R[A] whose key may be R[A+1], and to C
    Probe,     ///< for an observer: subexpression B starts (C is 0), or has the value R[A] (C is 1)
};

/// What an instruction does when its result would be undefined. It is all that the machine knows of languages.
enum class OnUndefined : std::uint8_t {
    Invalid, ///< OCL
    Null,    ///< OCL as USE reads it, with one undefined value
    Fail,    ///< actions
    FailInCondition,
};

enum class Flag : std::uint8_t {
    Immediate = 1U << 0U,
    Flatten = 1U << 1U,
    Many = 1U << 2U,
    /// Reads the state in which the operation was called.
    AtPre = 1U << 3U,
    /// SOIL's rules: a name must be free, a link must be new or must exist, and parts outlive their whole.
    Strict = 1U << 4U,
    Oracle = 1U << 5U,
    /// The first instruction of a statement, where a debugger stops.
    StartsStatement = 1U << 6U,
    /// What is appended cannot be in the collection yet.
    IsNew = 1U << 7U,
};

enum class Requirement : std::uint8_t {
    Assigned,
    /// Neither null nor invalid, nor a destroyed object.
    Defined,
    /// Not invalid.
    Valid,
};

enum class Marker : std::uint8_t { EndPrefix, BeginStatement, BeginEvent, EndEvent, Call, BeginReject, EndReject };

struct Instruction {
    Op op = Op::Move;
    OnUndefined onUndefined = OnUndefined::Invalid;
    std::uint8_t flags = 0;
    std::uint8_t count = 0;
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    std::uint32_t c = 0;

    [[nodiscard]] bool has(Flag flag) const { return (flags & static_cast<std::uint8_t>(flag)) != 0; }
    void set(Flag flag) { flags |= static_cast<std::uint8_t>(flag); }
};

/// The most parameters, tuple parts or link ends that `count` can tell.
inline constexpr std::uint32_t mostOperands = 250;

} // namespace towtank::bytecode
