#pragma once

#include "core/language/assist/Assistance.h"

#include <QTreeWidget>

namespace towtank::ui {

class CodeEditor;

/// The names on offer, under the caret. It never takes the focus: typing goes on in the editor and narrows it.
class CompletionList : public QTreeWidget {
    Q_OBJECT

public:
    explicit CompletionList(CodeEditor& editor);

    /// Unless it `wasAsked` for, it stays away when there is nothing to add to what has been typed.
    void offer(language::assist::Completions completions, bool wasAsked);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void narrow();
    void place();
    void accept();

    CodeEditor& editor_;
    language::assist::Completions completions_;
    bool wasAsked_ = false;
};

} // namespace towtank::ui
