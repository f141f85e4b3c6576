#include "core/runtime/Items.h"
#include "core/runtime/Operators.h"
#include "core/runtime/Printing.h"
#include "core/runtime/Store.h"
#include "core/runtime/Text.h"
#include "core/runtime/library/Library.h"
#include "core/source/Spelling.h"

#include <unicode/locid.h>

#include <array>
#include <charconv>

namespace towtank::runtime {
namespace {

using bytecode::Builtin;
using icu::UnicodeString;
using Args = const Arguments&;

const UnicodeString& text(Args x, std::size_t i = 0) {
    return x[i].text().units;
}

/// Characters `first` to `last`, counted from 1.
Value substring(const UnicodeString& whole, std::int64_t first, std::int64_t last) {
    if (first < 1 || first > last || last > whole.countChar32()) {
        return Value::invalid(Reason::BadIndex);
    }
    const std::int32_t begin = whole.moveIndex32(0, static_cast<std::int32_t>(first - 1));
    const std::int32_t end = whole.moveIndex32(begin, static_cast<std::int32_t>(last - first + 1));
    return makeString(UnicodeString(whole, begin, end - begin));
}

Value toText(Args x) {
    if (x[0].is(Tag::Literal)) {
        return makeString(x.store().classOf(x[0]).literals[x[0].id()]);
    }
    return x[0].is(Tag::String) ? x[0] : makeString(toLiteral(x[0], x.store()));
}

Value substringOrEmpty(Args x) {
    const Value part = substring(text(x), x.integer(1), x.integer(2));
    return part.is(Tag::Invalid) ? makeString(UnicodeString()) : part;
}

Value indexOf(Args x) {
    if (text(x, 1).isEmpty()) {
        return Value::integer(text(x).isEmpty() ? 0 : 1);
    }
    const std::int32_t found = text(x).indexOf(text(x, 1));
    return Value::integer(found < 0 ? 0 : text(x).countChar32(0, found) + 1);
}

Value characters(Args x) {
    Value sequence = makeCollection(model::CollectionKind::Sequence);
    for (std::int32_t i = 0; i < text(x).length(); i = text(x).moveIndex32(i, 1)) {
        sequence.editItems().append(makeString(UnicodeString(text(x).char32At(i))));
    }
    return sequence;
}

template <typename Number>
bool parse(std::string_view digits, Number& number) {
    if (digits.starts_with('+') && !digits.starts_with("+-")) {
        digits.remove_prefix(1);
    }
    const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return problem == std::errc() && end == digits.data() + digits.size();
}

Value toInteger(Args x) {
    std::int64_t number = 0;
    return parse(toUtf8(x[0]), number) ? Value::integer(number) : Value::invalid(Reason::BadNumber);
}

Value toReal(Args x) {
    double number = 0;
    const bool isReal = parse(source::trim(toUtf8(x[0])), number) && checkedReal(number).isNumber();
    return isReal ? Value::real(number) : Value::invalid(Reason::BadNumber);
}

constexpr auto functions = std::to_array<LibraryFunction>({
    {Builtin::ToString, "D", toText},
    {Builtin::JavaText, "v", toText},
    {Builtin::Concat, "ss", [](Args x) { return makeString(text(x) + text(x, 1)); }},
    {Builtin::StringSize, "S", [](Args x) { return Value::integer(text(x).countChar32()); }},
    {Builtin::Substring, "Sii", [](Args x) { return substring(text(x), x.integer(1), x.integer(2)); }},
    {Builtin::UseSubstring, "Sii", substringOrEmpty},
    {Builtin::StringAt, "Si", [](Args x) { return substring(text(x), x.integer(1), x.integer(1)); }},
    {Builtin::StringIndexOf, "SS", indexOf},
    {Builtin::Characters, "S", characters},
    {Builtin::ToUpper, "S", [](Args x) { return makeString(UnicodeString(text(x)).toUpper(icu::Locale::getRoot())); }},
    {Builtin::ToLower, "S", [](Args x) { return makeString(UnicodeString(text(x)).toLower(icu::Locale::getRoot())); }},
    {Builtin::EqualsIgnoreCase, "SS", [](Args x) { return Value::boolean(text(x).caseCompare(text(x, 1), 0) == 0); }},
    {Builtin::ToInteger, "S", toInteger},
    {Builtin::ParseReal, "S", toReal},
    {Builtin::ToBoolean, "s", [](Args x) { return Value::boolean(text(x) == UnicodeString(u"true")); }},
});

} // namespace

std::span<const LibraryFunction> oclStringFunctions() {
    return functions;
}

} // namespace towtank::runtime
