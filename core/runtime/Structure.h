#pragma once

#include "core/runtime/Reader.h"

namespace towtank::runtime {

/// One way in which an object breaks the class diagram.
struct StructureFault {
    enum class Kind {
        /// It has `count` values of `property`.
        Bounds,
        /// It is a part of all the `others`.
        SeveralWholes,
        /// It is a part of itself, through the `others`.
        OwnWhole,
        /// The `others` are at `property`, but not at `superset`.
        NotASubset,
    };

    Kind kind = Kind::Bounds;
    const model::Property* property = nullptr;
    const model::Property* superset = nullptr;
    std::int64_t count = 0;
    std::vector<Value> others;
};

/// Multiplicities, and the rules of composition and subsetting.
[[nodiscard]] std::vector<StructureFault> structureFaultsOf(const Reader& reader, const Value& object);

[[nodiscard]] const model::Multiplicity& multiplicityOf(const model::Property& property);

} // namespace towtank::runtime
