#include "ui/debugger/explore/Exploring.h"

#include "core/project/Project.h"
#include "ui/common/Banner.h"
#include "ui/common/Icons.h"
#include "ui/common/Texts.h"
#include "ui/debugger/Perspectives.h"
#include "ui/debugger/Prompts.h"
#include "ui/debugger/ValueTree.h"
#include "ui/debugger/explore/Console.h"
#include "ui/debugger/explore/StateEditor.h"
#include "ui/editor/EditorArea.h"
#include "ui/results/Testing.h"
#include "ui/shell/Shell.h"

#include <QDir>
#include <QDockWidget>
#include <QMenu>
#include <QRegularExpression>
#include <QToolBar>

namespace towtank::ui {
namespace {

constexpr auto perspective = "exploring";

/// Named after the test, and never one that is there already.
QString freshFile(const QDir& folder, QString test) {
    test.replace(QRegularExpression("[^\\w-]+", QRegularExpression::UseUnicodePropertiesOption), "_").truncate(60);
    QString name = test + ".jal";
    for (int number = 2; folder.exists(name); ++number) {
        name = test + '-' + QString::number(number) + ".jal";
    }
    return folder.filePath(name);
}

} // namespace

Exploring::Exploring(Shell& shell, Testing& testing, Perspectives& perspectives)
    : shell_(shell),
      testing_(testing),
      perspectives_(perspectives),
      editor_(new StateEditor(session_)),
      banner_(new Banner),
      console_(new Console(session_)) {
    auto* tools = new QToolBar;
    tools->setIconSize({16, 16});
    auto* state = new QWidget;
    stack(*state, {tools, banner_, makeWaitingNotice(), editor_}, editor_);
    panels_ << shell.addPanel("state", tr("Explored State"), state, Shell::Place::Right, Qt::CTRL | Qt::ALT | Qt::Key_8)
            << shell.addPanel("console", tr("Console"), console_, Shell::Place::Bottom, Qt::CTRL | Qt::ALT | Qt::Key_9);
    addRules();
    addActions(*tools);
    for (QDockWidget* panel : std::as_const(panels_)) {
        panel->hide();
        connect(panel, &QDockWidget::visibilityChanged, this, [this](bool isVisible) {
            if (isVisible) {
                followProject();
            }
        });
    }

    connect(&shell.workspace(), &Workspace::opened, this, [this] {
        leave();
        session_.end();
    });
    connect(&shell.workspace(), &Workspace::projectChanged, this, &Exploring::followProject);
    connect(editor_, &StateEditor::refused, this,
            [this](const QString& reason) { console_->say(Tone::Warning, reason); });
    connect(&session_, &ExploreSession::followed, this, [this](bool isCurrent) {
        if (isCurrent) {
            banner_->hide();
        } else {
            banner_->say(Tone::Warning, tr("What you did here could not be done again with the edited text, so this "
                                           "state still runs on the text as it was."));
            banner_->offer(tr("Start Afresh"), [this] { startAfresh(); });
        }
    });
}

Exploring::~Exploring() {
    // They refer to the session, and would otherwise go with the window, after it.
    qDeleteAll(std::exchange(panels_, {}));
}

QWidget* Exploring::makeWaitingNotice() {
    auto* notice = new Banner;
    auto* patience = new QTimer(notice);
    patience->setSingleShot(true);
    connect(&session_, &ExploreSession::working, patience, [patience] { patience->start(500); });
    connect(patience, &QTimer::timeout, notice, [this, notice] {
        if (session_.isBusy()) {
            notice->say(Tone::Accent, tr("Working…"));
            notice->offer(tr("Stop"), [this] { session_.interrupt(); });
        }
    });
    connect(&session_, &ExploreSession::shown, notice, &QWidget::hide);
    return notice;
}

void Exploring::addRules() {
    auto* rules = new ValueTree(tr("Rule"));
    rules->setObjectName("liveRules");
    rules->hideColumn(ValueTree::Origin);
    panels_ << shell_.addPanel("liveRules", tr("Rules"), rules, Shell::Place::BottomRight,
                               Qt::CTRL | Qt::ALT | Qt::Key_0);
    connect(&session_, &ExploreSession::shown, rules, [this, rules] { rules->showRows(session_.scene().rules); });
    connect(rules, &PlaceTree::placeChosen, &shell_.editors(), &EditorArea::choose);
    connect(rules, &ValueTree::toggled, this, [this](const std::string& path, bool isOpen) {
        session_.look([&](debug::Interest& interest) { interest.setExpanded(path, isOpen); });
    });
}

void Exploring::addActions(QToolBar& tools) {
    QMenu* menu = shell_.addMenu(tr("E&xplore"));
    toggle_ = menu->addAction(icon("explore", Tone::Accent), tr("&Explore"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                              [this](bool isOn) { isOn ? enter() : leave(); });
    toggle_->setCheckable(true);
    toggle_->setToolTip(tr("Build a state by hand"));
    addLabelled(shell_.toolBar(), toggle_);
    menu->addSeparator();
    QMenu* creations = menu->addMenu(tr("&New Object"));
    connect(creations, &QMenu::aboutToShow, this, [this, creations] {
        creations->clear();
        editor_->offerCreations(*creations);
    });
    QAction* undo = menu->addAction(icon("undo"), tr("&Undo Command"), &session_, &ExploreSession::undo);
    QAction* redo = menu->addAction(icon("redo"), tr("&Redo Command"), &session_, &ExploreSession::redo);
    QAction* scripts =
        menu->addAction(icon("script"), tr("Run the &Project's Scripts"), &session_, &ExploreSession::runScripts);
    QAction* afresh = menu->addAction(icon("restart"), tr("Start &Afresh"), this, &Exploring::startAfresh);
    menu->addSeparator();
    QAction* keep = menu->addAction(icon("save"), tr("Save as &Test…"), Qt::CTRL | Qt::ALT | Qt::Key_S, this, [this] {
        askForText(&shell_, tr("Save as Test"), tr("The test's name:"), "explored",
                   [this](const QString& name) { save(name.trimmed()); });
    });
    addMenuButton(tools, icon("add"), tr("New Object"), creations);
    tools.addSeparator();
    tools.addActions({undo, redo, scripts, afresh});
    tools.addSeparator();
    addLabelled(tools, keep);

    const auto enable = [=, this] {
        const debug::Explorer::Scene& scene = session_.scene();
        const SharedProject& project = shell_.workspace().compiledProject();
        creations->setEnabled(!scene.creations.empty());
        for (QAction* action : {undo, afresh, keep}) {
            action->setEnabled(scene.commands > 0);
        }
        redo->setEnabled(scene.canRedo);
        scripts->setEnabled(session_.isActive() && project != nullptr && !project->scripts().empty());
    };
    connect(&session_, &ExploreSession::shown, this, enable);
    enable();
}

void Exploring::enter() {
    emit entering();
    perspectives_.enter(perspective, panels_, [this] {
        shell_.resizeDocks({panels_[0]}, {shell_.width() * 62 / 100}, Qt::Horizontal);
        shell_.resizeDocks({panels_[1], panels_[2]}, {shell_.width() * 55 / 100, shell_.width() * 45 / 100},
                           Qt::Horizontal);
        shell_.resizeDocks({panels_[1]}, {shell_.height() * 28 / 100}, Qt::Vertical);
    });
    console_->setFocus();
}

void Exploring::leave() {
    toggle_->setChecked(false);
    perspectives_.leave(perspective);
}

void Exploring::followProject() {
    if (const SharedProject& project = shell_.workspace().compiledProject();
        project != nullptr && std::ranges::any_of(panels_, &QWidget::isVisible)) {
        session_.follow(project);
    }
}

void Exploring::startAfresh() {
    session_.end();
    followProject();
}

void Exploring::save(const QString& name) {
    const std::string test = name.toStdString();
    session_.ask([test](debug::Explorer& explorer) { return explorer.asTest(test); },
                 [this, name, test](const debug::WrittenTest& written) {
                     if (written.text.empty()) {
                         banner_->say(Tone::Error, tr("The test cannot be saved: %1.").arg(toQt(written.problem)));
                         return;
                     }
                     leave();
                     shell_.editors().create(freshFile(shell_.workspace().folder(), name), toQt(written.text));
                     testing_.runner().run({test});
                 });
}

} // namespace towtank::ui
