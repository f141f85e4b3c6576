#pragma once

#include "ui/common/Theme.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace towtank::ui {

class ExploreSession;

/// A prompt for SOIL statements and OCL questions, below all that was done, by typing or on the diagram.
class Console : public QWidget {
    Q_OBJECT

public:
    explicit Console(ExploreSession& session);

    void say(Tone tone, const QString& text);

protected:
    /// The Up and Down keys, which the prompt passes on, go through earlier lines.
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void setFonts();

    QPlainTextEdit* log_;
    QLineEdit* prompt_;
    QStringList history_;
    qsizetype recalled_ = 0;
};

} // namespace towtank::ui
