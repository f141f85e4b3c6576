#include "ui/debugger/ValuePanels.h"

#include "ui/common/Icons.h"
#include "ui/common/Texts.h"
#include "ui/debugger/BreakpointList.h"
#include "ui/debugger/DebugSession.h"
#include "ui/debugger/Prompts.h"

#include <QLineEdit>
#include <QMenu>

namespace towtank::ui {
namespace {

using debug::Breakpoint;
using debug::Row;

/// Makes the tree's rows open, and lead to their origins.
void serve(ValueTree& tree, DebugSession& session) {
    QObject::connect(&tree, &ValueTree::toggled, &session, [&session](const std::string& path, bool isOpen) {
        session.look([&](debug::Interest& interest) { interest.setExpanded(path, isOpen); });
    });
    QObject::connect(&tree, &ValueTree::originRequested, &session, [&session](const Row& row) {
        const QString name = toQt(row.owner.empty() ? row.name : row.owner + "." + row.name);
        const QString note = row.value.empty() || row.path.ends_with("/actual")
                                 ? ValueTree::tr("This action made the last write that the rule read.")
                                 : ValueTree::tr("This is where %1 became %2.").arg(name, toQt(row.value));
        if (row.writtenAt) {
            session.jumpTo(*row.writtenAt, note);
        } else {
            session.jump(note,
                         [row, frame = session.moment().frame](debug::Debugger& debugger, const std::stop_token& stop) {
                             debugger.backToAssignment(frame, row.name, stop);
                         });
        }
    });
}

bool isWatch(const Row& row) {
    return row.path == "watches/" + row.name;
}

} // namespace

void addWriteBreakpoints(QMenu& menu, BreakpointList& breakpoints, const std::string& subject,
                         const std::string& owner) {
    for (const std::string& object : std::set<std::string, std::greater<>>{owner, ""}) {
        const Breakpoint wanted = {.kind = Breakpoint::Kind::Write, .name = subject, .object = object};
        menu.addAction(
            icon("watch", Tone::Error),
            withoutMnemonics(
                object.empty()
                    ? ValueTree::tr("Break When Any %1 Is Written").arg(toQt(subject))
                    : ValueTree::tr("Break When %1.%2 Is Written").arg(toQt(object), toQt(subject).section("::", -1))),
            &breakpoints, [&breakpoints, wanted] { breakpoints.add(wanted); });
    }
}

VariablesPanel::VariablesPanel(DebugSession& session, BreakpointList& breakpoints)
    : session_(session), tree_(new ValueTree(tr("Name"))), entry_(new QLineEdit) {
    tree_->setObjectName("variableTree");
    entry_->setObjectName("watchEntry");
    entry_->setPlaceholderText(tr("Watch an OCL expression"));
    entry_->setAccessibleName(entry_->placeholderText());
    entry_->addAction(icon("watch", Tone::Muted), QLineEdit::LeadingPosition);
    stack(*this, {tree_, entry_}, tree_);
    serve(*tree_, session);

    QAction* remove = tree_->addAction(tr("Remove Watch"), QKeySequence::Delete, this, [this] {
        if (const QTreeWidgetItem* item = tree_->currentItem()) {
            removeWatch(ValueTree::rowOf(*item));
        }
    });
    remove->setShortcutContext(Qt::WidgetShortcut);
    connect(entry_, &QLineEdit::returnPressed, this, &VariablesPanel::addWatch);
    connect(&session, &DebugSession::shown, this, &VariablesPanel::showMoment);
    connect(&session, &DebugSession::cleared, this, &VariablesPanel::showMoment);
    connect(tree_, &ValueTree::menuRequested, this, [this, remove, &breakpoints](const Row& row, QMenu* menu) {
        if (!row.subject.empty()) {
            addWriteBreakpoints(*menu, breakpoints, row.subject, row.owner);
        }
        if (isWatch(row)) {
            menu->addAction(tr("&Edit Watch"), this, [this, row] {
                removeWatch(row);
                entry_->setText(toQt(row.name));
                entry_->setFocus();
            });
            menu->addAction(remove);
        }
    });
}

void VariablesPanel::showMoment() {
    const debug::Moment& moment = session_.moment();
    std::vector<Row> rows = moment.watches;
    if (moment.selection) {
        rows.push_back(*moment.selection);
    }
    // The parts of `self`, which are open at first, must not push the other variables out of sight.
    const bool hasSelf = !moment.variables.empty() && moment.variables.front().name == "self";
    std::ranges::rotate_copy(moment.variables, moment.variables.begin() + (hasSelf ? 1 : 0), std::back_inserter(rows));
    tree_->showRows(rows);
}

void VariablesPanel::addWatch() {
    const std::string text = entry_->text().trimmed().toStdString();
    entry_->clear();
    if (!text.empty() && std::ranges::count(session_.interest().watches, text) == 0) {
        session_.look([&text](debug::Interest& interest) { interest.watches.push_back(text); });
        tree_->scrollToTop();
    }
}

void VariablesPanel::removeWatch(const Row& row) {
    if (isWatch(row)) {
        session_.look([&row](debug::Interest& interest) { std::erase(interest.watches, row.name); });
    }
}

WhyPanel::WhyPanel(DebugSession& session, BreakpointList& breakpoints) : ValueTree(tr("Rule")), session_(session) {
    setObjectName("whyTree");
    serve(*this, session);
    connect(&session, &DebugSession::shown, this, [this](bool hasMoved) {
        list();
        if (hasMoved && !session_.moment().failures.empty()) {
            scrollToTop();
        }
    });
    connect(&session, &DebugSession::cleared, this, [this] {
        rules_.clear();
        list();
    });
    connect(&session, &DebugSession::rulesChecked, this, [this](const std::vector<Row>& rules) {
        rules_ = rules;
        list();
    });
    connect(this, &ValueTree::menuRequested, this, [&breakpoints](const Row& row, QMenu* menu) {
        if (!row.subject.empty()) {
            menu->addAction(
                icon("rules", Tone::Error), tr("&Break When It Turns False"), &breakpoints,
                [&breakpoints, row] { breakpoints.add({.kind = Breakpoint::Kind::Constraint, .name = row.subject}); });
        }
    });
}

void WhyPanel::list() {
    std::vector<Row> rows = session_.moment().failures;
    rows.insert(rows.end(), rules_.begin(), rules_.end());
    showRows(rows);
}

StackPanel::StackPanel(DebugSession& session) : PlaceTree({tr("Call"), tr("At")}), session_(session) {
    setObjectName("callStack");
    setRootIsDecorated(false);
    setHeaderHidden(true);
    connect(&session, &DebugSession::shown, this, &StackPanel::list);
    connect(&session, &DebugSession::cleared, this, &StackPanel::list);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (row != nullptr) {
            session_.look([&](debug::Interest& interest) { interest.frame = indexOfTopLevelItem(row); });
        }
    });
}

void StackPanel::list() {
    const debug::Moment& moment = session_.moment();
    const QSignalBlocker quiet(this);
    clear();
    for (const testing::CallSite& call : moment.stack) {
        const QString function = toQt(call.function);
        addRow(nullptr, {call.self.empty() ? function : toQt(call.self) + '.' + function.section("::", 1),
                         shortPlace(call.location)})
            ->setForeground(1, colourOf(Tone::Muted, palette()));
    }
    if (moment.deeperCalls > 0) {
        addRow(nullptr, {tr("%L1 more").arg(moment.deeperCalls)})->setFlags(Qt::NoItemFlags);
    }
    setCurrentItem(topLevelItem(static_cast<int>(moment.frame)));
}

} // namespace towtank::ui
