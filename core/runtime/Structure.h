#pragma once

#include "core/runtime/Reader.h"

namespace towtank::runtime {

struct World;

/// One way in which an object breaks the class diagram.
struct StructureFault {
    enum class Kind {
        /// It has `count` values of `property`.
        Bounds,
        /// It is a part of all the `others`.
        SeveralWholes,
        /// It is a part of itself.
        OwnWhole,
        /// The `others` are at `property`, but not at `superset`.
        NotASubset,
        /// The rule that derives `property` has no value, or is unavailable.
        NoValue,
        Unavailable,
    };

    Kind kind = Kind::Bounds;
    const model::Property* property = nullptr;
    const model::Property* superset = nullptr;
    std::int64_t count = 0;
    std::vector<Value> others;
};

/// Multiplicities, and the rules of composition and subsetting.
[[nodiscard]] std::vector<StructureFault> structureFaultsOf(World& world, const Value& object,
                                                            ReadSet* reads = nullptr);

/// What `elementsOf` turns into all the objects at an end, derived ones too. Invalid if its rule has no value, and
/// unset if the rule is unavailable.
[[nodiscard]] Value objectsAt(World& world, const Value& object, const model::Property& end, ReadSet* reads = nullptr);

[[nodiscard]] const model::Multiplicity& multiplicityOf(const model::Property& property);

} // namespace towtank::runtime
