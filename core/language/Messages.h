#pragma once

#include "core/model/Messages.h"

namespace towtank::diag {

// Syntax
TOWTANK_MESSAGE(Expected, "expected {0}, but found {1}");
TOWTANK_MESSAGE(ExpectedAfter, "expected {0} after {1}");
TOWTANK_MESSAGE(UnclosedString, "this string has no closing quote");
TOWTANK_MESSAGE(UnclosedComment, "this comment has no closing '*/'");
TOWTANK_MESSAGE(StrayCharacter, "'{0}' cannot be used here");
TOWTANK_MESSAGE(TypographicCharacter, "'{0}' is a word processor's character; type {1} instead");
TOWTANK_MESSAGE(NotUtf8, "this text is not UTF-8; save the file with that encoding");
TOWTANK_MESSAGE(BadEscape, "'{0}' is not an escape sequence; write a backslash as '\\\\'");
TOWTANK_MESSAGE(BadCharacterLiteral, "a character literal holds one character; strings take double quotes");
TOWTANK_MESSAGE(NumberTooLarge, "{0} is too large a number");
TOWTANK_MESSAGE(NestedTooDeeply, "this is nested more than {0} levels deep");
TOWTANK_MESSAGE(NotInJal, "JAL has no '{0}'");
TOWTANK_MESSAGE(MessageExpression, "OCL's message expressions ('^' and '^^') cannot be evaluated");

// Names
TOWTANK_MESSAGE(UnknownType, "there is no type named '{0}'");
TOWTANK_MESSAGE(AmbiguousName, "'{0}' could be {1}");
TOWTANK_MESSAGE(UnknownName, "there is no variable or property named '{0}'");
TOWTANK_MESSAGE(UnknownProperty, "{0} has no property '{1}'");
TOWTANK_MESSAGE(UnknownOperation, "{0} has no operation '{1}'");
TOWTANK_MESSAGE(UnknownFunction, "there is no operation named '{0}' here");
TOWTANK_MESSAGE(UnknownLiteral, "{0} has no literal '{1}'");
TOWTANK_MESSAGE(UnknownState, "{0} has no state '{1}'");
TOWTANK_MESSAGE(
    MachineDoesNotRun,
    "the state machine '{0}' does not run, so its states cannot be asked about; only flat protocol machines do");
TOWTANK_MESSAGE(UnknownAssociation, "there is no association named '{0}'");
TOWTANK_MESSAGE(UnknownObject, "there is no object named '{0}'");
TOWTANK_MESSAGE(UnknownLabel, "'{0}' is not inside a loop, or a statement with that label");
TOWTANK_MESSAGE(UndeclaredVariable, "the variable '{0}' has not been declared");
TOWTANK_MESSAGE(NeedsTypeName, "'{0}' takes the name of a type, not an expression");
TOWTANK_MESSAGE(TypeAsValue, "'{0}' is a type, not a value");
TOWTANK_MESSAGE(NeedsObject, "'{0}' is not static, so it needs an object");
TOWTANK_MESSAGE(NoSelf, "there is no '{0}' here");
TOWTANK_MESSAGE(EndHidesOperation, "this is the association end's '{0}'; to call {1}, put the object in a variable");

// Types
TOWTANK_MESSAGE(TypeMismatch, "expected {0}, but this is {1}");
TOWTANK_MESSAGE(BadOperands, "'{0}' cannot be applied to {1}");
TOWTANK_MESSAGE(BadArguments, "'{0}' cannot be called with ({1})");
TOWTANK_MESSAGE(Candidate, "it is declared as {0}");
TOWTANK_MESSAGE(NotACollection, "'{0}' needs a collection, but this is {1}");
TOWTANK_MESSAGE(BadIterator, "'{0}' takes {1}");
TOWTANK_MESSAGE(BadSelector, "'{0}' has no such role or qualifier");
TOWTANK_MESSAGE(ImpossibleCast, "a value of type {0} can never be {1}");
TOWTANK_MESSAGE(NoResult, "'{0}' returns no value");
TOWTANK_MESSAGE(TooMany, "there are more than {0} values here");
TOWTANK_MESSAGE(OnlyInPostconditions, "'{0}' can be used only in a postcondition");
TOWTANK_MESSAGE(NotAQuery, "'{0}' is not a query: it changes the state, so OCL cannot call it");
TOWTANK_MESSAGE(QueryWrites, "'{0}' is declared to be a query, but this changes the state");
TOWTANK_MESSAGE(ChangesHere, "the state is changed here");

// Actions
TOWTANK_MESSAGE(NotAssignable, "this cannot be assigned to");
TOWTANK_MESSAGE(DerivedTarget, "'{0}' is derived, so it cannot be changed directly");
TOWTANK_MESSAGE(DerivedIgnored, "'{0}' is derived, so this changes nothing that OCL can see");
TOWTANK_MESSAGE(ValueIsImmutable, "an operation of the data type {0} cannot change its value; return a new one");
TOWTANK_MESSAGE(NotInstantiable, "{0} is {1}, so it cannot be created");
TOWTANK_MESSAGE(WrongLinkEnds, "'{0}' links {1}, but these are ({2})");
TOWTANK_MESSAGE(NotAStatement, "this has no effect, so it is not a statement");
TOWTANK_MESSAGE(MissingReturn, "'{0}' can reach its end without returning a value");
TOWTANK_MESSAGE(MissingReturnValue, "'{0}' must return {1}");
TOWTANK_MESSAGE(Misplaced, "'{0}' can be used only {1}");

// Bodies and rules outside the model's own file
TOWTANK_MESSAGE(SignatureMismatch, "this does not match the model, which declares {0}");

} // namespace towtank::diag
