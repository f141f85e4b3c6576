#pragma once

#include <QPointer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace towtank::ui {

class CodeEditor;

/// Finds and replaces in the editor in front, and marks every match as the pattern is typed.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(QWidget* parent = nullptr);

    /// It may be null.
    void setEditor(CodeEditor* editor);
    /// Opens it on the selected text, if there is any.
    void begin();
    /// Selects the next or the previous match, going round.
    void step(bool isForwards);
    /// Replaces the selected match, if it is one, and goes to the next.
    void replace();
    /// As one step to undo.
    void replaceAll();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Match {
        int begin = 0;
        int end = 0;
        std::string replacement;
    };

    [[nodiscard]] std::vector<Match> matches() const;
    void select(bool isForwards, bool mayStay);
    void markMatches();

    QPointer<CodeEditor> editor_;
    QLineEdit* pattern_;
    QLineEdit* replacement_;
    QCheckBox* matchesCase_;
    QCheckBox* matchesWords_;
    QCheckBox* isExpression_;
    QLabel* count_;
};

} // namespace towtank::ui
