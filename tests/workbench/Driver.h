#pragma once

#include "tests/support/Sandbox.h"
#include "ui/editor/EditorArea.h"
#include "ui/editor/MarkedEditor.h"
#include "ui/window/MainWindow.h"

#include <QMessageBox>

class QTreeWidget;
class QTreeWidgetItem;

namespace towtank::tests {

/// The real window, worked by keys and clicks.
class Driver {
public:
    /// On the welcome page.
    Driver();
    /// On that project, once it has loaded.
    explicit Driver(const Sandbox& sandbox);

    template <typename Widget>
    [[nodiscard]] Widget& find(const QString& name = {}) const {
        return *window.findChild<Widget*>(name);
    }
    [[nodiscard]] ui::MarkedEditor& editor() const { return *window.editors().currentEditor(); }
    /// `catalog.jal:22`
    [[nodiscard]] QString caret() const;
    /// What the banners on view say.
    [[nodiscard]] QString notices() const;
    [[nodiscard]] QString testSummary() const;

    /// Waits until the project has all edits.
    [[nodiscard]] bool settle();
    /// Runs all tests, and waits for the verdicts.
    [[nodiscard]] bool runTests();
    /// Opens a file of the project with the caret at the end of that line.
    void goTo(const QString& name, int line);

    // These go to whatever has the focus.
    static void press(const char* keys);
    static void type(const QString& text);

    static void click(QTreeWidgetItem* row);
    /// For the question that the next action asks.
    static void willAnswer(QMessageBox::StandardButton answer);

    ui::MainWindow window;
};

} // namespace towtank::tests
