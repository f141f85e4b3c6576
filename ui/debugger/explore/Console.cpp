#include "ui/debugger/explore/Console.h"

#include "ui/common/Texts.h"
#include "ui/debugger/Prompts.h"
#include "ui/debugger/explore/ExploreSession.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace towtank::ui {

Console::Console(ExploreSession& session) : log_(new QPlainTextEdit), prompt_(new QLineEdit) {
    log_->setObjectName("consoleLog");
    log_->setAccessibleName(tr("Transcript"));
    log_->setReadOnly(true);
    log_->setFrameShape(QFrame::NoFrame);
    log_->setMaximumBlockCount(5000);
    log_->setPlaceholderText(tr("What you do on the diagram appears here as a command."));
    prompt_->setObjectName("consolePrompt");
    prompt_->setAccessibleName(tr("Command"));
    prompt_->setPlaceholderText(tr("create a : Class,  a.x := 1,  a.op(),  or any OCL"));
    stack(*this, {log_, prompt_}, log_);
    setFocusProxy(prompt_);
    setFonts();

    connect(prompt_, &QLineEdit::returnPressed, this, [this, &session] {
        if (const QString line = prompt_->text().trimmed(); !line.isEmpty()) {
            prompt_->clear();
            session.enter(line);
        }
    });
    connect(&session, &ExploreSession::cleared, log_, &QPlainTextEdit::clear);
    connect(&session, &ExploreSession::answered, this,
            [this](const QString& line, const debug::Explorer::Reply& reply) {
                history_ << line;
                recalled_ = history_.size();
                say(Tone::Plain, "> " + line);
                if (!reply.text.empty()) {
                    say(reply.succeeded ? Tone::Accent : Tone::Error,
                        reply.succeeded ? toQt(reply.text) : tr("Error: %1").arg(toQt(reply.text)));
                }
            });
}

void Console::say(Tone tone, const QString& text) {
    QTextCharFormat format;
    if (tone != Tone::Plain) {
        format.setForeground(colourOf(tone, palette()));
    }
    QTextCursor end(log_->document());
    end.movePosition(QTextCursor::End);
    end.insertText((log_->document()->isEmpty() ? "" : "\n") + text, format);
    log_->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
}

void Console::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        recalled_ = std::clamp<qsizetype>(recalled_ + (event->key() == Qt::Key_Up ? -1 : 1), 0, history_.size());
        prompt_->setText(history_.value(recalled_));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Console::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        setFonts();
    }
}

void Console::setFonts() {
    log_->setFont(codeFont(font()));
    prompt_->setFont(codeFont(font()));
}

} // namespace towtank::ui
