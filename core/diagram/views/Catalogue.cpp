#include "core/diagram/views/Catalogue.h"

#include "core/diagram/views/ActivityDiagram.h"
#include "core/diagram/views/ClassDiagram.h"
#include "core/diagram/views/ControlFlow.h"
#include "core/diagram/views/ObjectDiagram.h"
#include "core/diagram/views/StateDiagram.h"
#include "core/diagram/views/Wording.h"
#include "core/diagram/views/sequence/SequenceDiagram.h"
#include "core/model/behaviour/Behaviours.h"
#include "core/source/Spelling.h"
#include "core/testing/session/Scripts.h"

#include <QSet>

namespace towtank::diagram {
namespace {

using Kind = View::Kind;

class Catalogue {
public:
    void add(Kind kind, const char* prefix, const std::string& name, const QString& title, std::size_t index) {
        const QString plain = name.empty() ? QStringLiteral("unnamed") : QString::fromStdString(name).simplified();
        QString unique = plain;
        for (int number = 2; ids_.contains(prefix + unique); ++number) {
            unique = plain + u'#' + QString::number(number);
        }
        ids_.insert(prefix + unique);
        views.push_back({kind, prefix + unique, title.arg(unique), index});
    }

    template <typename Behaviour>
    void addAll(Kind kind, const char* prefix, const std::deque<Behaviour>& behaviours, const QString& title) {
        for (std::size_t i = 0; i < behaviours.size(); ++i) {
            add(kind, prefix, behaviours[i].name, title, i);
        }
    }

    void addPackages(const model::Model& model) {
        std::map<std::string, std::size_t> packages;
        for (const model::Classifier& classifier : model.classifiers()) {
            if (!classifier.isImported && classifier.kind != model::ClassifierKind::Link) {
                packages.try_emplace(source::join(classifier.package, "::"), classifier.id);
            }
        }
        for (const auto& [name, member] : packages) {
            if (packages.size() > 1) {
                add(Kind::Package, "classes:", name, Words::tr("%1 (package)"), member);
            }
        }
    }

    std::vector<View> views;

private:
    QSet<QString> ids_;
};

} // namespace

std::vector<View> viewsOf(const project::Project& project) {
    if (!project.isCompiled()) {
        return {};
    }
    const model::Model& model = project.model();
    Catalogue catalogue;
    catalogue.views.push_back({Kind::Classes, "classes", Words::tr("Classes")});
    catalogue.addPackages(model);
    catalogue.views.push_back({Kind::Objects, "objects", Words::tr("Objects after the scripts")});
    catalogue.addAll(Kind::States, "states:", model.behaviours().stateMachines, Words::tr("%1 (state machine)"));
    catalogue.addAll(Kind::Sequence, "sequence:", model.behaviours().interactions, Words::tr("%1 (sequence)"));
    catalogue.addAll(Kind::Activity, "activity:", model.behaviours().activities, Words::tr("%1 (activity)"));
    for (const model::Operation& operation : model.operations()) {
        if (operation.body && operation.body->language != model::Language::Other && operation.derives == nullptr) {
            catalogue.add(Kind::ControlFlow, "cfg:", operation.qualifiedName(), Words::tr("%1 (control flow)"),
                          operation.id);
        }
    }
    return std::move(catalogue.views);
}

const View* controlFlowAt(const project::Project& project, const std::vector<View>& views,
                          const source::Location& location) {
    const View* found = nullptr;
    for (const View& view : views) {
        if (view.kind != Kind::ControlFlow) {
            continue;
        }
        const model::Operation& operation = project.model().operations()[view.index];
        for (const source::Range range : {operation.body->range, operation.range}) {
            const source::Location own = project.sources().locate(range);
            const bool isOnLines =
                own.file == location.file && own.line <= location.line && location.line <= own.endLine;
            // Of several on one line, the last that starts before the column.
            if (isOnLines && (found == nullptr || (own.line == location.line && own.column <= location.column))) {
                found = &view;
            }
        }
    }
    return found;
}

Diagram diagramOf(const project::Project& project, const View& view, const QString& fontFamily) {
    const model::Model& model = project.model();
    const model::Behaviours& behaviours = model.behaviours();
    switch (view.kind) {
    case Kind::Classes:
        return classDiagram(model, project.sources());
    case Kind::Package:
        return classDiagram(model, project.sources(), &model.classifiers()[view.index].package);
    case Kind::Objects:
        return objectDiagram(testing::pictureProject(project).snapshot);
    case Kind::States:
        return stateDiagram(behaviours.stateMachines[view.index], behaviours, project.sources());
    case Kind::Sequence:
        return sequenceDiagram(behaviours.interactions[view.index], project.sources(), fontFamily);
    case Kind::Activity:
        return activityDiagram(behaviours.activities[view.index], project.sources());
    case Kind::ControlFlow:
        break;
    }
    return controlFlowGraph(project, model.operations()[view.index]);
}

} // namespace towtank::diagram
