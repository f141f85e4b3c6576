#pragma once

#include "core/runtime/World.h"

namespace towtank::debug {

// Where values come from. Each mark is the moment just after a change, or `Start` if there was none.

/// Stored or derived; invalid if its rule fails. Adds the cells that the value depends on to `reads`.
[[nodiscard]] runtime::Value readProperty(runtime::World& world, const runtime::Value& object,
                                          const model::Property& property, runtime::ReadSet& reads);

[[nodiscard]] runtime::Mark afterLastChange(const runtime::Store& store, std::span<const runtime::CellId> cells);

/// Of an attribute of the object with this id, or else of its creation or destruction.
[[nodiscard]] runtime::Mark lastWriteOf(runtime::World& world, std::uint32_t id, std::string_view attribute);

/// When the two objects were last linked or parted, at the end of `from` that has this role.
[[nodiscard]] runtime::Mark lastWriteOfLink(const runtime::Store& store, std::uint32_t from, std::uint32_t to,
                                            std::string_view role);

/// The property that a cell holds. Null for an extent, and for the cell that says whether an object is alive.
[[nodiscard]] const model::Property* propertyIn(const runtime::Store& store, runtime::CellId cell);

} // namespace towtank::debug
