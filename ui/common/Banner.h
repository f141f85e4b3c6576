#pragma once

#include "ui/common/Theme.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace towtank::ui {

/// A strip that tells the user something without stopping their work. It is hidden until it has something to say.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// Replaces what it said before, and its choices.
    void say(Tone tone, const QString& text);
    /// A button that hides the banner and then acts.
    void offer(const QString& choice, const std::function<void()>& action);
    /// Empty while it is hidden.
    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Accent;
    QLabel* label_;
    QHBoxLayout* choices_;
};

} // namespace towtank::ui
