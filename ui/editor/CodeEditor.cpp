#include "ui/editor/CodeEditor.h"

#include "core/language/assist/Editing.h"
#include "core/language/assist/Highlighting.h"
#include "ui/common/Icons.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QRegularExpression>
#include <Qsci/qscicommandset.h>

#include <span>

namespace towtank::ui {
namespace {

namespace assist = language::assist;

/// By `assist::Style`.
constexpr std::array codeTones = {Tone::Plain,   Tone::Keyword, Tone::Type,  Tone::Accent,
                                  Tone::Literal, Tone::Success, Tone::Muted, Tone::Error};
/// By the styles of Scintilla's own lexer for XML: text, tags, attributes, numbers, strings, others, comments,
/// entities.
constexpr std::array xmlTones = {Tone::Plain, Tone::Keyword, Tone::Keyword, Tone::Type,
                                 Tone::Type,  Tone::Literal, Tone::Success, Tone::Success,
                                 Tone::Plain, Tone::Muted,   Tone::Literal, Tone::Keyword};

} // namespace

CodeEditor::CodeEditor(assist::Notation notation, QWidget* parent) : QsciScintilla(parent), notation_(notation) {
    setFrameShape(NoFrame);
    // QScintilla gives the widget a font of its own, which would keep it from hearing of the theme's.
    QWidget::setFont({});
    setUtf8(true);
    setTabWidth(4);
    setIndentationWidth(2);
    setBackspaceUnindents(true);
    setBraceMatching(SloppyBraceMatch);
    setCaretLineVisible(true);
    setCaretWidth(2);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setExtraAscent(2);
    setExtraDescent(1);
    setMarginType(MarkMargin, SymbolMargin);
    setMarginMarkerMask(MarkMargin, static_cast<int>(~SC_MASK_FOLDERS));
    setMarginType(NumberMargin, QsciScintilla::NumberMargin);
    setMarginMarkerMask(NumberMargin, 0);
    setFolding(PlainFoldStyle, FoldMargin);
    send(SCI_SETMARGINLEFT, 0, 4);
    // These are the window's shortcuts.
    for (const Qt::Key key : {Qt::Key_Slash, Qt::Key_L, Qt::Key_T, Qt::Key_Plus, Qt::Key_Minus}) {
        if (QsciCommand* command = standardCommands()->boundTo((Qt::CTRL | key).toCombined())) {
            command->setKey(0);
        }
    }
    if (notation == assist::Notation::Xmi) {
        SendScintilla(SCI_SETLEXERLANGUAGE, uintptr_t{0}, "xml");
        SendScintilla(SCI_SETPROPERTY, "fold", "1");
        SendScintilla(SCI_SETPROPERTY, "fold.html", "1");
    }
    // An undo or a redo may be made of thousands of changes, and marks its last.
    connect(this, &QsciScintilla::SCN_MODIFIED, this, [this](int, int change) {
        const bool isUnfinished = (change & SC_MULTISTEPUNDOREDO) != 0 && (change & SC_LASTSTEPINUNDOREDO) == 0;
        if ((change & (SC_MOD_INSERTTEXT | SC_MOD_DELETETEXT)) != 0 && !isUnfinished && !isInStep_) {
            emit edited();
        }
    });
    connect(this, &QsciScintilla::SCN_STYLENEEDED, this, &CodeEditor::highlight);
    connect(this, &QsciScintilla::SCN_CHARADDED, this, &CodeEditor::indentAfter);
    connect(this, &QsciScintilla::linesChanged, this, &CodeEditor::fitMargins);
    connect(this, &QsciScintilla::SCN_ZOOM, this, &CodeEditor::applyTheme);
    applyTheme();
}

std::string_view CodeEditor::utf8() const {
    return {static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)),
            static_cast<std::size_t>(length())};
}

int CodeEditor::positionOf(int line, int column) const {
    const int index = std::clamp(line, 1, lines()) - 1;
    const int start = send(SCI_POSITIONFROMLINE, index);
    const int width = send(SCI_COUNTCHARACTERS, start, send(SCI_GETLINEENDPOSITION, index));
    return send(SCI_POSITIONRELATIVE, start, std::clamp(column - 1, 0, width));
}

source::Location CodeEditor::locationOf(int position) const {
    const int index = send(SCI_LINEFROMPOSITION, position);
    const int column = 1 + send(SCI_COUNTCHARACTERS, send(SCI_POSITIONFROMLINE, index), position);
    return {.line = index + 1, .column = column, .endLine = index + 1, .endColumn = column};
}

QPoint CodeEditor::pointOf(int position) const {
    return {send(SCI_POINTXFROMPOSITION, 0, position), send(SCI_POINTYFROMPOSITION, 0, position)};
}

void CodeEditor::load(const QString& content) {
    setText(content);
    send(SCI_EMPTYUNDOBUFFER);
    send(SCI_SETSAVEPOINT);
    const QString ending = QRegularExpression("\r\n?|\n").match(content).captured();
    setEolMode(ending == "\r\n" ? EolWindows : ending == "\r" ? EolMac : EolUnix);
    const QString step = QRegularExpression("[\r\n](\t| {2,4})[^\\s*]").match(content).captured(1);
    setIndentationsUseTabs(step == "\t");
    setIndentationWidth(step == "\t" ? tabWidth() : std::max(2, static_cast<int>(step.size())));
}

void CodeEditor::changeTo(const QString& content) {
    const std::string encoded = content.toStdString();
    std::string_view wanted = encoded;
    std::string_view present = utf8();
    // Only whole lines count as the same, so that no character or line ending is cut in two.
    const std::size_t shared = std::ranges::mismatch(present, wanted).in1 - present.begin();
    const std::size_t head = present.substr(0, shared).rfind('\n') + 1;
    present.remove_prefix(head);
    wanted.remove_prefix(head);
    const std::size_t sharedTail =
        std::mismatch(present.rbegin(), present.rend(), wanted.rbegin(), wanted.rend()).first - present.rbegin();
    const std::size_t lineEnd = present.find('\n', present.size() - sharedTail);
    const std::size_t tail = sharedTail == present.size()        ? sharedTail
                             : lineEnd == std::string_view::npos ? 0
                                                                 : present.size() - lineEnd - 1;
    if (present != wanted) {
        const bool wasReadOnly = isReadOnly();
        setReadOnly(false);
        inOneStep([&] {
            replaceRange(static_cast<int>(head), length() - static_cast<int>(tail),
                         wanted.substr(0, wanted.size() - tail));
        });
        setReadOnly(wasReadOnly);
    }
}

void CodeEditor::replaceRange(int begin, int end, std::string_view replacement) {
    send(SCI_SETTARGETRANGE, begin, end);
    SendScintilla(SCI_REPLACETARGET, replacement.size(), replacement.empty() ? "" : replacement.data());
}

int CodeEditor::lineOf(const source::Location& location) const {
    constexpr int farthest = 200;
    const QString wanted = QString::fromStdString(location.lineText).trimmed();
    for (int distance = 0; distance < farthest && !wanted.isEmpty(); ++distance) {
        for (const int line : {location.line + distance, location.line - distance}) {
            if (text(line - 1).trimmed() == wanted) {
                return line;
            }
        }
    }
    return location.line;
}

void CodeEditor::goTo(int position) {
    const int line = send(SCI_LINEFROMPOSITION, position);
    ensureLineVisible(line);
    const int row = send(SCI_VISIBLEFROMDOCLINE, line) - firstVisibleLine();
    send(SCI_GOTOPOS, position);
    send(SCI_CHOOSECARETX);
    if (row < 0 || row >= send(SCI_LINESONSCREEN) - 1) {
        send(SCI_VERTICALCENTRECARET);
    }
}

void CodeEditor::toggleComments() {
    const int first = send(SCI_LINEFROMPOSITION, send(SCI_GETSELECTIONSTART));
    const int last = std::max(first, send(SCI_LINEFROMPOSITION, send(SCI_GETSELECTIONEND) - 1));
    const bool hadSelection = hasSelectedText();
    const int fromEnd = length() - caret();
    const int begin = send(SCI_POSITIONFROMLINE, first);
    const std::string toggled =
        assist::toggleComments(utf8().substr(begin, send(SCI_GETLINEENDPOSITION, last) - begin), notation_);
    // Line by line, so that each keeps its marks.
    inOneStep([&] {
        std::string_view rest = toggled;
        for (int line = first; line <= last; ++line) {
            const int lineEnd = send(SCI_GETLINEENDPOSITION, line);
            const std::string_view content = rest.substr(0, rest.find_first_of("\r\n"));
            const std::size_t ending = line < last ? send(SCI_POSITIONFROMLINE, line + 1) - lineEnd : 0;
            replaceRange(send(SCI_POSITIONFROMLINE, line), lineEnd, content);
            rest.remove_prefix(content.size() + ending);
        }
    });
    const int end = hadSelection ? send(SCI_GETLINEENDPOSITION, last) : std::max(begin, length() - fromEnd);
    send(SCI_SETSEL, hadSelection ? begin : end, end);
}

void CodeEditor::toggleFold() {
    const int line = send(SCI_LINEFROMPOSITION, caret());
    const bool isHeader = (send(SCI_GETFOLDLEVEL, line) & SC_FOLDLEVELHEADERFLAG) != 0;
    if (const int header = isHeader ? line : send(SCI_GETFOLDPARENT, line); header >= 0) {
        send(SCI_GOTOPOS, send(SCI_GETLINEENDPOSITION, header));
        foldLine(header);
    }
}

void CodeEditor::inOneStep(const std::function<void()>& edits) {
    isInStep_ = true;
    beginUndoAction();
    edits();
    endUndoAction();
    isInStep_ = false;
    emit edited();
}

void CodeEditor::changeEvent(QEvent* event) {
    QsciScintilla::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        applyTheme();
    }
}

void CodeEditor::dragEnterEvent(QDragEnterEvent* event) {
    // Files are for the window to open.
    if (event->mimeData()->hasUrls()) {
        event->ignore();
    } else {
        QsciScintilla::dragEnterEvent(event);
    }
}

void CodeEditor::applyTheme() {
    const QPalette colours = QApplication::palette();
    const QColor paper = colours.color(QPalette::Base);
    const QFont font = codeFont(QApplication::font());
    SendScintilla(SCI_STYLESETFONT, STYLE_DEFAULT, font.family().toUtf8().constData());
    send(SCI_STYLESETSIZEFRACTIONAL, STYLE_DEFAULT, qRound(font.pointSizeF() * int{SC_FONT_SIZE_MULTIPLIER}));
    SendScintilla(SCI_STYLESETFORE, STYLE_DEFAULT, colourOf(Tone::Plain, colours));
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, paper);
    send(SCI_STYLECLEARALL);
    const std::span<const Tone> tones =
        notation_ == assist::Notation::Xmi ? std::span<const Tone>(xmlTones) : codeTones;
    for (std::size_t style = 0; style < tones.size(); ++style) {
        SendScintilla(SCI_STYLESETFORE, style, colourOf(tones[style], colours));
        send(SCI_STYLESETITALIC, static_cast<long>(style), tones[style] == Tone::Muted ? 1 : 0);
    }
    setMarginsBackgroundColor(paper);
    setMarginsForegroundColor(tintOf(Tone::Muted, colours, 0.8F));
    setFoldMarginColors(paper, paper);
    defineMarker(SC_MARKNUM_FOLDER, icon("right", Tone::Accent), 0.7);
    defineMarker(SC_MARKNUM_FOLDEROPEN, icon("down", Tone::Muted), 0.55);
    setCaretForegroundColor(colourOf(Tone::Plain, colours));
    setCaretLineBackgroundColor(tintOf(Tone::Muted, colours, 0.07F));
    setSelectionBackgroundColor(colours.color(QPalette::Highlight));
    resetSelectionForegroundColor();
    setMatchedBraceBackgroundColor(tintOf(Tone::Accent, colours, 0.25F));
    setMatchedBraceForegroundColor(colourOf(Tone::Plain, colours));
    setUnmatchedBraceForegroundColor(colourOf(Tone::Error, colours));
    fitMargins();
    emit restyled();
}

void CodeEditor::defineMarker(int marker, const QIcon& picture, double scale) {
    const int side = qRound(textHeight(0) * scale);
    const QImage image = picture.pixmap(QSize(side, side), devicePixelRatio()).toImage();
    send(SCI_RGBAIMAGESETWIDTH, image.width());
    send(SCI_RGBAIMAGESETHEIGHT, image.height());
    send(SCI_RGBAIMAGESETSCALE, qRound(100 * devicePixelRatio()));
    SendScintilla(SCI_MARKERDEFINERGBAIMAGE, marker, image);
}

void CodeEditor::fitMargins() {
    setMarginWidth(MarkMargin, textHeight(0) + 4);
    setMarginWidth(NumberMargin, QString::number(std::max(lines(), 10)) + '9');
    setMarginWidth(FoldMargin, textHeight(0));
}

void CodeEditor::highlight() {
    // The lexers read from the top, which is quick enough for anything that a person wrote.
    constexpr int largestHighlighted = 2'000'000;
    const int line = send(SCI_LINEFROMPOSITION, send(SCI_GETENDSTYLED));
    const int from = send(SCI_POSITIONFROMLINE, line);
    if (length() > largestHighlighted) {
        send(SCI_STARTSTYLING, length());
        return;
    }
    const assist::Highlighting result = assist::highlight(utf8(), notation_);
    send(SCI_STARTSTYLING, from);
    SendScintilla(SCI_SETSTYLINGEX, result.styles.size() - from,
                  reinterpret_cast<const char*>(result.styles.data()) + from);
    constexpr int deepest = SC_FOLDLEVELNUMBERMASK - SC_FOLDLEVELBASE;
    for (int index = 0; index < std::ssize(result.lines); ++index) {
        const assist::FoldLine& folding = result.lines[index];
        send(SCI_SETFOLDLEVEL, index,
             SC_FOLDLEVELBASE + std::min(folding.level, deepest) + (folding.isHeader ? SC_FOLDLEVELHEADERFLAG : 0));
    }
}

void CodeEditor::indentAfter(int typed) {
    const int line = send(SCI_LINEFROMPOSITION, caret());
    if (typed == '}' && text(line).trimmed() == "}") {
        outdentIfClosing(line);
    } else if (typed == (eolMode() == EolMac ? '\r' : '\n') && line > 0) {
        outdentIfClosing(line - 1);
        const bool opens = assist::opensBlock(text(line - 1).toStdString(), notation_);
        const bool closes = assist::closesBlock(text(line).toStdString(), notation_);
        setIndentation(line, indentation(line - 1) + (opens && !closes ? indentationWidth() : 0));
        send(SCI_GOTOPOS, send(SCI_GETLINEINDENTPOSITION, line));
    }
}

void CodeEditor::outdentIfClosing(int line) {
    int above = line - 1;
    while (above > 0 && text(above).trimmed().isEmpty()) {
        --above;
    }
    if (above >= 0 && assist::closesBlock(text(line).toStdString(), notation_)) {
        const int step = assist::opensBlock(text(above).toStdString(), notation_) ? 0 : indentationWidth();
        setIndentation(line, std::min(indentation(line), std::max(0, indentation(above) - step)));
    }
}

} // namespace towtank::ui
