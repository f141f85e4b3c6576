#pragma once

#include <QList>
#include <QString>

#include <functional>

class QDockWidget;
class QMainWindow;

namespace towtank::ui {

/// Swaps the window's panels for those of a task, such as debugging, and back. Each task's layout is remembered.
class Perspectives {
public:
    explicit Perspectives(QMainWindow& window) : window_(window) {}

    /// The first time, it shows just `panels`, with the earlier ones in front, and calls `size`.
    void enter(const QString& name, const QList<QDockWidget*>& panels, const std::function<void()>& size);
    /// Does nothing unless it is the current one.
    void leave(const QString& name);

private:
    QMainWindow& window_;
    QString current_;
    QByteArray ordinary_;
};

} // namespace towtank::ui
