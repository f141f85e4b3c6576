#include "ui/common/Icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace towtank::ui {
namespace {

class TonedIcon : public QIconEngine {
public:
    TonedIcon(QString name, Tone tone) : name_(std::move(name)), tone_(tone) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TonedIcon(name_, tone_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette palette = QGuiApplication::palette();
        const QString colour =
            (mode == QIcon::Disabled ? palette.color(QPalette::Disabled, QPalette::Text) : colourOf(tone_, palette))
                .name();
        const QString key = QString("%1 %2 %3 %4").arg(name_, colour).arg(size.width()).arg(size.height());
        QPixmap drawn;
        if (QFile file(":/icons/" + name_ + ".svg");
            !QPixmapCache::find(key, &drawn) && !size.isEmpty() && file.open(QIODevice::ReadOnly)) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QSvgRenderer renderer(file.readAll().replace("currentColor", colour.toLatin1()));
            renderer.setAspectRatioMode(Qt::KeepAspectRatio);
            QPainter painter(&drawn);
            renderer.render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString name_;
    Tone tone_;
};

} // namespace

QIcon icon(const QString& name, Tone tone) {
    return QIcon(new TonedIcon(name, tone));
}

} // namespace towtank::ui
