#pragma once

#include "ui/shell/Shell.h"

class QStackedWidget;

namespace towtank::ui {

class WelcomePage;

/// The workbench: it puts the parts into the shell, and opens and closes projects.
class MainWindow : public Shell {
    Q_OBJECT

public:
    MainWindow();

    /// With no paths it closes the project. False if the user chooses to stay with their unsaved text.
    bool openProject(const QStringList& paths);
    /// Opens files of the project in editors, and anything else as another project.
    void openPaths(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void installParts();
    void addProjectTree();
    void addViewMenu();
    void addCaretLabel();
    void sizePanels();
    void showWelcome(bool isWelcome);
    void showTitle();
    void openFirstFiles();

    QStackedWidget* pages_;
    WelcomePage* welcome_ = nullptr;
    /// The menus that need no project.
    QList<QMenu*> generalMenus_;
    QByteArray defaultLayout_;
    /// Of the panels, while the welcome page hides them.
    QByteArray layout_;
    /// Owned here rather than as children, so that they go before the shell's panels and workspace.
    std::vector<std::unique_ptr<QObject>> parts_;
};

} // namespace towtank::ui
