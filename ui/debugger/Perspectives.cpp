#include "ui/debugger/Perspectives.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>

namespace towtank::ui {
namespace {

QString keyOf(const QString& name) {
    return "window/" + name + "Layout";
}

} // namespace

void Perspectives::enter(const QString& name, const QList<QDockWidget*>& panels, const std::function<void()>& size) {
    if (name == current_) {
        return;
    }
    leave(current_);
    current_ = name;
    ordinary_ = window_.saveState();
    const bool isKnown = window_.restoreState(QSettings().value(keyOf(name)).toByteArray());
    // A task whose main panel was closed last time starts afresh.
    if (isKnown && !panels.front()->isHidden()) {
        return;
    }
    for (QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
        dock->setVisible(panels.contains(dock));
    }
    std::for_each(panels.rbegin(), panels.rend(), std::mem_fn(&QWidget::raise));
    size();
}

void Perspectives::leave(const QString& name) {
    if (!current_.isEmpty() && name == current_) {
        QSettings().setValue(keyOf(name), window_.saveState());
        window_.restoreState(ordinary_);
        current_.clear();
    }
}

} // namespace towtank::ui
