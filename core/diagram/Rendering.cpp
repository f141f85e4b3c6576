#include "core/diagram/Rendering.h"

#include "core/diagram/Messages.h"
#include "core/diagram/layout/Arrangement.h"
#include "core/diagram/painting/Export.h"
#include "core/diagram/views/Catalogue.h"
#include "core/diagram/views/ObjectDiagram.h"
#include "core/source/Spelling.h"
#include "core/testing/session/Scripts.h"

namespace towtank::diagram {
namespace {

/// Errors in the scripts count, since the state is then not the one that was meant.
Diagram objectsOf(const project::Project& project, Rendering& rendering) {
    testing::ScriptOutcome outcome = testing::pictureProject(project);
    if (outcome.diagnostics.errorCount() > project.diagnostics().errorCount()) {
        rendering = {std::move(outcome.sources), std::move(outcome.diagnostics)};
    }
    Diagram diagram = objectDiagram(outcome.snapshot);
    for (const testing::Failure& failure : outcome.failures) {
        rendering.diagnostics.warning(diag::CommandFailed, {},
                                      {failure.location.file, std::to_string(failure.location.line), failure.message});
    }
    return diagram;
}

} // namespace

Rendering render(const project::Project& project, const QString& viewId, const QString& path,
                 const QString& fontFamily) {
    Rendering rendering = {source::SourceSet(&project.sources())};
    source::Diagnostics& diagnostics = rendering.diagnostics;
    if (!project.isCompiled()) {
        diagnostics = project.diagnostics();
        return rendering;
    }
    const std::vector<View> views = viewsOf(project);
    const auto view = std::ranges::find(views, viewId, &View::id);
    if (view == views.end()) {
        const std::string all = source::join(views, "\n  ", [](const View& one) { return one.id.toStdString(); });
        diagnostics.error(diag::UnknownView, {}, {viewId.toStdString(), all});
        return rendering;
    }
    Diagram diagram =
        view->kind == View::Kind::Objects ? objectsOf(project, rendering) : diagramOf(project, *view, fontFamily);
    if (diagnostics.hasErrors()) {
        return rendering;
    }
    const bool hasBodyErrors = view->kind == View::Kind::ControlFlow && diagram.nodes.empty();
    const bool hadNodes = !diagram.nodes.empty();
    const Arrangement arranged = arrange({std::move(diagram), fontFamily});
    if (hasBodyErrors || (hadNodes && arranged.diagram.nodes.empty())) {
        diagnostics = hasBodyErrors ? project.diagnostics() : source::Diagnostics();
        diagnostics.error(diag::CannotDraw, {}, {viewId.toStdString(), arranged.diagram.remark.toStdString()});
        return rendering;
    }
    if (!arranged.problem.isEmpty()) {
        diagnostics.warning(diag::DrawnPlainly, {}, {arranged.problem.toStdString()});
    }
    if (const QString problem = exportDiagram(arranged.diagram, path); !problem.isEmpty()) {
        diagnostics.error(diag::PictureNotWritten, {}, {path.toStdString(), problem.toStdString()});
    }
    return rendering;
}

} // namespace towtank::diagram
