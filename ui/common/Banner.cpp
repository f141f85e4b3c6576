#include "ui/common/Banner.h"

#include "ui/common/Icons.h"
#include "ui/common/Texts.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace towtank::ui {

Banner::Banner(QWidget* parent) : QWidget(parent), label_(plainLabel({})), choices_(new QHBoxLayout) {
    auto* dismiss = new QToolButton;
    dismiss->setIcon(icon("close", Tone::Muted));
    dismiss->setAutoRaise(true);
    dismiss->setText(tr("Dismiss"));
    dismiss->setToolTip(dismiss->text());
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 4, 4);
    row->addWidget(label_, 1);
    row->addLayout(choices_);
    row->addWidget(dismiss);
    hide();
}

void Banner::say(Tone tone, const QString& text) {
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->hide();
        button->deleteLater();
    }
    tone_ = tone;
    label_->setText(text);
    show();
    update();
}

void Banner::offer(const QString& choice, const std::function<void()>& action) {
    auto* button = new QPushButton(choice);
    choices_->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, action] {
        hide();
        action();
    });
}

QString Banner::text() const {
    return isHidden() ? QString() : label_->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), tintOf(tone_, palette()));
    painter.fillRect(0, 0, 3, height(), colourOf(tone_, palette()));
}

} // namespace towtank::ui
