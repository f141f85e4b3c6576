#include "core/runtime/library/Patterns.h"

#include "core/runtime/Items.h"
#include "core/runtime/Text.h"

#include <unicode/regex.h>

#include <array>

namespace towtank::runtime {
namespace {

using icu::UnicodeString;

/// ICU has Java's syntax, but lets these classes match all of Unicode where Java keeps them to ASCII.
UnicodeString withJavaClasses(UnicodeString pattern) {
    static constexpr auto classes = std::to_array<std::pair<const char16_t*, const char16_t*>>({
        {u"\\d", u"[0-9]"},
        {u"\\D", u"[^0-9]"},
        {u"\\w", u"[a-zA-Z_0-9]"},
        {u"\\W", u"[^a-zA-Z_0-9]"},
        {u"\\s", u"[\\t-\\r\\x20]"},
        {u"\\S", u"[^\\t-\\r\\x20]"},
        {u"\\p{Alpha}", u"[a-zA-Z]"},
        {u"\\p{Digit}", u"[0-9]"},
        {u"\\p{Alnum}", u"[a-zA-Z0-9]"},
        {u"\\p{Upper}", u"[A-Z]"},
        {u"\\p{Lower}", u"[a-z]"},
        {u"\\p{Punct}", u"[\\x21-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-\\x7e]"},
    });

    for (std::int32_t at = pattern.indexOf(u'\\'); at >= 0; at = pattern.indexOf(u'\\', at + 2)) {
        if (pattern[at + 1] == u'Q') {
            at = pattern.indexOf(UnicodeString(u"\\E"), at);
            at = at < 0 ? pattern.length() : at;
            continue;
        }
        for (const auto& [name, members] : classes) {
            const UnicodeString wanted(name);
            if (pattern.compare(at, wanted.length(), wanted) == 0) {
                const UnicodeString replacement(members);
                pattern.replace(at, wanted.length(), replacement);
                at += replacement.length() - 2;
                break;
            }
        }
    }
    return pattern;
}

template <typename Use>
Value withMatcher(const Value& text, const Value& pattern, Use use) {
    UErrorCode status = U_ZERO_ERROR;
    icu::RegexMatcher matcher(withJavaClasses(pattern.text().units), text.text().units, 0, status);
    if (U_FAILURE(status)) {
        return Value::invalid(Reason::BadPattern);
    }
    // Despite its name this counts steps of the matcher, ten thousand to the unit, so it is repeatable.
    constexpr std::int32_t mostSteps = 1000;
    matcher.setTimeLimit(mostSteps, status);
    const Value result = use(matcher, status);
    if (status == U_REGEX_TIME_OUT || status == U_REGEX_STACK_OVERFLOW) {
        return Value::invalid(Reason::TooLarge);
    }
    return U_FAILURE(status) ? Value::invalid(Reason::BadPattern) : result;
}

} // namespace

Value matchesWhole(const Value& text, const Value& pattern) {
    return withMatcher(text, pattern, [](icu::RegexMatcher& matcher, UErrorCode& status) {
        return Value::boolean(matcher.matches(status) != 0);
    });
}

Value replaceMatches(const Value& text, const Value& pattern, const Value& replacement, bool all) {
    return withMatcher(text, pattern, [&](icu::RegexMatcher& matcher, UErrorCode& status) {
        const UnicodeString& with = replacement.text().units;
        return makeString(all ? matcher.replaceAll(with, status) : matcher.replaceFirst(with, status));
    });
}

Value splitAtMatches(const Value& text, const Value& pattern, std::int64_t limit) {
    return withMatcher(text, pattern, [&](icu::RegexMatcher& matcher, UErrorCode& status) {
        const UnicodeString& whole = text.text().units;
        std::vector<Value> parts;
        std::int32_t begin = 0;
        while ((limit <= 0 || std::ssize(parts) < limit - 1) && matcher.find(status) != 0) {
            // An empty match at the very start makes no empty first part.
            if (matcher.end(status) > 0) {
                parts.push_back(makeString(UnicodeString(whole, begin, matcher.start(status) - begin)));
                begin = matcher.end(status);
            }
        }
        const bool wasSplit = !parts.empty();
        parts.push_back(makeString(UnicodeString(whole, begin)));
        while (wasSplit && limit == 0 && !parts.empty() && parts.back().text().units.isEmpty()) {
            parts.pop_back();
        }
        return makeCollection(model::CollectionKind::Sequence, parts);
    });
}

} // namespace towtank::runtime
