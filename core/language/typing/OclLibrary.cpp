#include "core/language/typing/Signatures.h"

namespace towtank::language {
namespace {

using bytecode::Builtin;
using enum Takes;

constexpr auto values = std::to_array<Signature>({
    {"oclIsUndefined", {Any}, Gives::Boolean, Builtin::IsUndefined},
    {"oclIsInvalid", {Any}, Gives::Boolean, Builtin::IsInvalid},
    {"toString", {Any}, Gives::String, Builtin::ToString},
    {"abs", {Number}, Gives::Receiver, Builtin::Abs},
    {"floor", {Number}, Gives::Int, Builtin::Floor},
    {"round", {Number}, Gives::Int, Builtin::Round},
    {"max", {Number, Number}, Gives::Common, Builtin::Max},
    {"min", {Number, Number}, Gives::Common, Builtin::Min},
    {"toInteger", {Int}, Gives::Int, Builtin::Floor},
    {"size", {String}, Gives::Int, Builtin::StringSize},
    {"concat", {String, String}, Gives::String, Builtin::Concat},
    {"substring", {String, Int, Int}, Gives::String, Builtin::Substring},
    {"at", {String, Int}, Gives::String, Builtin::StringAt},
    {"indexOf", {String, String}, Gives::Int, Builtin::StringIndexOf},
    {"characters", {String}, Gives::Strings, Builtin::Characters},
    {"toUpperCase", {String}, Gives::String, Builtin::ToUpper},
    {"toLowerCase", {String}, Gives::String, Builtin::ToLower},
    {"toUpper", {String}, Gives::String, Builtin::ToUpper},
    {"toLower", {String}, Gives::String, Builtin::ToLower},
    {"equalsIgnoreCase", {String, String}, Gives::Boolean, Builtin::EqualsIgnoreCase},
    {"toInteger", {String}, Gives::Int, Builtin::ToInteger},
    {"toReal", {String}, Gives::Real, Builtin::ParseReal},
    {"toBoolean", {String}, Gives::Boolean, Builtin::ToBoolean},
    {"matches", {String, String}, Gives::Boolean, Builtin::Matches},
    {"startsWith", {String, String}, Gives::Boolean, Builtin::StartsWith},
    {"endsWith", {String, String}, Gives::Boolean, Builtin::EndsWith},
    {"trim", {String}, Gives::String, Builtin::Trim},
    {"replaceAll", {String, String, String}, Gives::String, Builtin::ReplaceAll},
    {"replaceFirst", {String, String, String}, Gives::String, Builtin::ReplaceFirst},
    {"substituteAll", {String, String, String}, Gives::String, Builtin::Replace},
});

constexpr auto collections = std::to_array<Signature>({
    {"size", {Collection}, Gives::Int, Builtin::Size},
    {"isEmpty", {Collection}, Gives::Boolean, Builtin::IsEmpty},
    {"notEmpty", {Collection}, Gives::Boolean, Builtin::NotEmpty},
    {"includes", {Collection, Any}, Gives::Boolean, Builtin::Includes},
    {"excludes", {Collection, Any}, Gives::Boolean, Builtin::Excludes},
    {"count", {Collection, Any}, Gives::Int, Builtin::Count},
    {"includesAll", {Collection, Collection}, Gives::Boolean, Builtin::IncludesAll},
    {"excludesAll", {Collection, Collection}, Gives::Boolean, Builtin::ExcludesAll},
    {"sum", {Numbers}, Gives::Element, Builtin::Sum},
    {"max", {Comparables}, Gives::Element, Builtin::Largest},
    {"min", {Comparables}, Gives::Element, Builtin::Smallest},
    {"product", {Collection, Collection}, Gives::Product, Builtin::Product},
    {"union", {Collection, Collection}, Gives::Union, Builtin::Union},
    {"intersection", {Collection, Collection}, Gives::Intersection, Builtin::Intersection},
    {"symmetricDifference", {Unique, Unique}, Gives::WithElementsOfLast, Builtin::SymmetricDifference},
    {"including", {Collection, Any}, Gives::WithLast, Builtin::Including},
    {"excluding", {Collection, Any}, Gives::Receiver, Builtin::Excluding},
    {"includingAll", {Collection, Collection}, Gives::WithElementsOfLast, Builtin::IncludingAll},
    {"excludingAll", {Collection, Collection}, Gives::Receiver, Builtin::ExcludingAll},
    {"append", {Ordered, Any}, Gives::WithLast, Builtin::AppendLast},
    {"prepend", {Ordered, Any}, Gives::WithLast, Builtin::Prepend},
    {"insertAt", {Ordered, Int, Any}, Gives::WithLast, Builtin::InsertAt},
    {"subSequence", {Ordered, Int, Int}, Gives::Receiver, Builtin::Slice},
    {"subOrderedSet", {Ordered, Int, Int}, Gives::Receiver, Builtin::Slice},
    {"at", {Ordered, Int}, Gives::Element, Builtin::At},
    {"indexOf", {Ordered, Any}, Gives::Int, Builtin::IndexOf},
    {"first", {Ordered}, Gives::Element, Builtin::First},
    {"last", {Ordered}, Gives::Element, Builtin::Last},
    {"reverse", {Ordered}, Gives::Receiver, Builtin::Reverse},
    {"flatten", {Collection}, Gives::Flat, Builtin::Flatten},
    {"asSet", {Collection}, Gives::Set, Builtin::AsSet},
    {"asOrderedSet", {Collection}, Gives::OrderedSet, Builtin::AsOrderedSet},
    {"asBag", {Collection}, Gives::Bag, Builtin::AsBag},
    {"asSequence", {Collection}, Gives::Sequence, Builtin::AsSequence},
});

constexpr auto useValues = std::to_array<Signature>({
    {"isUndefined", {Any}, Gives::Boolean, Builtin::IsUndefined},
    {"substring", {String, Int, Int}, Gives::String, Builtin::UseSubstring},
    {"useToId", {Any}, Gives::String, Builtin::ToString},
    {"sqrt", {Number}, Gives::Real, Builtin::SquareRoot},
    {"pow", {Number, Number}, Gives::Real, Builtin::Power},
    {"power", {Number, Number}, Gives::Real, Builtin::Power},
    {"split", {String, String}, Gives::Strings, Builtin::Split},
});

constexpr auto useCollections = std::to_array<Signature>({
    {"flatten", {Collection}, Gives::FlatOnce, Builtin::FlattenOnce},
});

} // namespace

Library oclValueLibrary() {
    return values;
}

Library oclCollectionLibrary() {
    return collections;
}

Library useValueLibrary() {
    return useValues;
}

Library useCollectionLibrary() {
    return useCollections;
}

} // namespace towtank::language
