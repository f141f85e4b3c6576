#include "ui/window/WelcomePage.h"

#include "ui/common/Banner.h"
#include "ui/common/Icons.h"
#include "ui/common/Texts.h"
#include "ui/window/Card.h"
#include "ui/window/Examples.h"
#include "ui/window/History.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QShowEvent>

namespace towtank::ui {
namespace {

QLabel* heading(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLabel* muted(QLabel* label) {
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLayout* makeTitle(int unit) {
    auto* logo = new QLabel;
    logo->setPixmap(icon("towtank").pixmap(4 * unit));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(heading("Towtank", 2.4));
    words->addWidget(muted(heading(WelcomePage::tr("Test a UML design before there is any code."), 1.15)));
    auto* title = new QHBoxLayout;
    title->setSpacing(unit);
    title->addWidget(logo);
    title->addLayout(words, 1);
    return title;
}

QString abbreviated(const QString& path) {
    return path.startsWith(QDir::homePath() + '/') ? '~' + path.sliced(QDir::homePath().size()) : path;
}

} // namespace

WelcomePage::WelcomePage(QList<QAction*> openings) : openings_(std::move(openings)) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setBackgroundRole(QPalette::Base);
}

void WelcomePage::openExample(const Example& example) {
    if (example.ensureCopy()) {
        emit projectChosen({example.folder()});
    } else {
        banner_->say(Tone::Error, tr("The example cannot be copied to %1.").arg(example.folder()));
    }
}

void WelcomePage::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    if (!event->spontaneous()) {
        build();
    }
}

void WelcomePage::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange && isVisible()) {
        QMetaObject::invokeMethod(this, &WelcomePage::build, Qt::QueuedConnection);
    }
}

void WelcomePage::build() {
    const int unit = fontMetrics().height();
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(unit / 2);
    for (QAction* action : std::as_const(openings_)) {
        auto* button = new QPushButton(action->icon(), action->iconText());
        button->setMinimumSize(button->sizeHint().width() + unit, 2 * unit);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* lists = new QHBoxLayout;
    lists->setSpacing(2 * unit);
    lists->addLayout(makeExamples(), 1);
    lists->addLayout(makeRecents(), 1);

    auto* content = new QWidget;
    content->setMaximumWidth(64 * unit);
    auto* column = new QVBoxLayout(content);
    column->setSpacing(unit * 3 / 2);
    column->addLayout(makeTitle(unit));
    column->addLayout(buttons);
    banner_ = new Banner;
    column->addWidget(banner_);
    column->addLayout(lists, 1);

    auto* page = new QWidget;
    auto* centring = new QHBoxLayout(page);
    centring->setContentsMargins(2 * unit, 3 * unit, 2 * unit, unit);
    centring->addWidget(content);
    setWidget(page);
}

QLayout* WelcomePage::makeExamples() {
    auto* list = new QVBoxLayout;
    list->setSpacing(6);
    list->addWidget(heading(tr("Examples"), 1.3));
    for (const Example& example : Example::all()) {
        auto* card = new Card(icon("model", Tone::Accent), example.name, example.summary);
        connect(card, &Card::clicked, this, [this, example] { openExample(example); });
        list->addWidget(card);
    }
    list->addWidget(muted(plainLabel(tr("An example opens as a copy of your own, in your documents folder."))));
    list->addStretch(1);
    return list;
}

QLayout* WelcomePage::makeRecents() {
    auto* list = new QVBoxLayout;
    list->setSpacing(6);
    list->addWidget(heading(tr("Recent projects"), 1.3));
    const QList<QStringList> projects = recentProjects();
    for (const QStringList& paths : projects) {
        auto* card =
            new Card(icon("folder", Tone::Accent), projectName(paths), abbreviated(QFileInfo(paths[0]).path()));
        connect(card, &Card::clicked, this, [this, paths] { emit projectChosen(paths); });
        list->addWidget(card);
    }
    if (projects.isEmpty()) {
        list->addWidget(muted(plainLabel(tr("A project is a folder with a model, exported as XMI or written for USE, "
                                            "and the JAL and OCL files that go with it. You can drop one here."))));
    }
    list->addStretch(1);
    return list;
}

} // namespace towtank::ui
