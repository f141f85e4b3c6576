#pragma once

#include "core/debug/Views.h"
#include "core/testing/SnapshotTaking.h"

namespace towtank::debug {

/// Takes the snapshot that `request` asks for, with the selected object first and room for the neighbours of those
/// that the user has opened.
[[nodiscard]] testing::Snapshot takePicture(runtime::World& world, testing::SnapshotRequest request,
                                            const Interest& interest);

/// The end at which the object has too few or too many links; null if there is none.
[[nodiscard]] const model::Property* brokenEndOf(runtime::World& world, const runtime::Value& object);

/// Makes `request` mark what a failure's own snapshot does. The state must be that of the failure.
void aimAt(const testing::Failure& failure, runtime::World& world, testing::SnapshotRequest& request);

} // namespace towtank::debug
