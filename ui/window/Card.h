#pragma once

#include <QAbstractButton>

namespace towtank::ui {

/// A large button with a title and a few lines about it. Both are plain text.
class Card : public QAbstractButton {
public:
    Card(const QIcon& picture, const QString& title, QString detail);

    [[nodiscard]] QSize sizeHint() const override { return {width(), heightForWidth(width())}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {12 * unit(), 3 * unit()}; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int unit() const { return fontMetrics().height(); }
    [[nodiscard]] QRect detailArea(int width) const;

    QString detail_;
};

} // namespace towtank::ui
