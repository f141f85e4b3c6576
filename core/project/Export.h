#pragma once

#include "core/project/Project.h"

namespace towtank::project {

enum class Notation { Use, Xmi };

/// Writes the project's model in the notation, and beside it the tests and scripts, so that the folder is a project
/// again. What the notation cannot hold is named in warnings. Returns the files written.
std::vector<std::filesystem::path> exportProject(const Project& project, Notation notation,
                                                 const std::filesystem::path& folder, source::Diagnostics& diagnostics);

} // namespace towtank::project
