#pragma once

#include <QMenu>

namespace towtank::ui {

class MainWindow;

/// Opens projects, and makes, saves and closes their files.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    explicit FileMenu(MainWindow& window);

    /// The actions that ask for a project to open.
    [[nodiscard]] const QList<QAction*>& openings() const { return openings_; }

private:
    void addOpenings();
    void addFileActions();
    void listRecents(QMenu& menu);
    /// `ending` is without its dot. The file starts as `content`.
    void askForNewFile(const QString& ending, const QString& content);

    MainWindow& window_;
    QList<QAction*> openings_;
};

} // namespace towtank::ui
