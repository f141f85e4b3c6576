#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace towtank::ui {

class DiagramCanvas;

/// The strip under a diagram: its remark, the search, and the buttons. Its actions also go into the context menu.
class DiagramTools : public QWidget {
    Q_OBJECT

public:
    explicit DiagramTools(DiagramCanvas* canvas, QWidget* parent = nullptr);

    /// The canvas has a new diagram.
    void refresh();

signals:
    void tidyRequested();
    void exportRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void goToMatch(int steps);
    void showStatus();

    DiagramCanvas* canvas_;
    QLabel* status_;
    QLineEdit* search_;
    QAction* tidy_ = nullptr;
};

} // namespace towtank::ui
