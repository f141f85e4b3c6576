#include "core/runtime/Items.h"
#include "core/runtime/Text.h"
#include "core/runtime/library/Library.h"
#include "core/runtime/library/Patterns.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>

namespace towtank::runtime {
namespace {

using bytecode::Builtin;
using icu::UnicodeString;
using Args = const Arguments&;
using View = std::u16string_view;

/// A plain view, since ICU's own searches pass over half a surrogate pair and never find an empty string.
View view(Args x, std::size_t i = 0) {
    const UnicodeString& units = x[i].text().units;
    return {units.getBuffer(), static_cast<std::size_t>(units.length())};
}

std::int64_t length(Args x) {
    return static_cast<std::int64_t>(view(x).size());
}

Value fromView(View units) {
    return makeString(UnicodeString(units.data(), static_cast<std::int32_t>(units.size())));
}

UChar32 character(Args x) {
    return static_cast<char16_t>(x.integer(0));
}

Value position(std::size_t found) {
    return Value::integer(found == View::npos ? -1 : static_cast<std::int64_t>(found));
}

Value charAt(Args x) {
    const std::int64_t index = x.integer(1);
    return index >= 0 && index < length(x) ? Value::integer(view(x)[index]) : Value::invalid(Reason::BadIndex);
}

Value substring(Args x) {
    const std::int64_t begin = x.integer(1);
    const std::int64_t end = x.size() > 2 ? x.integer(2) : length(x);
    return begin >= 0 && begin <= end && end <= length(x) ? fromView(view(x).substr(begin, end - begin))
                                                          : Value::invalid(Reason::BadIndex);
}

Value indexOf(Args x) {
    return position(view(x).find(view(x, 1), x.size() > 2 ? std::clamp<std::int64_t>(x.integer(2), 0, length(x)) : 0));
}

Value lastIndexOf(Args x) {
    const std::int64_t from = x.size() > 2 ? x.integer(2) : length(x);
    return position(from < 0 ? View::npos : view(x).rfind(view(x, 1), from));
}

Value startsWith(Args x) {
    const std::int64_t offset = x.size() > 2 ? x.integer(2) : 0;
    return Value::boolean(offset >= 0 && offset <= length(x) && view(x).substr(offset).starts_with(view(x, 1)));
}

Value trimWhile(View units, bool (*isBlank)(char16_t)) {
    while (!units.empty() && isBlank(units.front())) {
        units.remove_prefix(1);
    }
    while (!units.empty() && isBlank(units.back())) {
        units.remove_suffix(1);
    }
    return fromView(units);
}

Value repeat(Args x) {
    const std::int64_t times = length(x) == 0 ? std::min<std::int64_t>(x.integer(1), 0) : x.integer(1);
    if (times < 0 || times > longestString / std::max<std::int64_t>(length(x), 1)) {
        return Value::invalid(times < 0 ? Reason::BadIndex : Reason::TooLarge);
    }
    std::u16string repeated;
    for (std::int64_t i = 0; i < times; ++i) {
        repeated += view(x);
    }
    return fromView(repeated);
}

Value replace(Args x) {
    const View whole = view(x);
    const View target = view(x, 1);
    std::u16string replaced;
    std::size_t copied = 0;
    for (std::size_t at = whole.find(target); at != View::npos;
         at = whole.find(target, at + std::max<std::size_t>(target.size(), 1))) {
        replaced.append(whole.substr(copied, at - copied)).append(view(x, 2));
        copied = at + target.size();
        if (replaced.size() > longestString) {
            return Value::invalid(Reason::TooLarge);
        }
    }
    return fromView(replaced.append(whole.substr(copied)));
}

Value compareBy(Args x, UChar32 (*fold)(UChar32)) {
    const auto [left, right] = std::ranges::mismatch(view(x), view(x, 1), {}, fold, fold);
    const bool ranOut = left == view(x).end() || right == view(x, 1).end();
    return Value::integer(ranOut ? length(x) - static_cast<std::int64_t>(view(x, 1).size())
                                 : fold(*left) - fold(*right));
}

Value toChars(Args x) {
    Value sequence = makeCollection(model::CollectionKind::Sequence);
    for (const char16_t unit : view(x)) {
        sequence.editItems().append(Value::integer(unit));
    }
    return sequence;
}

constexpr auto functions = std::to_array<LibraryFunction>({
    {Builtin::Length, "s", [](Args x) { return Value::integer(length(x)); }},
    {Builtin::CharAt, "si", charAt},
    {Builtin::CharToString, "i", [](Args x) { return makeString(UnicodeString(character(x))); }},
    {Builtin::JavaSubstring, "sii", substring},
    {Builtin::JavaIndexOf, "SSi", indexOf},
    {Builtin::JavaLastIndexOf, "SSi", lastIndexOf},
    {Builtin::Contains, "SS", [](Args x) { return Value::boolean(view(x).find(view(x, 1)) != View::npos); }},
    {Builtin::StartsWith, "sSi", startsWith},
    {Builtin::EndsWith, "sS", [](Args x) { return Value::boolean(view(x).ends_with(view(x, 1))); }},
    {Builtin::Trim, "S", [](Args x) { return trimWhile(view(x), [](char16_t c) { return c <= u' '; }); }},
    {Builtin::Strip, "S", [](Args x) { return trimWhile(view(x), [](char16_t c) { return u_isWhitespace(c) != 0; }); }},
    {Builtin::Repeat, "si", repeat},
    {Builtin::Replace, "SSs", replace},
    {Builtin::ReplaceAll, "SSS", [](Args x) { return replaceMatches(x[0], x[1], x[2], true); }},
    {Builtin::ReplaceFirst, "SSS", [](Args x) { return replaceMatches(x[0], x[1], x[2], false); }},
    {Builtin::Split, "SSi", [](Args x) { return splitAtMatches(x[0], x[1], x.size() > 2 ? x.integer(2) : 0); }},
    {Builtin::Matches, "SS", [](Args x) { return matchesWhole(x[0], x[1]); }},
    {Builtin::CompareTo, "SS", [](Args x) { return compareBy(x, [](UChar32 c) { return c; }); }},
    {Builtin::CompareToIgnoreCase, "SS",
     [](Args x) { return compareBy(x, [](UChar32 c) { return u_tolower(u_toupper(c)); }); }},
    {Builtin::ToChars, "S", toChars},
    {Builtin::IsDigit, "i", [](Args x) { return Value::boolean(u_isdigit(character(x)) != 0); }},
    {Builtin::IsLetter, "i", [](Args x) { return Value::boolean(u_isalpha(character(x)) != 0); }},
    {Builtin::IsLetterOrDigit, "i", [](Args x) { return Value::boolean(u_isalnum(character(x)) != 0); }},
    {Builtin::IsWhitespace, "i", [](Args x) { return Value::boolean(u_isWhitespace(character(x)) != 0); }},
    {Builtin::IsUpperCase, "i", [](Args x) { return Value::boolean(u_isUUppercase(character(x)) != 0); }},
    {Builtin::IsLowerCase, "i", [](Args x) { return Value::boolean(u_isULowercase(character(x)) != 0); }},
    {Builtin::CharToUpper, "i", [](Args x) { return Value::integer(u_toupper(character(x))); }},
    {Builtin::CharToLower, "i", [](Args x) { return Value::integer(u_tolower(character(x))); }},
});

} // namespace

std::span<const LibraryFunction> javaStringFunctions() {
    return functions;
}

} // namespace towtank::runtime
