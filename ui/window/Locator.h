#pragma once

#include <QDialog>

class QLineEdit;

namespace towtank::ui {

class PlaceTree;
class Shell;

/// Goes to a class, a feature, a constraint, a test or a file by part of its name, or to a line by its number.
class Locator : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    explicit Locator(Shell& shell);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void list();
    void go();

    Shell& shell_;
    QLineEdit* wanted_;
    PlaceTree* found_;
};

} // namespace towtank::ui
