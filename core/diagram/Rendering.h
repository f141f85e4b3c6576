#pragma once

#include "core/source/Diagnostics.h"
#include "core/source/SourceSet.h"

#include <QString>

namespace towtank::project {
class Project;
}

namespace towtank::diagram {

struct Rendering {
    /// What the diagnostics refer to. The project must outlive it.
    source::SourceSet sources;
    /// Errors in rules and bodies that the diagram does not show are left out. With an error, nothing was written.
    source::Diagnostics diagnostics;
};

/// What `towtank render` does: draws one of `viewsOf(project)` into a file.
[[nodiscard]] Rendering render(const project::Project& project, const QString& viewId, const QString& path,
                               const QString& fontFamily);

} // namespace towtank::diagram
