#pragma once

#include "core/project/Project.h"
#include "tests/support/Sandbox.h"

#include <QMap>

namespace towtank::tests {

/// A file in Eclipse's dialect whose model `M` holds `elements`, which start on line 3.
///
/// `$Integer` and the like stand for a `type` of UML's library, `$many` for the bounds `0..*`, and `<:Kind ` opens a
/// packaged element, which `</:>` closes.
[[nodiscard]] QByteArray umlFile(QByteArray elements);

/// A project made of texts, by file name.
struct Loaded {
    explicit Loaded(const QMap<QString, QByteArray>& files);
    explicit Loaded(const QByteArray& model) : Loaded({{"model.uml", model}}) {}

    Sandbox folder;
    std::shared_ptr<const project::Project> project;

    [[nodiscard]] const model::Model& model() const { return project->model(); }
    /// Each as `Code line:column`.
    [[nodiscard]] QStringList diagnostics() const;
    /// Runs the tests of a `.jal` text on it. Each result is `pass`, or the verdict and the first failure's kind.
    [[nodiscard]] QStringList verdicts(const QByteArray& tests) const;
};

/// All that a model says, as sorted lines: equal for equal models, whatever the order of their elements.
[[nodiscard]] QStringList describe(const project::Project& project);

} // namespace towtank::tests
