#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace towtank::model {

/// The numbers of values that a property may have. USE allows several intervals, as in `1..3, 5`.
struct Multiplicity {
    static constexpr std::int64_t many = INT64_MAX;

    struct Interval {
        std::int64_t lower = 1;
        std::int64_t upper = 1;
        bool operator==(const Interval&) const = default;
    };

    std::vector<Interval> intervals = {Interval{}};

    [[nodiscard]] static Multiplicity between(std::int64_t lower, std::int64_t upper) { return {{{lower, upper}}}; }
    [[nodiscard]] std::int64_t lower() const;
    [[nodiscard]] std::int64_t upper() const;
    [[nodiscard]] bool allows(std::int64_t count) const;
    [[nodiscard]] bool allowsAny() const { return intervals.front() == Interval{0, many}; }
    /// As on a diagram: `1`, `0..1`, `*`, `1..*`.
    [[nodiscard]] std::string text() const;
    bool operator==(const Multiplicity&) const = default;
};

} // namespace towtank::model
