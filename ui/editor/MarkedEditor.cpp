#include "ui/editor/MarkedEditor.h"

#include "ui/common/Icons.h"
#include "ui/editor/BreakpointMarks.h"
#include "ui/editor/TextFile.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QPainter>

namespace towtank::ui {
namespace {

/// Scintilla draws markers in the order of their numbers.
enum Marker {
    WarningSign,
    ErrorSign,
    FailureSign,
    Breakpoint,
    DisabledBreakpoint,
    ConditionalBreakpoint,
    CurrentSign,
    FailureBackground,
    CurrentBackground,
};

struct Look {
    const char* icon;
    Tone tone;
};

/// By `Marker`.
constexpr auto looks = std::to_array<Look>({{"warning", Tone::Warning},
                                            {"error", Tone::Error},
                                            {"fail", Tone::Error},
                                            {"breakpoint", Tone::Error},
                                            {"breakpoint-disabled", Tone::Muted},
                                            {"breakpoint-conditional", Tone::Error},
                                            {"current", Tone::Warning}});

int signOf(TextMark::Kind kind) {
    return kind == TextMark::Current ? int{CurrentSign} : int{kind};
}

int indicatorOf(TextMark::Kind kind) {
    return QsciScintillaBase::INDIC_CONTAINER + int{kind};
}

} // namespace

MarkedEditor::MarkedEditor(const QString& path, BreakpointMarks& breakpoints, QWidget* parent)
    : CodeEditor(notationOf(path), parent), path_(path), breakpoints_(breakpoints) {
    setMarginSensitivity(MarkMargin, true);
    defineMarkers();
    connect(this, &CodeEditor::restyled, this, &MarkedEditor::defineMarkers);
    connect(this, &QsciScintilla::marginClicked, this, [this](int, int line) { breakpoints_.toggle(path_, line + 1); });
    connect(&breakpoints, &BreakpointMarks::changed, this, &MarkedEditor::showBreakpoints);
    // Queued, because Scintilla tells of a change while it is still making it.
    connect(this, &QsciScintilla::linesChanged, this, &MarkedEditor::reportBreakpoints, Qt::QueuedConnection);
}

void MarkedEditor::defineMarkers() {
    const QPalette colours = QApplication::palette();
    for (int marker = 0; marker < std::ssize(looks); ++marker) {
        const Look& look = looks.at(marker);
        defineMarker(marker, icon(look.icon, look.tone), 0.9);
    }
    for (const auto& [marker, tone] : {std::pair(FailureBackground, Tone::Error), {CurrentBackground, Tone::Warning}}) {
        QColor wash = colourOf(tone, colours);
        wash.setAlpha(30);
        markerDefine(Background, marker);
        setMarkerBackgroundColor(wash, marker);
    }
    for (const TextMark::Kind kind : {TextMark::Warning, TextMark::Error, TextMark::Current}) {
        indicatorDefine(kind == TextMark::Current ? StraightBoxIndicator
                        : kind == TextMark::Error ? SquiggleIndicator
                                                  : DashesIndicator,
                        indicatorOf(kind));
        QColor colour = colourOf(looks.at(signOf(kind)).tone, colours);
        setIndicatorOutlineColor(colour, indicatorOf(kind));
        colour.setAlpha(30);
        setIndicatorForegroundColor(colour, indicatorOf(kind));
    }
}

void MarkedEditor::setMarks(TextMark::Kind kind, const std::vector<TextMark>& marks) {
    const int background = kind == TextMark::Failure ? FailureBackground : CurrentBackground;
    notes_.removeIf([kind](const QMap<int, Note>::iterator& note) { return note->kind == kind; });
    send(SCI_MARKERDELETEALL, signOf(kind));
    if (kind >= TextMark::Failure) {
        send(SCI_MARKERDELETEALL, background);
    }
    send(SCI_SETINDICATORCURRENT, indicatorOf(kind));
    send(SCI_INDICATORCLEARRANGE, 0, length());
    for (const TextMark& mark : marks) {
        const int line = std::clamp(lineOf(mark.location), 1, lines()) - 1;
        notes_.insert(send(SCI_MARKERADD, line, signOf(kind)), {kind, mark.message});
        if (kind >= TextMark::Failure) {
            send(SCI_MARKERADD, line, background);
        }
        if (kind != TextMark::Failure) {
            underline(mark);
        }
    }
    viewport()->update();
}

void MarkedEditor::underline(const TextMark& mark) {
    const source::Location& place = mark.location;
    const int line = lineOf(place);
    const int begin = positionOf(line, place.column);
    const int end = positionOf(line, place.endLine == place.line ? place.endColumn : INT_MAX);
    // Something that is missing has no width, so the character before it stands in.
    const int from = end > begin || mark.kind == TextMark::Current ? begin : send(SCI_POSITIONBEFORE, begin);
    send(SCI_INDICATORFILLRANGE, from, std::max(end, begin) - from);
}

QList<int> MarkedEditor::markedLines(TextMark::Kind kind) const {
    QList<int> found;
    for (int next = 0; (next = markerFindNext(next, 1U << signOf(kind)) + 1) > 0;) {
        found << next;
    }
    return found;
}

std::vector<const MarkedEditor::Note*> MarkedEditor::notesAt(int line) const {
    std::vector<const Note*> found;
    if (markersAtLine(line - 1) != 0) {
        for (auto note = notes_.begin(); note != notes_.end(); ++note) {
            if (!note->message.isEmpty() && markerLine(note.key()) == line - 1) {
                found.push_back(&*note);
            }
        }
    }
    std::ranges::sort(found, std::greater(), &Note::kind);
    return found;
}

QStringList MarkedEditor::messagesAt(int line) const {
    QStringList messages;
    for (const Note* note : notesAt(line)) {
        messages << note->message;
    }
    return messages;
}

void MarkedEditor::paintEvent(QPaintEvent* event) {
    CodeEditor::paintEvent(event);
    QPainter painter(viewport());
    QFont small = QApplication::font();
    small.setPointSizeF((small.pointSizeF() + send(SCI_GETZOOM)) * 0.92);
    painter.setFont(small);
    const int rowHeight = textHeight(0);
    const int textLeft = marginWidth(MarkMargin) + marginWidth(NumberMargin) + marginWidth(FoldMargin);
    for (int row = 0; row * rowHeight < viewport()->height(); ++row) {
        const int line = send(SCI_DOCLINEFROMVISIBLE, firstVisibleLine() + row);
        if (const std::vector<const Note*> notes = notesAt(line + 1); !notes.empty()) {
            const QPoint end = pointOf(send(SCI_GETLINEENDPOSITION, line));
            const int left = std::max(end.x(), textLeft) + rowHeight;
            const QRect room(left, end.y(), viewport()->width() - left - 4, rowHeight);
            painter.setPen(colourOf(looks.at(signOf(notes[0]->kind)).tone, QApplication::palette()));
            painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(notes[0]->message, Qt::ElideRight, room.width()));
        }
    }
}

void MarkedEditor::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse &&
        event->x() < marginWidth(MarkMargin) + marginWidth(NumberMargin)) {
        emit breakpoints_.menuRequested(path_, locationOf(send(SCI_POSITIONFROMPOINT, 0, event->y())).line,
                                        event->globalPos());
        return;
    }
    if (event->reason() == QContextMenuEvent::Mouse && !hasSelectedText()) {
        send(SCI_GOTOPOS, send(SCI_POSITIONFROMPOINT, event->x(), event->y()));
    }
    event->ignore();
}

void MarkedEditor::showBreakpoints() {
    for (const Marker marker : {Breakpoint, DisabledBreakpoint, ConditionalBreakpoint}) {
        send(SCI_MARKERDELETEALL, marker);
    }
    breakpointIds_.clear();
    for (const BreakpointMark& mark : breakpoints_.all()) {
        if (mark.file == path_) {
            const Marker marker = !mark.isEnabled     ? DisabledBreakpoint
                                  : mark.hasCondition ? ConditionalBreakpoint
                                                      : Breakpoint;
            breakpointIds_.insert(send(SCI_MARKERADD, std::clamp(mark.line, 1, lines()) - 1, marker), mark.id);
        }
    }
}

void MarkedEditor::reportBreakpoints() {
    std::vector<BreakpointMark> moved;
    for (BreakpointMark mark : breakpoints_.all()) {
        if (const int line = markerLine(breakpointIds_.key(mark.id, -1)); line >= 0) {
            mark.line = line + 1;
            moved.push_back(mark);
        }
    }
    breakpoints_.update(moved);
}

} // namespace towtank::ui
