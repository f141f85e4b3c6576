#pragma once

class QMenu;

namespace towtank::ui {

class Shell;

/// Adds the problems and the import report as panels, and the count of problems to the status bar.
void addReports(Shell& shell, QMenu& navigation);

} // namespace towtank::ui
