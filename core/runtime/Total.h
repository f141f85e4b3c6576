#pragma once

#include "core/runtime/Value.h"

namespace towtank::runtime {

/// An exact sum of numbers, so that it is the same in any order and terms can be taken out again.
class Total {
public:
    /// Any integer, and a real of everyday size: 0, or about 0.0005 to 270,000,000,000.
    [[nodiscard]] static bool takes(const Value& term);
    /// `sign` is 1 to add the term, or -1 to take it out.
    void add(const Value& term, std::int64_t sign = 1);
    /// An integer if all its terms are; invalid if that overflows.
    [[nodiscard]] Value value() const;
    [[nodiscard]] long double approximation() const;

private:
    __extension__ using Wide = __int128;

    Wide whole_ = 0;
    /// In units of 2 to the -64.
    Wide fraction_ = 0;
    std::int64_t reals_ = 0;
};

} // namespace towtank::runtime
