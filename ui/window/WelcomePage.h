#pragma once

#include <QScrollArea>

namespace towtank::ui {

class Banner;
struct Example;

/// What the window shows without a project: ways to open one, the examples, and the recent projects.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    /// Each of `openings` gets a button.
    explicit WelcomePage(QList<QAction*> openings);

    /// Opens the user's own copy of it.
    void openExample(const Example& example);

signals:
    void projectChosen(const QStringList& paths);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void build();
    [[nodiscard]] QLayout* makeExamples();
    [[nodiscard]] QLayout* makeRecents();

    QList<QAction*> openings_;
    Banner* banner_ = nullptr;
};

} // namespace towtank::ui
