#include "ui/editor/FindBar.h"

#include "ui/common/Icons.h"
#include "ui/editor/CodeEditor.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace towtank::ui {
namespace {

constexpr int matchIndicator = QsciScintillaBase::INDIC_CONTAINER + 8;

/// With `\1` to `\9` standing for what the match's groups captured.
QString expanded(const QString& replacement, const QRegularExpressionMatch& match) {
    QString text;
    for (qsizetype i = 0; i < replacement.size(); ++i) {
        const bool isGroup = replacement[i] == '\\' && i + 1 < replacement.size() && replacement[i + 1].isDigit();
        text += isGroup ? match.captured(replacement[++i].digitValue()) : replacement[i];
    }
    return text;
}

} // namespace

FindBar::FindBar(QWidget* parent)
    : QWidget(parent),
      pattern_(new QLineEdit),
      replacement_(new QLineEdit),
      matchesCase_(new QCheckBox(tr("Case"))),
      matchesWords_(new QCheckBox(tr("Words"))),
      isExpression_(new QCheckBox(tr("Regex"))),
      count_(new QLabel) {
    pattern_->setPlaceholderText(tr("Find"));
    replacement_->setPlaceholderText(tr("Replace with"));
    const auto button = [this](const QString& text, const QIcon& picture, const std::function<void()>& action) {
        auto* made = new QToolButton;
        made->setText(text);
        made->setToolTip(text);
        made->setIcon(picture);
        made->setAutoRaise(!picture.isNull());
        connect(made, &QToolButton::clicked, this, action);
        return made;
    };
    auto* finding = new QHBoxLayout;
    finding->addWidget(button(tr("Previous"), icon("up"), [this] { step(false); }));
    finding->addWidget(button(tr("Next"), icon("down"), [this] { step(true); }));
    finding->addWidget(count_, 1);
    finding->addWidget(button(tr("Close"), icon("close", Tone::Muted), [this] {
        hide();
        markMatches();
    }));
    auto* replacing = new QHBoxLayout;
    replacing->addWidget(button(tr("Replace"), {}, [this] { replace(); }));
    replacing->addWidget(button(tr("All"), {}, [this] { replaceAll(); }));
    const auto search = [this] { select(true, true); };
    for (QCheckBox* option : {matchesCase_, matchesWords_, isExpression_}) {
        replacing->addWidget(option);
        connect(option, &QCheckBox::toggled, this, search);
    }
    connect(pattern_, &QLineEdit::textEdited, this, search);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 4, 6, 4);
    grid->setSpacing(4);
    grid->addWidget(pattern_, 0, 0);
    grid->addWidget(replacement_, 1, 0);
    grid->addLayout(finding, 0, 1);
    grid->addLayout(replacing, 1, 1);
    grid->setColumnStretch(0, 1);
    hide();
}

void FindBar::setEditor(CodeEditor* editor) {
    if (editor_ != nullptr) {
        editor_->disconnect(this);
        editor_->send(CodeEditor::SCI_SETINDICATORCURRENT, matchIndicator);
        editor_->send(CodeEditor::SCI_INDICATORCLEARRANGE, 0, editor_->length());
    }
    editor_ = editor;
    if (editor == nullptr) {
        hide();
    } else {
        connect(editor, &QsciScintilla::selectionChanged, this, &FindBar::markMatches, Qt::QueuedConnection);
        markMatches();
    }
}

void FindBar::begin() {
    if (const QString selected = editor_->selectedText(); !selected.isEmpty() && !selected.contains('\n')) {
        pattern_->setText(isExpression_->isChecked() ? QRegularExpression::escape(selected) : selected);
    }
    show();
    pattern_->setFocus();
    pattern_->selectAll();
    markMatches();
}

std::vector<FindBar::Match> FindBar::matches() const {
    const bool isExpression = isExpression_->isChecked();
    const QString wanted = isExpression ? pattern_->text() : QRegularExpression::escape(pattern_->text());
    const QRegularExpression expression(
        "(*ANYCRLF)" + (matchesWords_->isChecked() ? "(?<!\\w)(?:" + wanted + ")(?!\\w)" : wanted),
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption |
            (matchesCase_->isChecked() ? QRegularExpression::NoPatternOption
                                       : QRegularExpression::CaseInsensitiveOption));
    std::vector<Match> found;
    if (wanted.isEmpty() || !expression.isValid()) {
        return found;
    }
    const QString text = editor_->text();
    qsizetype characters = 0;
    int bytes = 0;
    const auto positionOf = [&](qsizetype index) {
        bytes += static_cast<int>(QStringView(text).sliced(characters, index - characters).toUtf8().size());
        characters = index;
        return bytes;
    };
    for (const QRegularExpressionMatch& match : expression.globalMatch(text)) {
        if (match.capturedLength() > 0) {
            found.push_back(
                {positionOf(match.capturedStart()), positionOf(match.capturedEnd()),
                 (isExpression ? expanded(replacement_->text(), match) : replacement_->text()).toStdString()});
        }
    }
    return found;
}

void FindBar::step(bool isForwards) {
    select(isForwards, false);
}

void FindBar::select(bool isForwards, bool mayStay) {
    if (const std::vector<Match> all = matches(); !all.empty()) {
        const int from =
            editor_->send(isForwards && !mayStay ? CodeEditor::SCI_GETSELECTIONEND : CodeEditor::SCI_GETSELECTIONSTART);
        const std::size_t next = std::ranges::lower_bound(all, from, {}, &Match::begin) - all.begin();
        const Match& match = all[(isForwards ? next : next + all.size() - 1) % all.size()];
        editor_->goTo(match.begin);
        editor_->send(CodeEditor::SCI_SETSEL, match.begin, match.end);
    }
    markMatches();
}

void FindBar::markMatches() {
    if (editor_ == nullptr) {
        return;
    }
    const std::vector<Match> all = isHidden() ? std::vector<Match>() : matches();
    QColor wash = colourOf(Tone::Warning, palette());
    wash.setAlpha(70);
    editor_->indicatorDefine(QsciScintilla::RoundBoxIndicator, matchIndicator);
    editor_->setIndicatorForegroundColor(wash, matchIndicator);
    editor_->send(CodeEditor::SCI_SETINDICATORCURRENT, matchIndicator);
    editor_->send(CodeEditor::SCI_INDICATORCLEARRANGE, 0, editor_->length());
    constexpr std::size_t mostMarked = 2000;
    for (std::size_t i = 0; i < std::min(all.size(), mostMarked); ++i) {
        editor_->send(CodeEditor::SCI_INDICATORFILLRANGE, all[i].begin, all[i].end - all[i].begin);
    }
    const auto selected = std::ranges::find(all, editor_->send(CodeEditor::SCI_GETSELECTIONSTART), &Match::begin);
    count_->setText(pattern_->text().isEmpty() ? QString()
                    : selected == all.end()    ? tr("Matches: %1").arg(all.size())
                                               : tr("%1 of %2").arg(selected - all.begin() + 1).arg(all.size()));
}

void FindBar::replace() {
    const std::vector<Match> all = matches();
    const auto match = std::ranges::find(all, editor_->send(CodeEditor::SCI_GETSELECTIONSTART), &Match::begin);
    if (match != all.end() && match->end == editor_->send(CodeEditor::SCI_GETSELECTIONEND)) {
        editor_->replaceRange(match->begin, match->end, match->replacement);
        editor_->goTo(match->begin + static_cast<int>(match->replacement.size()));
    }
    step(true);
}

void FindBar::replaceAll() {
    const std::vector<Match> all = matches();
    editor_->inOneStep([&] {
        std::for_each(all.rbegin(), all.rend(),
                      [this](const Match& match) { editor_->replaceRange(match.begin, match.end, match.replacement); });
    });
    markMatches();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        hide();
        markMatches();
        editor_->setFocus();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
    } else if (focusWidget() == replacement_) {
        replace();
    } else {
        step(!event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

} // namespace towtank::ui
