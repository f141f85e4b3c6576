#pragma once

#include "core/diagram/Diagram.h"

namespace towtank::project {
class Project;
}

namespace towtank::diagram {

/// One of the diagrams that a project has.
struct View {
    enum class Kind { Classes, Package, Objects, States, Sequence, Activity, ControlFlow };

    Kind kind = Kind::Classes;
    /// What `towtank render --view` takes, such as `cfg:Catalog::addProduct`. No two views have the same.
    QString id;
    /// For people, and translated.
    QString title;
    /// Among the model's elements of its kind; for a package, one of its classifiers.
    std::size_t index = 0;
};

/// In the order of their kinds. A project that is not compiled has none.
[[nodiscard]] std::vector<View> viewsOf(const project::Project& project);
/// The graph of the operation whose body or heading is on the line of `location`, or null.
[[nodiscard]] const View* controlFlowAt(const project::Project& project, const std::vector<View>& views,
                                        const source::Location& location);
/// Still to be arranged. For the objects it runs the project's scripts, which may take long.
[[nodiscard]] Diagram diagramOf(const project::Project& project, const View& view, const QString& fontFamily);

} // namespace towtank::diagram
