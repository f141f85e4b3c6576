#include "core/runtime/Total.h"

#include <cmath>

namespace towtank::runtime {
namespace {

constexpr double unitsInOne = 0x1p64;

} // namespace

bool Total::takes(const Value& term) {
    if (!term.is(Tag::Real)) {
        return term.is(Tag::Integer);
    }
    // The bound leaves room for as many terms as a collection can have.
    const double units = term.asReal() * unitsInOne;
    return std::abs(term.asReal()) < 0x1p38 && units == std::trunc(units);
}

void Total::add(const Value& term, std::int64_t sign) {
    if (term.is(Tag::Integer)) {
        whole_ += Wide{term.asInteger()} * sign;
    } else {
        fraction_ += static_cast<Wide>(term.asReal() * unitsInOne) * sign;
        reals_ += sign;
    }
}

long double Total::approximation() const {
    return static_cast<long double>(whole_) + static_cast<long double>(fraction_) / unitsInOne;
}

Value Total::value() const {
    if (reals_ > 0) {
        return Value::real(static_cast<double>(approximation()));
    }
    const auto narrowed = static_cast<std::int64_t>(whole_);
    return narrowed == whole_ ? Value::integer(narrowed) : Value::invalid(Reason::Overflow);
}

} // namespace towtank::runtime
