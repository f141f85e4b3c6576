#pragma once

#include "ui/common/Workspace.h"

#include <QKeySequence>
#include <QMainWindow>

namespace towtank::ui {

class EditorArea;

/// The frame of the main window. A part of the workbench takes a `Shell&`, and adds its panels, menus and actions.
class Shell : public QMainWindow {
    Q_OBJECT

public:
    /// Where a panel starts out. Panels in one place share it as tabs.
    enum class Place { UpperLeft, LowerLeft, Right, Bottom, BottomRight };

    Shell();
    ~Shell() override;

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] EditorArea& editors() const { return *editors_; }
    [[nodiscard]] QToolBar& toolBar() const { return *toolBar_; }

    /// Menus stand in the order in which they are added.
    QMenu* addMenu(const QString& title);
    /// A dock, listed in the View menu, whose place is remembered under `name`. `shortcut` shows and focuses it.
    /// Hide it at once if it is to be closed at first.
    QDockWidget* addPanel(const QString& name, const QString& title, QWidget* content, Place place,
                          const QKeySequence& shortcut = {});
    /// Opens the panel that holds `content` and brings it to the front, without moving the focus.
    static void showPanel(const QWidget* content);

protected:
    void changeEvent(QEvent* event) override;
    /// The entries that open the panels.
    [[nodiscard]] QMenu& panelMenu() const { return *panelMenu_; }

private:
    Workspace workspace_;
    EditorArea* editors_;
    QToolBar* toolBar_;
    QMenu* panelMenu_;
    QMap<Place, QDockWidget*> firstPanels_;
};

} // namespace towtank::ui
