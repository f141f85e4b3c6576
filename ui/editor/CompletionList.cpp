#include "ui/editor/CompletionList.h"

#include "ui/common/Texts.h"
#include "ui/common/Theme.h"
#include "ui/editor/CodeEditor.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace towtank::ui {
namespace {

using language::assist::Symbol;
using language::assist::SymbolKind;

Tone toneOf(SymbolKind kind) {
    return kind == SymbolKind::Keyword  ? Tone::Keyword
           : kind == SymbolKind::Class  ? Tone::Type
           : kind == SymbolKind::Action ? Tone::Accent
                                        : Tone::Plain;
}

} // namespace

CompletionList::CompletionList(CodeEditor& editor) : QTreeWidget(&editor), editor_(editor) {
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Completions"));
    hide();
    editor.installEventFilter(this);
    connect(this, &QTreeWidget::itemClicked, this, &CompletionList::accept);
    connect(editor.verticalScrollBar(), &QScrollBar::valueChanged, this, &QWidget::hide);
    connect(&editor, &QsciScintilla::cursorPositionChanged, this, [this] {
        if (!isHidden()) {
            narrow();
        }
    });
}

void CompletionList::offer(language::assist::Completions completions, bool wasAsked) {
    completions_ = std::move(completions);
    wasAsked_ = wasAsked;
    narrow();
}

void CompletionList::narrow() {
    constexpr std::size_t mostRows = 300;
    const auto caret = static_cast<std::uint32_t>(editor_.caret());
    std::vector<const Symbol*> matches;
    if (caret >= completions_.begin) {
        const std::string_view typed = editor_.utf8().substr(completions_.begin, caret - completions_.begin);
        matches = completions_.matching(typed);
        // Enter after a whole name must start a line.
        const bool isWhole = !wasAsked_ && !matches.empty() && matches[0]->name == typed;
        matches.resize(isWhole ? 0 : std::min(matches.size(), mostRows));
    }
    clear();
    for (const Symbol* symbol : matches) {
        auto* row = new QTreeWidgetItem(this, {toQt(symbol->name), toQt(symbol->detail)});
        row->setFont(0, codeFont(QApplication::font()));
        row->setForeground(0, colourOf(toneOf(symbol->kind), palette()));
        row->setForeground(1, colourOf(Tone::Muted, palette()));
    }
    setCurrentItem(topLevelItem(0));
    setVisible(!matches.empty());
    place();
}

void CompletionList::place() {
    constexpr int mostShown = 9;
    const QSize room = editor_.viewport()->size();
    const QPoint word = editor_.pointOf(static_cast<int>(completions_.begin));
    const int below = word.y() + editor_.textHeight(0);
    const int wanted = std::min(topLevelItemCount(), mostShown) * sizeHintForRow(0) + 2 * frameWidth();
    const bool goesBelow = below + wanted <= room.height() || room.height() - below >= word.y();
    const int gap = fontMetrics().height();
    header()->resizeSection(0, sizeHintForColumn(0) + gap);
    resize(std::min(columnWidth(0) + sizeHintForColumn(1) + 2 * gap, room.width()),
           std::min(wanted, goesBelow ? room.height() - below : word.y()));
    move(std::clamp(word.x() - 4, 0, room.width() - width()), goesBelow ? below : word.y() - height());
}

void CompletionList::accept() {
    const std::string name = currentItem()->text(0).toStdString();
    const auto begin = static_cast<int>(completions_.begin);
    hide();
    editor_.replaceRange(begin, editor_.caret(), name);
    editor_.goTo(begin + static_cast<int>(name.size()));
}

bool CompletionList::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &editor_ && event->type() == QEvent::FocusOut) {
        hide();
    }
    if (watched != &editor_ || event->type() != QEvent::KeyPress || isHidden()) {
        return QTreeWidget::eventFilter(watched, event);
    }
    auto* press = static_cast<QKeyEvent*>(event);
    switch (press->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        keyPressEvent(press);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab:
        accept();
        return true;
    case Qt::Key_Escape:
        hide();
        return true;
    default:
        return false;
    }
}

} // namespace towtank::ui
