#pragma once

#include <QWidget>

class QMenu;

namespace towtank::ui {

class BreakpointList;
class PlaceTree;
class Shell;

/// Lists the breakpoints, to switch, condition and remove them, and offers the model's properties and constraints for
/// new ones. It also fills the context menu of the editors' margins.
class BreakpointsPanel : public QWidget {
    Q_OBJECT

public:
    BreakpointsPanel(Shell& shell, BreakpointList& breakpoints);

    [[nodiscard]] QMenu* writeMenu() const { return writes_; }
    [[nodiscard]] QMenu* constraintMenu() const { return constraints_; }
    /// Asks for the condition of the breakpoint on that line, which it makes if there is none.
    void editCondition(const QString& file, int line);

private:
    void list();
    void askCondition(std::size_t index);
    void offerWrites();
    void offerConstraints();
    void openMarginMenu(const QString& file, int line, const QPoint& onScreen);

    Shell& shell_;
    BreakpointList& breakpoints_;
    PlaceTree* tree_;
    QMenu* writes_;
    QMenu* constraints_;
};

} // namespace towtank::ui
