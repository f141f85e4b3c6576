#pragma once

#include "ui/shell/Shell.h"

namespace towtank::ui {

/// The workbench: it puts the parts into the shell, and opens and closes projects.
class MainWindow : public Shell {
    Q_OBJECT

public:
    MainWindow();

    /// With no paths it closes the project. False if the user chooses to stay with their unsaved text.
    bool openProject(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void installParts();

    /// Owned here rather than as children, so that they go before the shell's panels and workspace.
    std::vector<std::unique_ptr<QObject>> parts_;
};

} // namespace towtank::ui
