#include "core/model/Multiplicity.h"

#include "core/source/Spelling.h"

#include <algorithm>

namespace towtank::model {

std::int64_t Multiplicity::lower() const {
    return std::ranges::min(intervals, {}, &Interval::lower).lower;
}

std::int64_t Multiplicity::upper() const {
    return std::ranges::max(intervals, {}, &Interval::upper).upper;
}

bool Multiplicity::allows(std::int64_t count) const {
    return std::ranges::any_of(intervals, [count](Interval in) { return in.lower <= count && count <= in.upper; });
}

std::string Multiplicity::text() const {
    return source::join(intervals, ", ", [](Interval in) {
        const std::string upper = in.upper == many ? "*" : std::to_string(in.upper);
        return in.lower == in.upper || in == Interval{0, many} ? upper : std::to_string(in.lower) + ".." + upper;
    });
}

} // namespace towtank::model
