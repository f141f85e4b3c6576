#pragma once

#include "core/store/Database.h"

namespace towtank::store {

/// The store's schema version; 0 for an empty file. It refuses, untouched, a newer store or another program's database.
[[nodiscard]] std::int64_t versionOf(Database& database);

/// Begins a transaction, in which the store has this program's schema.
void beginWriting(Database& database);

} // namespace towtank::store
