#include "core/language/typing/Signatures.h"

namespace towtank::language {
namespace {

using bytecode::Builtin;
using enum Takes;

constexpr auto methods = std::to_array<Signature>({
    {"length", {String}, Gives::Int, Builtin::Length},
    {"charAt", {String, Int}, Gives::Char, Builtin::CharAt},
    {"concat", {String, String}, Gives::String, Builtin::Concat},
    {"substring", {String, Int}, Gives::String, Builtin::JavaSubstring},
    {"substring", {String, Int, Int}, Gives::String, Builtin::JavaSubstring},
    {"indexOf", {String, Text}, Gives::Int, Builtin::JavaIndexOf},
    {"indexOf", {String, Text, Int}, Gives::Int, Builtin::JavaIndexOf},
    {"lastIndexOf", {String, Text}, Gives::Int, Builtin::JavaLastIndexOf},
    {"lastIndexOf", {String, Text, Int}, Gives::Int, Builtin::JavaLastIndexOf},
    {"contains", {String, String}, Gives::Boolean, Builtin::Contains},
    {"startsWith", {String, String}, Gives::Boolean, Builtin::StartsWith},
    {"startsWith", {String, String, Int}, Gives::Boolean, Builtin::StartsWith},
    {"endsWith", {String, String}, Gives::Boolean, Builtin::EndsWith},
    {"trim", {String}, Gives::String, Builtin::Trim},
    {"strip", {String}, Gives::String, Builtin::Strip},
    {"repeat", {String, Int}, Gives::String, Builtin::Repeat},
    {"replace", {String, Text, Text}, Gives::String, Builtin::Replace},
    {"replaceAll", {String, String, String}, Gives::String, Builtin::ReplaceAll},
    {"replaceFirst", {String, String, String}, Gives::String, Builtin::ReplaceFirst},
    {"split", {String, String}, Gives::Strings, Builtin::Split},
    {"split", {String, String, Int}, Gives::Strings, Builtin::Split},
    {"matches", {String, String}, Gives::Boolean, Builtin::Matches},
    {"equalsIgnoreCase", {String, String}, Gives::Boolean, Builtin::EqualsIgnoreCase},
    {"compareTo", {String, String}, Gives::Int, Builtin::CompareTo},
    {"compareToIgnoreCase", {String, String}, Gives::Int, Builtin::CompareToIgnoreCase},
    {"toUpperCase", {String}, Gives::String, Builtin::ToUpper},
    {"toLowerCase", {String}, Gives::String, Builtin::ToLower},
    {"toCharArray", {String}, Gives::Chars, Builtin::ToChars},
    {"getTotal", {Collection}, Gives::Int, Builtin::Size},
    {"getAt", {Collection, Int}, Gives::Element, Builtin::JavaAt},
    {"size", {Collection}, Gives::Int, Builtin::Size},
    {"get", {Collection, Int}, Gives::Element, Builtin::JavaAt},
    {"isEmpty", {Collection}, Gives::Boolean, Builtin::IsEmpty},
    {"contains", {Collection, Any}, Gives::Boolean, Builtin::Includes},
    {"Integer.parseInt", {String}, Gives::Int, Builtin::ToInteger},
    {"Integer.valueOf", {String}, Gives::Int, Builtin::ToInteger},
    {"Integer.max", {Int, Int}, Gives::Int, Builtin::Max},
    {"Integer.min", {Int, Int}, Gives::Int, Builtin::Min},
    {"Integer.signum", {Int}, Gives::Int, Builtin::Sign},
    {"Long.parseLong", {String}, Gives::Int, Builtin::ToInteger},
    {"Long.valueOf", {String}, Gives::Int, Builtin::ToInteger},
    {"Double.parseDouble", {String}, Gives::Real, Builtin::ParseReal},
    {"Double.valueOf", {String}, Gives::Real, Builtin::ParseReal},
    {"Character.isDigit", {Char}, Gives::Boolean, Builtin::IsDigit},
    {"Character.isLetter", {Char}, Gives::Boolean, Builtin::IsLetter},
    {"Character.isLetterOrDigit", {Char}, Gives::Boolean, Builtin::IsLetterOrDigit},
    {"Character.isWhitespace", {Char}, Gives::Boolean, Builtin::IsWhitespace},
    {"Character.isUpperCase", {Char}, Gives::Boolean, Builtin::IsUpperCase},
    {"Character.isLowerCase", {Char}, Gives::Boolean, Builtin::IsLowerCase},
    {"Character.toUpperCase", {Char}, Gives::Char, Builtin::CharToUpper},
    {"Character.toLowerCase", {Char}, Gives::Char, Builtin::CharToLower},
    {"Math.abs", {Number}, Gives::Receiver, Builtin::Abs},
    {"Math.max", {Number, Number}, Gives::Common, Builtin::Max},
    {"Math.min", {Number, Number}, Gives::Common, Builtin::Min},
    {"Math.floor", {Number}, Gives::Real, Builtin::RealFloor},
    {"Math.ceil", {Number}, Gives::Real, Builtin::Ceiling},
    {"Math.round", {Number}, Gives::Int, Builtin::Round},
    {"Math.signum", {Number}, Gives::Real, Builtin::Sign},
    {"Math.pow", {Number, Number}, Gives::Real, Builtin::Power},
    {"Math.sqrt", {Number}, Gives::Real, Builtin::SquareRoot},
    {"Math.exp", {Number}, Gives::Real, Builtin::Exponential},
    {"Math.log", {Number}, Gives::Real, Builtin::Logarithm},
    {"Math.log10", {Number}, Gives::Real, Builtin::Logarithm10},
    {"Math.sin", {Number}, Gives::Real, Builtin::Sine},
    {"Math.cos", {Number}, Gives::Real, Builtin::Cosine},
    {"Math.tan", {Number}, Gives::Real, Builtin::Tangent},
    {"Math.floorDiv", {Int, Int}, Gives::Int, Builtin::FloorQuotient},
    {"Math.floorMod", {Int, Int}, Gives::Int, Builtin::FloorRemainder},
});

} // namespace

Library javaLibrary() {
    return methods;
}

} // namespace towtank::language
