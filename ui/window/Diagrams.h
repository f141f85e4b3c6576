#pragma once

class QMenu;

namespace towtank::ui {

class Shell;

/// Adds the panel of the project's diagrams. A control-flow graph in it follows the caret, the text and the
/// breakpoints.
void addDiagrams(Shell& shell, QMenu& navigation);

} // namespace towtank::ui
