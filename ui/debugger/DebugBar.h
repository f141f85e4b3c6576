#pragma once

#include "ui/common/Theme.h"

#include <QTimer>
#include <QToolBar>

class QLabel;

class QSpinBox;

namespace towtank::ui {

class DebugSession;
class TimelineView;

/// The strip that is there while a test is debugged: the stepping buttons, why the run stands where it does, and the
/// timeline. While the worker takes long, it shows that instead, with a button to interrupt it.
class DebugBar : public QToolBar {
    Q_OBJECT

public:
    /// A null action stands for a gap.
    DebugBar(DebugSession& session, const QList<QAction*>& actions, QAction* interrupt);

    /// Whether the texts differ from those that are being debugged.
    void setOutdated(bool isOutdated);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showMoment();
    void showActivity();
    void showWaiting();
    void say(Tone tone, const QString& text);

    DebugSession& session_;
    QLabel* status_;
    QLabel* outdated_;
    QSpinBox* step_;
    QWidget* waiting_;
    TimelineView* timeline_;
    Tone tone_ = Tone::Plain;
    QTimer patience_;
};

} // namespace towtank::ui
