#pragma once

#include "ui/debugger/ValueTree.h"

class QLineEdit;

namespace towtank::ui {

class BreakpointList;
class DebugSession;

/// Offers to stop when the attribute or end `subject`, given as `Class::property`, is written.
void addWriteBreakpoints(QMenu& menu, BreakpointList& breakpoints, const std::string& subject,
                         const std::string& owner);

/// The frame's variables, the selected object, and the watches, with a line for typing another.
class VariablesPanel : public QWidget {
    Q_OBJECT

public:
    VariablesPanel(DebugSession& session, BreakpointList& breakpoints);

private:
    void showMoment();
    void addWatch();
    void removeWatch(const debug::Row& row);

    DebugSession& session_;
    ValueTree* tree_;
    QLineEdit* entry_;
};

/// The step's failures and the state of every rule, each of which opens into the values that make it so.
class WhyPanel : public ValueTree {
    Q_OBJECT

public:
    WhyPanel(DebugSession& session, BreakpointList& breakpoints);

private:
    void list();

    DebugSession& session_;
    std::vector<debug::Row> rules_;
};

/// The calls in progress. Choosing one shows its line and its variables.
class StackPanel : public PlaceTree {
    Q_OBJECT

public:
    explicit StackPanel(DebugSession& session);

private:
    void list();

    DebugSession& session_;
};

} // namespace towtank::ui
