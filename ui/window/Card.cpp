#include "ui/window/Card.h"

#include "ui/common/Texts.h"
#include "ui/common/Theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace towtank::ui {

Card::Card(const QIcon& picture, const QString& title, QString detail) : detail_(std::move(detail)) {
    setIcon(picture);
    setText(withoutMnemonics(title));
    setAccessibleDescription(detail_);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

QRect Card::detailArea(int width) const {
    const QRect room(3 * unit(), 2 * unit(), width - 4 * unit(), 0);
    return {room.topLeft(), QSize(room.width(), fontMetrics().boundingRect(room, Qt::TextWordWrap, detail_).height())};
}

int Card::heightForWidth(int width) const {
    return detailArea(width).bottom() + unit() * 3 / 4;
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isLit = underMouse() || hasFocus();
    painter.setPen(QPen(palette().color(isLit ? QPalette::Link : QPalette::Mid), hasFocus() ? 2 : 1));
    painter.setBrush(tintOf(Tone::Accent, palette(), isLit ? 0.07F : 0));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);
    icon().paint(&painter, QRect(unit(), unit() * 3 / 4, unit() * 5 / 4, unit() * 5 / 4));

    const QRect detail = detailArea(width());
    painter.setPen(colourOf(Tone::Muted, palette()));
    painter.drawText(detail, Qt::TextWordWrap, detail_);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(colourOf(Tone::Plain, palette()));
    painter.drawText(QRect(detail.left(), unit() * 3 / 4, detail.width(), unit()), Qt::TextShowMnemonic,
                     painter.fontMetrics().elidedText(text(), Qt::ElideMiddle, detail.width(), Qt::TextShowMnemonic));
}

void Card::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace towtank::ui
