#pragma once

class QMenu;

namespace towtank::ui {

class Shell;

void addEditMenu(Shell& shell);
/// Returns it, for more ways to get about.
QMenu& addGoMenu(Shell& shell);
void addThemeActions(QMenu& menu);
void addHelpMenu(Shell& shell);

} // namespace towtank::ui
