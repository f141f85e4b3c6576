#include "ui/debugger/DebugBar.h"

#include "ui/common/Texts.h"
#include "ui/debugger/DebugSession.h"
#include "ui/debugger/Prompts.h"
#include "ui/debugger/TimelineView.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QSpinBox>
#include <QToolButton>

namespace towtank::ui {
namespace {

using Cause = debug::Stop::Cause;

QWidget* buttonsFor(const QList<QAction*>& actions) {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(4, 0, 8, 0);
    row->setSpacing(0);
    for (QAction* action : actions) {
        if (action == nullptr) {
            row->addSpacing(14);
            continue;
        }
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setIconSize({18, 18});
        row->addWidget(button);
    }
    return buttons;
}

QString whereabouts(const DebugSession& session) {
    const debug::Moment& moment = session.moment();
    switch (moment.kind) {
    case debug::StepKind::Resumption:
        return DebugBar::tr("Back from the call, and about to write.");
    case debug::StepKind::Assertion:
        return DebugBar::tr("Checking %1.").arg(toQt(moment.stack[0].function));
    case debug::StepKind::Check:
        return DebugBar::tr("Checking the state. If a rule is broken, the reject block is undone.");
    case debug::StepKind::End:
        return session.verdict() == testing::Verdict::Pass   ? DebugBar::tr("The test has ended, and passed.")
               : session.verdict() == testing::Verdict::Fail ? DebugBar::tr("The test has ended, and failed.")
                                                             : DebugBar::tr("The test has ended without a verdict.");
    default:
        return (moment.isInReject ? DebugBar::tr("In %1, inside a reject block.") : DebugBar::tr("In %1."))
            .arg(toQt(moment.stack[0].function));
    }
}

} // namespace

DebugBar::DebugBar(DebugSession& session, const QList<QAction*>& actions, QAction* interrupt)
    : QToolBar(tr("Debugger")),
      session_(session),
      status_(plainLabel({})),
      outdated_(plainLabel(tr("Edited since this run began. Restart to use the new text."))),
      step_(new QSpinBox),
      waiting_(new QWidget),
      timeline_(new TimelineView) {
    setObjectName("debugBar");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    QWidget* buttons = buttonsFor(actions);
    status_->setForegroundRole(QPalette::WindowText);
    outdated_->setForegroundRole(QPalette::WindowText);
    status_->setObjectName("debugStatus");
    status_->setWordWrap(false);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    outdated_->setWordWrap(false);
    step_->setObjectName("stepNumber");
    step_->setAccessibleName(tr("Step"));
    step_->setPrefix(tr("Step "));
    step_->setGroupSeparatorShown(true);
    step_->setKeyboardTracking(false);
    step_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    step_->setAlignment(Qt::AlignCenter);

    auto* progress = new QProgressBar;
    progress->setRange(0, 0);
    progress->setMaximumWidth(120);
    auto* cancel = new QToolButton;
    cancel->setDefaultAction(interrupt);
    auto* waitingRow = new QHBoxLayout(waiting_);
    waitingRow->setContentsMargins({});
    waitingRow->addWidget(progress);
    waitingRow->addWidget(cancel);

    auto* top = new QWidget;
    auto* row = new QHBoxLayout(top);
    row->setContentsMargins(0, 0, 12, 0);
    row->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{buttons, status_, outdated_, waiting_, step_}) {
        row->addWidget(part, part == status_ ? 1 : 0);
    }
    auto* both = new QWidget;
    stack(*both, {top, timeline_}, timeline_);
    addWidget(both);

    patience_.setInterval(200);
    connect(&patience_, &QTimer::timeout, this, &DebugBar::showWaiting);
    connect(&session, &DebugSession::activityChanged, this, &DebugBar::showActivity);
    connect(&session, &DebugSession::shown, this, &DebugBar::showMoment);
    connect(timeline_, &QAbstractSlider::valueChanged, &session, &DebugSession::goTo);
    connect(step_, &QSpinBox::valueChanged, &session, &DebugSession::goTo);
    for (const auto signal : {&DebugSession::cleared, &DebugSession::ready}) {
        connect(&session, signal, this, [this] {
            const QSignalBlocker quiet(step_);
            timeline_->setTimeline(session_.timeline());
            step_->setMaximum(session_.timeline().lastStep);
            step_->setSuffix(tr(" of %L1").arg(step_->maximum()));
            say(Tone::Muted, tr("Running %1…").arg(toQt(session_.test())));
        });
    }
    connect(&session, &DebugSession::cleared, outdated_, &QWidget::hide);
    waiting_->hide();
}

void DebugBar::setOutdated(bool isOutdated) {
    QPalette colours;
    colours.setColor(QPalette::WindowText, colourOf(Tone::Warning, palette()));
    outdated_->setPalette(colours);
    outdated_->setVisible(isOutdated);
}

void DebugBar::showMoment() {
    const debug::Moment& moment = session_.moment();
    const QSignalBlocker quiet(step_);
    step_->setValue(moment.step);
    timeline_->showStep(moment.step);
    const QString detail = toQt(moment.stop.detail);
    switch (moment.stop.cause) {
    case Cause::Failure:
        return say(Tone::Error, tr("Failure: %1").arg(detail));
    case Cause::BadCondition:
        return say(Tone::Warning, tr("The breakpoint's condition cannot be evaluated: %1").arg(detail));
    case Cause::Breakpoint:
        return say(Tone::Accent, detail.isEmpty() ? tr("At a breakpoint. %1").arg(whereabouts(session_))
                                                  : tr("At a breakpoint: here %1.").arg(detail));
    case Cause::Cancelled:
        return say(Tone::Warning, tr("Interrupted. %1").arg(whereabouts(session_)));
    default:
        return session_.note().isEmpty() ? say(Tone::Plain, whereabouts(session_)) : say(Tone::Accent, session_.note());
    }
}

void DebugBar::showActivity() {
    if (!session_.isBusy()) {
        patience_.stop();
        waiting_->hide();
    } else if (!patience_.isActive()) {
        patience_.start();
    }
}

void DebugBar::showWaiting() {
    waiting_->show();
    if (!session_.isReady()) {
        say(Tone::Muted, tr("Running %2: %L1 steps so far…").arg(session_.recorded()).arg(toQt(session_.test())));
    }
}

void DebugBar::say(Tone tone, const QString& text) {
    tone_ = tone;
    QPalette colours;
    colours.setColor(QPalette::WindowText, colourOf(tone, palette()));
    status_->setPalette(colours);
    status_->setText(text);
    status_->setToolTip(plainToolTip(text));
}

void DebugBar::changeEvent(QEvent* event) {
    QToolBar::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        say(tone_, status_->text());
    }
}

} // namespace towtank::ui
