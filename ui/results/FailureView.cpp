#include "ui/results/FailureView.h"

#include "ui/common/PlaceTree.h"
#include "ui/common/Texts.h"
#include "ui/common/Theme.h"

#include <QEvent>
#include <QTextBrowser>

namespace towtank::ui {
namespace {

using testing::Failure;

QString escaped(std::string_view text) {
    return toQt(text).toHtmlEscaped();
}

QString code(std::string_view text) {
    return text.empty() ? QString() : "<code>" + escaped(text) + "</code>";
}

QString link(const QString& scheme, std::size_t index, const QString& html) {
    return QString("<a href='%1:%2'>%3</a>").arg(scheme, QString::number(index), html);
}

/// Writes a failure as HTML, and collects the places that its links lead to.
class FactsWriter {
public:
    explicit FactsWriter(std::vector<source::Location>& places) : places_(places) {}

    QString write(const Failure& failure) {
        return "<p><b class='kind'>" + titleOf(failure).toHtmlEscaped() + "</b>&nbsp; " +
               placed("<b>" + escaped(failure.message) + "</b>", failure.location) +
               "</p><table cellspacing='0' style='margin-top: 8px'>" +
               row(FailureView::tr("Event"), placed(code(failure.event), failure.eventLocation)) +
               row(FailureView::tr("Check"), placed(escaped(failure.rule), failure.ruleLocation)) +
               row(FailureView::tr("Objects"), objects(failure)) +
               row(FailureView::tr("Expected"), escaped(failure.expected)) +
               row(FailureView::tr("Actual"), escaped(failure.actual)) +
               row(FailureView::tr("Suspect"), escaped(failure.suspect)) +
               row(FailureView::tr("Call stack"), stack(failure)) + "</table>";
    }

private:
    static constexpr std::size_t mostListed = 30;

    static QString row(const QString& label, const QString& html) {
        return html.isEmpty() ? html : "<tr><td class='label'>" + label + "</td><td>" + html + "</td></tr>";
    }

    QString placed(const QString& html, const source::Location& location) {
        if (html.isEmpty() || location.file.empty()) {
            return html;
        }
        places_.push_back(location);
        return html + "&nbsp; " + link("place", places_.size() - 1, shortPlace(location).toHtmlEscaped());
    }

    static QString objects(const Failure& failure) {
        QStringList names;
        for (std::size_t i = 0; i < std::min(failure.objects.size(), mostListed); ++i) {
            names << link("object", i, escaped(failure.objects[i]));
        }
        return names.join(", ") + (failure.objects.size() > mostListed ? ", …" : "");
    }

    QString stack(const Failure& failure) {
        QStringList lines;
        const testing::CallSite* inner = nullptr;
        for (const testing::CallSite& site : failure.stack) {
            // A recursion is one line, however deep.
            if (inner == nullptr || inner->location != site.location || inner->self != site.self) {
                const QString call = site.self.empty()
                                         ? code(site.function)
                                         : FailureView::tr("%1 on %2").arg(code(site.function), escaped(site.self));
                lines << placed(call, site.location);
            }
            inner = &site;
        }
        if (std::cmp_greater(lines.size(), mostListed)) {
            lines = lines.first(mostListed - 2) + QStringList{"…", lines.last()};
        }
        return lines.join("<br>");
    }

    std::vector<source::Location>& places_;
};

} // namespace

QString titleOf(const Failure& failure) {
    if (failure.isUnavailable) {
        return FailureView::tr("Cannot run");
    }
    switch (failure.kind) {
        using enum bytecode::FailureKind;
    case UninitializedCondition:
        return FailureView::tr("Unassigned condition");
    case UninitializedArgument:
        return FailureView::tr("Unassigned argument");
    case MissingTarget:
        return FailureView::tr("Missing target");
    case Precondition:
        return FailureView::tr("Precondition");
    case Postcondition:
        return FailureView::tr("Postcondition");
    case Multiplicity:
        return FailureView::tr("Multiplicity");
    case Invariant:
        return FailureView::tr("Invariant");
    case Oracle:
        return FailureView::tr("Oracle");
    case NotRejected:
        return FailureView::tr("Not rejected");
    case Limit:
        return FailureView::tr("Limit");
    default:
        return FailureView::tr("Run-time error");
    }
}

FailureView::FailureView() : facts_(new QTextBrowser), why_(new PlaceTree({tr("Why"), tr("Value")})) {
    facts_->setFrameShape(NoFrame);
    facts_->setOpenLinks(false);
    facts_->setAccessibleName(tr("Failure"));
    facts_->document()->setDocumentMargin(10);
    addWidget(facts_);
    addWidget(why_);
    setChildrenCollapsible(false);
    setSizes({5000, 4000});
    setFocusProxy(facts_);
    connect(facts_, &QTextBrowser::anchorClicked, this, &FailureView::follow);
    connect(why_, &PlaceTree::placeChosen, this, &FailureView::placeChosen);
    showFailure(nullptr);
}

void FailureView::showFailure(const Failure* failure) {
    failure_ = failure ? std::optional(*failure) : std::nullopt;
    showFacts();
    why_->clear();
    if (failure != nullptr && !failure->why.text.empty()) {
        addWhy(nullptr, failure->why);
        why_->expandAll();
    }
    why_->setVisible(why_->topLevelItemCount() > 0);
}

void FailureView::showFacts() {
    places_.clear();
    facts_->document()->setDefaultStyleSheet(
        QString(".kind { color: %1 } .label { color: %2; padding-right: 14px; white-space: nowrap } "
                "td { padding-bottom: 3px } code { font-family: monospace } a { color: %3; text-decoration: none }")
            .arg(colourOf(Tone::Error, palette()).name(), colourOf(Tone::Muted, palette()).name(),
                 colourOf(Tone::Accent, palette()).name()));
    facts_->setHtml(failure_
                        ? FactsWriter(places_).write(*failure_)
                        : "<p class='label'>" +
                              tr("Run the tests with Ctrl+R. When one fails, this tells what went wrong.") + "</p>");
}

void FailureView::addWhy(QTreeWidgetItem* parent, const testing::Explanation& explanation) {
    constexpr int longestValue = 40;
    const QString value = toQt(explanation.value);
    const QString shown = value.size() > longestValue ? value.first(longestValue) + "…" : value;
    QTreeWidgetItem* row = why_->addRow(parent, {toQt(explanation.text), shown}, explanation.location);
    row->setToolTip(1, plainToolTip(value));
    for (const testing::Explanation& part : explanation.parts) {
        addWhy(row, part);
    }
}

void FailureView::follow(const QUrl& link) {
    const std::size_t index = link.path().toULong();
    if (link.scheme() == "place") {
        emit placeChosen(places_.at(index), true);
    } else {
        emit objectChosen(toQt(failure_->objects.at(index)));
    }
}

void FailureView::changeEvent(QEvent* event) {
    QSplitter::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        showFacts();
    }
}

} // namespace towtank::ui
