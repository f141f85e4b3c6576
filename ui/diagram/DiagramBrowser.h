#pragma once

#include "core/diagram/layout/Placement.h"
#include "core/diagram/views/Catalogue.h"
#include "ui/common/LatestJob.h"

#include <QWidget>

class QComboBox;

namespace towtank::ui {

class DiagramView;

/// Lists a project's diagrams and shows one. While it is hidden, it puts off drawing.
class DiagramBrowser : public QWidget {
    Q_OBJECT

public:
    explicit DiagramBrowser(QWidget* parent = nullptr);

    /// A new project, a new version of the same, or null. Places that the user has dragged boxes to are kept under
    /// `folder`. A version that is not compiled leaves the last one on show.
    void setProject(std::shared_ptr<const project::Project> project, const QString& folder);

    [[nodiscard]] const std::vector<diagram::View>& views() const { return views_; }
    /// The id of the view that is chosen, or nothing.
    [[nodiscard]] const QString& currentView() const { return current_; }
    /// These return false, and change nothing, if there is no such diagram.
    bool showView(const QString& id);
    bool showControlFlowAt(const source::Location& location);
    [[nodiscard]] bool showsControlFlow() const;

    /// For its breakpoints, its current location and its signals.
    [[nodiscard]] DiagramView& view() const { return *view_; }
    /// Whether the diagram on show is not yet the chosen view of the latest project.
    [[nodiscard]] bool isBusy() const;

signals:
    void locationClicked(const towtank::source::Location& location);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const diagram::View* find(const QString& id) const;
    void draw();
    void present(const QString& id, diagram::Diagram diagram);
    void savePlaces();

    QComboBox* chooser_;
    DiagramView* view_;
    std::shared_ptr<const project::Project> project_;
    QString folder_;
    std::vector<diagram::View> views_;
    QString current_;
    /// The view whose diagram `view_` has.
    QString shown_;
    bool isStale_ = false;
    LatestJob job_;
};

} // namespace towtank::ui
