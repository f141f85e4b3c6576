#include "core/runtime/library/Library.h"

#include "core/runtime/Operators.h"
#include "core/runtime/Store.h"
#include "core/runtime/Text.h"

#include <array>

namespace towtank::runtime {
namespace {

using bytecode::Builtin;
using Args = const Arguments&;

Value wrap(const Value& value, model::CollectionKind kind) {
    return value.is(Tag::Collection) ? value : makeCollection(kind, elementsOf(value));
}

constexpr auto valueFunctions = std::to_array<LibraryFunction>({
    {Builtin::IsUndefined, "a", [](Args x) { return Value::boolean(x[0].isUndefined()); }},
    {Builtin::IsInvalid, "a", [](Args x) { return Value::boolean(x[0].is(Tag::Invalid)); }},
    {Builtin::ToSet, "v", [](Args x) { return wrap(x[0], model::CollectionKind::Set); }},
    {Builtin::ToBag, "v", [](Args x) { return wrap(x[0], model::CollectionKind::Bag); }},
    {Builtin::TypeName, "V", [](Args x) { return makeString(typeOf(x[0], x.store().program())->name()); }},
    {Builtin::Ordinal, "d", [](Args x) { return Value::integer(x[0].id()); }},
});

using Table = std::array<LibraryFunction, static_cast<std::size_t>(Builtin::End)>;

Table gather() {
    Table table;
    for (const std::span<const LibraryFunction> group :
         {std::span<const LibraryFunction>(valueFunctions), numberFunctions(), oclStringFunctions(),
          javaStringFunctions(), collectionFunctions()}) {
        for (const LibraryFunction& function : group) {
            table.at(static_cast<std::size_t>(function.name)) = function;
        }
    }
    return table;
}

bool fits(const Value& value, char letter) {
    switch (letter) {
    case 'i':
        return value.is(Tag::Integer);
    case 'n':
        return value.isNumber();
    case 's':
        return value.is(Tag::String);
    case 'c':
    case 'g':
        return value.is(Tag::Collection);
    case 'd':
        return !value.isUndefined();
    case 'v':
        return !value.is(Tag::Invalid);
    default:
        return true;
    }
}

std::int64_t workFor(const Value& value) {
    if (value.is(Tag::String)) {
        return value.text().units.length() / 4;
    }
    return value.isShared() ? 2 * static_cast<std::int64_t>(value.items().size()) : 0;
}

} // namespace

Value callLibrary(Builtin name, const Arguments& arguments, std::int64_t& steps) {
    static const Table table = gather();
    const LibraryFunction& function = table[static_cast<std::size_t>(name)];
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const Value& argument = arguments[i];
        const char letter = function.signature[i];
        const bool grows = letter < 'a';
        if (!fits(argument, grows ? static_cast<char>(letter - 'A' + 'a') : letter)) {
            const Reason reason = argument.isUndefined() ? Reason::NullOperand : Reason::WrongType;
            return argument.is(Tag::Invalid) ? argument : Value::invalid(reason);
        }
        steps += grows || (letter == 'g' && argument.hasOtherOwners()) ? workFor(argument) : 0;
    }
    Value result = function.run(arguments);
    constexpr std::int64_t callCost = 4;
    constexpr std::int64_t patternCost = 200;
    const bool usesPattern = name >= Builtin::ReplaceAll && name <= Builtin::Matches;
    steps += (usesPattern ? patternCost : callCost) + (result.is(Tag::String) ? 4 * callCost + workFor(result) : 0);
    return result.is(Tag::Collection) && result.items().isTooLarge() ? Value::invalid(Reason::TooLarge) : result;
}

} // namespace towtank::runtime
