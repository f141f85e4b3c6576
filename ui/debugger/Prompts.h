#pragma once

#include <QList>

#include <functional>

class QAction;
class QIcon;
class QMenu;
class QToolBar;
class QWidget;

namespace towtank::ui {

// Small pieces of interface that the debugger's and the explorer's panels share. None of them blocks.

void askForText(QWidget* parent, const QString& title, const QString& label, const QString& suggestion,
                const std::function<void(const QString&)>& accepted);
/// It deletes itself once closed.
[[nodiscard]] QMenu* transientMenu(QWidget* parent);
QAction* addMenuButton(QToolBar& tools, const QIcon& icon, const QString& text, QMenu* menu);
/// Shows the action's text beside its icon.
void addLabelled(QToolBar& tools, QAction* action);
/// Lays the parts out from top to bottom without gaps. `main` takes the spare room, and the focus.
void stack(QWidget& panel, const QList<QWidget*>& parts, QWidget* main);

} // namespace towtank::ui
