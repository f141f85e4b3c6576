#pragma once

#include "core/diagram/Diagram.h"
#include "core/diagram/layout/Arrangement.h"
#include "core/testing/Snapshot.h"
#include "ui/common/LatestJob.h"

#include <QWidget>

class QMenu;
class QTimer;

namespace towtank::model {
struct Interaction;
}

namespace towtank::ui {

class Banner;
class DiagramCanvas;
class DiagramTools;

/// What the user pointed at in an object diagram. Ghosts and their links count as background.
struct SnapshotPart {
    enum class Kind { Background, Object, Slot, Link };

    Kind kind = Kind::Background;
    /// The id of the object, of the slot's owner, or of the object that the link is drawn from.
    std::uint32_t object = 0;
    std::string slot;
    /// For a link: the id of the object that it leads to, and the link as the snapshot has it.
    std::uint32_t other = 0;
    testing::Snapshot::Link link;
};

/// Shows one diagram of any kind, with zooming, dragging, search and export.
///
/// Boxes keep their places from one diagram to the next. A small diagram with few new boxes is shown before `show...`
/// returns; any other is laid out in the background. Either way `layoutFinished` follows.
class DiagramView : public QWidget {
    Q_OBJECT

public:
    explicit DiagramView(QWidget* parent = nullptr);

    void showSnapshot(const testing::Snapshot& snapshot);
    void showInteraction(const model::Interaction& interaction, const source::SourceSet& sources);
    /// Such as one from `diagram::controlFlowGraph` or `diagram::diagramOf`.
    void showDiagram(diagram::Diagram diagram);
    /// Shows `placeholder` instead of a diagram, and forgets all places. Call it between unrelated runs.
    void clear(const QString& placeholder = {});

    /// Selects the object and scrolls to it.
    void selectObject(std::uint32_t id);
    /// The same for a message, by its index in the interaction.
    void selectMessage(std::size_t message);
    /// Whether a link can be dragged out of the handle of the object under the pointer, or with Shift held.
    void setLinkDraggingEnabled(bool enabled);
    /// Highlights the node at this place in the source, in this diagram and later ones. An empty place clears it.
    void setCurrentLocation(const source::Location& location);
    /// Only their files and lines count.
    void setBreakpoints(std::vector<source::Location> breakpoints);

    [[nodiscard]] const diagram::Places& places() const { return places_; }
    /// For the next diagram shown; or to give two views of one run the same arrangement.
    void setPlaces(diagram::Places places);
    void setLayoutProgram(diagram::LayoutProgram program);

    /// Forgets all places and lays the diagram out anew.
    void tidy();
    /// As SVG, PNG or PDF, by the file's ending. It is written in the background, and `exportFinished` follows.
    void exportTo(const QString& path);

    /// Says it above the drawing, until the next diagram is shown.
    void warn(const QString& text);

    [[nodiscard]] bool isLayingOut() const { return job_.isRunning(); }
    /// What is drawn, with its marks and geometry.
    [[nodiscard]] const diagram::Diagram& diagram() const;
    /// The node of the object with this name, or null.
    [[nodiscard]] const diagram::Node* objectNamed(const QString& name) const;
    /// What the view says about a failed layout or export; empty if nothing.
    [[nodiscard]] QString notice() const;
    /// The widget that takes mouse events, and where a point of the diagram is in it.
    [[nodiscard]] QWidget* viewport() const;
    [[nodiscard]] QPoint toViewport(QPointF point) const;
    /// It has the zoom, the selection and the other highlights.
    [[nodiscard]] DiagramCanvas* canvas() const { return canvas_; }

signals:
    void layoutFinished();
    void exportFinished(bool isWritten);
    /// The user has moved a box, or tidied up.
    void placesChanged();

    void partClicked(const towtank::ui::SnapshotPart& part);
    void partDoubleClicked(const towtank::ui::SnapshotPart& part);
    /// Sent before `menu` opens. Receivers may add actions, which go above the view's own.
    void contextMenuRequested(const towtank::ui::SnapshotPart& part, QMenu* menu);
    /// The user wants to see the hidden neighbours of this object.
    void expandRequested(std::uint32_t object);
    void linkDragged(std::uint32_t from, std::uint32_t to);
    void messageClicked(std::size_t message);

    /// Something that has a place in the source was clicked.
    void locationClicked(const towtank::source::Location& location);
    void breakpointToggled(const towtank::source::Location& location);

private:
    void connectCanvas();
    void arrange(const QString& movedKey = {});
    void present(diagram::Arrangement arrangement);
    void markSource();
    void click(const diagram::Part& part, bool isDouble);
    void openMenu(const diagram::Part& part, QPoint globalPosition);
    void askToExport();
    [[nodiscard]] std::size_t firstMessage() const;
    [[nodiscard]] SnapshotPart snapshotPart(const diagram::Part& part) const;

    DiagramCanvas* canvas_;
    DiagramTools* tools_;
    Banner* banner_;
    /// Runs out when layout has taken long enough to be worth a word.
    QTimer* patience_;
    diagram::LayoutProgram program_;
    diagram::Places places_;
    /// The latest asked for, which is not yet the one shown while layout runs.
    diagram::Diagram wanted_;
    testing::Snapshot wantedSnapshot_;
    testing::Snapshot shownSnapshot_;

    source::Location current_;
    std::vector<source::Location> breakpoints_;
    std::optional<std::uint32_t> objectToSelect_;
    /// The layout under way is the user's doing.
    bool isRearranging_ = false;
    LatestJob job_;
    LatestJob exportJob_;
};

} // namespace towtank::ui
